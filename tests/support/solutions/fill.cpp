#include <algorithm>
#include <iostream>
const long long MOD = 1000000007;
long long SQUARE[] = {0, 2, 12, 112, 912, 7136, 56768, 453504, 3626752};
long long WIDER[] = {0, 4, 36, 336, 2688, 21312, 170112, 1360128, 10879488};
int main() {
    int n, m;
    std::cin >> n >> m;
    if (n > m) std::swap(n, m);
    long long factor = n == 1 ? 2 : 3, power = 1;
    for (int i = n + 1; i < m; i++) power = power * factor % MOD;
    long long ways = n == m ? SQUARE[n] : WIDER[n] * power;
    std::cout << ways % MOD << std::endl;
}
