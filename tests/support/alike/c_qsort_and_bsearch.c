#include <stdio.h>
#include <stdlib.h>

static int ascending(const void *a, const void *b) {
    long x = *(const long *)a, y = *(const long *)b;
    return (x > y) - (x < y);
}

int main(void) {
    size_t n = 0;
    long *values = NULL;
    for (long x; scanf("%ld", &x) == 1; values[n++] = x)
        values = realloc(values, (n + 1) * sizeof x);
    qsort(values, n, sizeof *values, ascending);
    for (size_t i = 0; i < n; i++) printf("%ld\n", values[i]);
    long wanted = 7, *found = bsearch(&wanted, values, n, sizeof wanted, ascending);
    printf("at %td\n", found - values);
    free(values);
}
