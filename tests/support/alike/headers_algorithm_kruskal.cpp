#include <algorithm>
#include <cstdio>
using namespace std;

struct Edge {
    int from, to, weight;
} edges[28];
int parent[8];

int root(int x) { return parent[x] == x ? x : parent[x] = root(parent[x]); }
bool lighter(Edge a, Edge b) { return a.weight < b.weight; }

int main() {
    int m = 0;
    for (int i = 0; i < 8; i++) {
        parent[i] = i;
        for (int j = 0; j < i; j++, m++) edges[m] = (Edge){j, i, m * 17 % 29};
    }
    sort(edges, edges + m, lighter);
    for (Edge *e = edges; e < edges + m; e++)
        if (root(e->from) != root(e->to)) {
            parent[root(e->from)] = root(e->to);
            printf("%d-%d %d %d\n", e->from, e->to, e->weight, __gcd(e->weight, 12));
        }
}
