#include <bits/stdc++.h>
using namespace std;

int main() {
    vector<bool> prime(100, true);
    prime[0] = prime[1] = false;
    for (int i = 2; i < 100; i++)
        for (int j = i * i; prime[i] && j < 100; j += i) prime[j] = false;
    cout << count(prime.begin(), prime.end(), true) << '\n';
    cout << find(prime.begin() + 90, prime.end(), true) - prime.begin() << '\n';
    prime.flip();
    prime[2].flip();
    swap(prime[0], prime[3]);
    for (int i = 0; i < 12; i++) cout << prime[i];
    cout << '\n';
}
