/* A merge sort, as glibc's is: equal items keep their order. musl's is several times slower. */
#include <stdlib.h>
#include <string.h>

typedef int (*comparison)(const void *, const void *);

static void move(char *to, const char *from, size_t size) {
    /* A copy of a fixed size is one instruction. */
    if (size == 4) __builtin_memcpy(to, from, 4);
    else if (size == 8) __builtin_memcpy(to, from, 8);
    else memcpy(to, from, size);
}

static void sort(char *items, size_t count, size_t size, comparison compare, char *spare) {
    if (count < 2) return;
    char *middle = items + count / 2 * size, *end = items + count * size;
    sort(items, count / 2, size, compare, spare);
    sort(middle, count - count / 2, size, compare, spare);
    char *left = items, *right = middle, *merged = spare;
    for (; left < middle; merged += size) {
        if (right < end && compare(left, right) > 0) move(merged, right, size), right += size;
        else move(merged, left, size), left += size;
    }
    memcpy(items, spare, merged - spare);
}

void qsort(void *items, size_t count, size_t size, comparison compare) {
    char *spare = malloc(count * size);
    sort(items, count, size, compare, spare);
    free(spare);
}
