#include <stdio.h>
#include <stdlib.h>

typedef struct {
    int score, id;
} Entry;

static int by_score(const void *a, const void *b) {
    return ((const Entry *)a)->score - ((const Entry *)b)->score;
}

int main(void) {
    for (int n = 6; n <= 24; n *= 2) {
        Entry entries[n];
        for (int i = 0; i < n; i++) entries[i] = (Entry){i * 5 % 3, i};
        qsort(entries, n, sizeof *entries, by_score);
        for (int i = 0; i < n; i++) printf("%d%c", entries[i].id, i + 1 < n ? ' ' : '\n');
    }
}
