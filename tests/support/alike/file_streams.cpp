#include <bits/stdc++.h>
using namespace std;

int main() {
    {
        ofstream out("numbers.txt");
        out << "3\n10 20 30\n";
    }
    ofstream("numbers.txt", ios::app) << "tail" << endl;
    ifstream in("numbers.txt");
    int n, sum = 0;
    in >> n;
    for (int x; n-- && in >> x;) sum += x;
    string word;
    in >> word;
    cout << in.is_open() << ' ' << sum << ' ' << word << ' ' << in.tellg() << '\n';
    in.seekg(2);
    cout << in.rdbuf();
    cout << bool(in >> word);
    cout << in.eof() << '\n';
}
