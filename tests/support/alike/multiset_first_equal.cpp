#include <bits/stdc++.h>
using namespace std;

int main() {
    multiset<int> numbers{2, 9, 9, 9, 9, 9, 9, 9, 9};
    multimap<int, char> letters;
    for (char letter = 'a'; letter < 'k'; letter++) letters.insert({1, letter});
    cout << *prev(numbers.find(9)) << ' ' << letters.find(1)->second << '\n';
}
