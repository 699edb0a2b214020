/* An allocator whose blocks have glibc's sizes, so that a program needs as much memory as there.

   A block starts with its size. A free one is in a list of its size's class, and ends with its size
   too, so that the next block can join it. Past the last block, at `top`, all is free. */
#include "syscall.h"
#include <stdint.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>

enum { WORD = 8, ALIGNMENT = 16, LEAST = 32, WASM_PAGE = 1 << 16, GROWTH = 1 << 20 };
enum { IS_FREE = 1, FOLLOWS_FREE = 2, FLAGS = 3 };
/* Sizes below SMALL have a class each, and larger ones one for each power of two. */
enum { SMALL = 512, CLASSES = 64 };
/* glibc gives a free block of this size back to the system. */
enum { RETURNED = 1 << 20 };
#define MOST_BYTES ((size_t)1 << 32)

struct block {
    size_t size_and_flags;
    struct block *next, **pointed_from;
};

static struct block *lists[CLASSES];
static uint64_t filled_lists;
/* From `fresh` to `end`, memory has never been used, and holds zeros. */
static char *top, *fresh, *end;

static size_t size_of(const struct block *block) { return block->size_and_flags & ~(size_t)FLAGS; }
static struct block *at(void *start, size_t offset) { return (void *)((char *)start + offset); }
static struct block *block_of(void *memory) { return (void *)((char *)memory - WORD); }

static size_t size_for(size_t bytes) {
    if (bytes > MOST_BYTES) return MOST_BYTES;
    return bytes + WORD < LEAST ? LEAST : (bytes + WORD + ALIGNMENT - 1) & -ALIGNMENT;
}

static int class_of(size_t size) {
    return size < SMALL ? size / ALIGNMENT : SMALL / ALIGNMENT + __builtin_clzl(SMALL) - __builtin_clzl(size);
}

static void add_to_list(struct block *block, size_t size) {
    struct block **list = &lists[class_of(size)];
    *block = (struct block){size | IS_FREE, *list, list};
    if (*list) (*list)->pointed_from = &block->next;
    *list = block;
    filled_lists |= 1ULL << class_of(size);
    at(block, size - WORD)->size_and_flags = size;
    at(block, size)->size_and_flags |= FOLLOWS_FREE;
}

static void take_from_list(struct block *block) {
    int class = class_of(size_of(block));
    *block->pointed_from = block->next;
    if (block->next) block->next->pointed_from = block->pointed_from;
    if (!lists[class]) filled_lists &= ~(1ULL << class);
}

/* The page ends the run rather than refuse, as a judge does. */
static void *from_top(size_t size) {
    if (!top) end = (char *)(__builtin_wasm_memory_size(0) * WASM_PAGE), top = end + WORD;
    if (top + size > end) {
        size_t more = (top + size - end + GROWTH - 1) & -GROWTH;
        __syscall(SYS_brk, end + more);
        if (__builtin_wasm_memory_grow(0, more / WASM_PAGE) == (size_t)-1) __builtin_trap();
        end += more;
    }
    top += size;
    if (top > fresh) fresh = top;
    return top - size;
}

/* Of its own class only the first is tried, so that no request takes long. */
static struct block *fitting(size_t size) {
    int class = class_of(size);
    if (lists[class] && size_of(lists[class]) >= size) return lists[class];
    uint64_t larger = filled_lists & (-2ULL << class);
    return larger ? lists[__builtin_ctzll(larger)] : NULL;
}

void *malloc(size_t bytes) {
    size_t size = size_for(bytes);
    struct block *block = fitting(size);
    if (!block) {
        block = from_top(size);
    } else {
        size_t whole = size_of(block);
        take_from_list(block);
        if (whole - size >= LEAST) {
            add_to_list(at(block, size), whole - size);
        } else {
            size = whole;
            at(block, size)->size_and_flags &= ~(size_t)FOLLOWS_FREE;
        }
    }
    block->size_and_flags = size;
    return at(block, WORD);
}

void free(void *memory) {
    if (!memory) return;
    struct block *block = block_of(memory);
    size_t size = size_of(block);
    struct block *next = at(block, size);
    /* As glibc does of a block that is freed twice, or whose size was overwritten. */
    if (block->size_and_flags & IS_FREE || size < LEAST || size % ALIGNMENT || (char *)next > top) abort();
    block->size_and_flags |= IS_FREE;
    if (size >= RETURNED) __syscall(SYS_madvise, block, size, POSIX_MADV_DONTNEED);
    if (block->size_and_flags & FOLLOWS_FREE) {
        block = at(block, -((size_t *)block)[-1]);
        take_from_list(block);
        size += size_of(block);
    }
    if ((char *)next == top) {
        top = (char *)block;
        return;
    }
    if (next->size_and_flags & IS_FREE) {
        take_from_list(next);
        size += size_of(next);
    }
    add_to_list(block, size);
}

void *calloc(size_t count, size_t each) {
    size_t bytes;
    if (__builtin_mul_overflow(count, each, &bytes)) bytes = MOST_BYTES;
    char *untouched = fresh, *memory = malloc(bytes);
    if (memory < untouched) memset(memory, 0, memory + bytes < untouched ? bytes : untouched - memory);
    return memory;
}

size_t malloc_usable_size(void *memory) { return memory ? size_of(block_of(memory)) - WORD : 0; }

void *realloc(void *memory, size_t bytes) {
    size_t had = malloc_usable_size(memory);
    if (memory && bytes <= had) return memory;
    if (memory && (char *)memory + had == top) {
        size_t more = size_for(bytes) - WORD - had;
        from_top(more);
        block_of(memory)->size_and_flags += more;
        return memory;
    }
    void *moved = memcpy(malloc(bytes), memory, had);
    free(memory);
    return moved;
}

void *aligned_alloc(size_t alignment, size_t bytes) {
    if (alignment <= ALIGNMENT) return malloc(bytes);
    char *memory = malloc(size_for(bytes) + alignment + LEAST);
    size_t skipped = LEAST + -(uintptr_t)(memory + LEAST) % alignment;
    at(block_of(memory), skipped)->size_and_flags = size_of(block_of(memory)) - skipped;
    block_of(memory)->size_and_flags = skipped;
    free(memory);
    return memory + skipped;
}

/* musl's names for its own use. */
weak_alias(malloc, __libc_malloc);
weak_alias(calloc, __libc_calloc);
weak_alias(free, __libc_free);
