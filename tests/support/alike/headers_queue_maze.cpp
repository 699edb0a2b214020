#include <iostream>
#include <queue>
#include <string>
#include <vector>
using namespace std;

int main() {
    vector<string> maze;
    for (string row; cin >> row;) maze.push_back(row);
    queue<pair<int, int>> next;
    next.push({1, 1});
    for (maze[1][1] = 'a'; !next.empty(); next.pop())
        for (int way = 0; way < 4; way++) {
            int row = next.front().first, column = next.front().second;
            int r = row + "1102"[way] - '1', c = column + "0211"[way] - '1';
            if (maze[r][c] != '.') continue;
            maze[r][c] = maze[row][column] + 1;
            next.push({r, c});
        }
    for (const string &row : maze) cout << row << endl;
}
