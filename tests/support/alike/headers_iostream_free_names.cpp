#include <iostream>
using namespace std;

int y1 = 1, j0 = 2, count = 3, pow = 4, open = 5, read = 6;

int main() {
    cout << y1 + j0 << ' ' << ::count * pow << ' ' << open + read << '\n';
    int a = 3, b = 8;
    swap(a, b);
    cout << max(a, b) << ' ' << abs(b - a) << ' ' << string(3, 'x') << endl;
    printf("%d\n", isdigit('7') != 0);
}
