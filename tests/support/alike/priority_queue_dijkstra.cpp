#include <bits/stdc++.h>
using namespace std;

int main() {
    int n, m;
    scanf("%d%d", &n, &m);
    vector<vector<pair<int, int>>> edges(n + 1);
    for (int u, v, w; m-- && scanf("%d%d%d", &u, &v, &w) == 3;) edges[u].push_back({v, w});
    using State = pair<long long, int>;
    priority_queue<State, vector<State>, greater<State>> heap;
    vector<long long> best(n + 1, LLONG_MAX);
    heap.emplace(best[1] = 0, 1);
    while (!heap.empty()) {
        State top = heap.top();
        heap.pop();
        if (top.first > best[top.second]) continue;
        for (auto edge : edges[top.second])
            if (top.first + edge.second < best[edge.first])
                heap.emplace(best[edge.first] = top.first + edge.second, edge.first);
    }
    for (int i = 1; i <= n; i++) printf("%d %lld\n", i, best[i]);
}
