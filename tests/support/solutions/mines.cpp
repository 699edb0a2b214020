#include <cstdio>
int clues[10005], cells[10005];
int main() {
    int n, layouts = 0;
    scanf("%d", &n);
    for (int i = 1; i <= n; i++) scanf("%d", &clues[i]);
    for (int first = 0; first < 2; first++) {
        bool in_range = true;
        cells[1] = first;
        for (int i = 1; i <= n; i++) {
            if (cells[i] != 0 && cells[i] != 1) in_range = false;
            cells[i + 1] = clues[i] - cells[i] - cells[i - 1];
        }
        layouts += in_range && cells[n + 1] == 0;
    }
    printf("%d\n", layouts);
}
