#include <bits/stdc++.h>
using namespace std;

int main() {
    for (string text : {"([]{})", "([)]", "(("}) {
        stack<char> open;
        for (char c : text)
            if (!open.empty() && (c - open.top() == 1 || c - open.top() == 2)) open.pop();
            else open.push(c);
        cout << text << ' ' << open.size() << '\n';
    }
    queue<int> circle;
    for (int i = 1; i <= 7; i++) circle.push(i);
    for (int step = 1; !circle.empty(); step++, circle.pop())
        if (step % 3) circle.push(circle.front());
        else cout << circle.front() << ' ';
    cout << '\n';
}
