/* Each is one instruction. That has a cost of its own, which a loop saves on a few bytes. */
#include <string.h>

enum { FEW = 12 };

void *memmove(void *to, const void *from, size_t size) { return __builtin_memmove(to, from, size); }

void *memset(void *to, int byte, size_t size) { return __builtin_memset(to, byte, size); }

void *memcpy(void *restrict to, const void *restrict from, size_t size) {
    if (size > FEW) return __builtin_memcpy(to, from, size);
    for (size_t i = 0; i < size; i++) ((char *)to)[i] = ((const char *)from)[i];
    return to;
}
