#include <bits/stdc++.h>
using namespace std;

int main() {
    int n;
    string line;
    cin >> n;
    getline(cin, line);
    cout << n << " [" << line << "]\n";
    getline(cin >> ws, line, ',');
    cout << '[' << line << "]\n";
    cin.ignore(numeric_limits<streamsize>::max(), '\n');
    char buffer[8];
    cin.getline(buffer, sizeof buffer);
    cout << buffer << ' ' << cin.gcount() << ' ' << cin.fail() << '\n';
    cin.clear();
    while (getline(cin, line)) cout << line.size() << " [" << line << "] " << cin.eof() << '\n';
}
