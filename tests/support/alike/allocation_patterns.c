#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { SLOTS = 500 };
unsigned char *blocks[SLOTS];
size_t sizes[SLOTS];

/* Each block is filled with its slot's number, which another that overlapped it would spoil. */
int main(void) {
    long spoilt = 0, dirty = 0, misaligned = 0, bytes = 0;
    for (int turn = 0; turn < 60000; turn++) {
        int slot = rand() % SLOTS, how = rand() % 5;
        size_t size = rand() % (turn % 997 ? turn % 7 ? 100 : 5000 : 1500000) + 1, kept = 0;
        if (how == 0) {
            kept = size < sizes[slot] ? size : sizes[slot];
            blocks[slot] = realloc(blocks[slot], size);
        } else {
            kept = sizes[slot];
            for (size_t i = 0; i < kept; i += 13) spoilt += blocks[slot][i] != slot % 256;
            free(blocks[slot]);
            blocks[slot] = how == 1 ? calloc(size, 1) : how == 2 ? aligned_alloc(256, size) : malloc(size);
            kept = 0;
        }
        for (size_t i = 0; i < kept; i += 13) spoilt += blocks[slot][i] != slot % 256;
        for (size_t i = 0; how == 1 && i < size; i++) dirty += blocks[slot][i];
        misaligned += (size_t)blocks[slot] % (how == 2 ? 256 : 16);
        memset(blocks[slot], slot, sizes[slot] = size);
        bytes += size;
    }
    printf("%ld %ld %ld %ld\n", spoilt, dirty, misaligned, bytes);
}
