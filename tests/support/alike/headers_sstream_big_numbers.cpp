#include <algorithm>
#include <iomanip>
#include <iostream>
#include <sstream>
#include <vector>
using namespace std;

int main() {
    vector<int> limbs(1, 1);
    for (int factor = 2; factor <= 50; factor++) {
        int carry = 0;
        for (int &limb : limbs) carry += limb * factor, limb = carry % 10000, carry /= 10000;
        if (carry) limbs.push_back(carry);
    }
    ostringstream out;
    out << limbs.back() << setfill('0');
    for (int i = limbs.size() - 2; i >= 0; i--) out << setw(4) << limbs[i];
    string digits = out.str();
    cout << digits << '\n';
    cout << digits.size() << ' ' << count(digits.begin(), digits.end(), '0') << '\n';
}
