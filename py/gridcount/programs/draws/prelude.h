/* Read before a generator in C or C++. It stands ahead of the C library's random numbers and clock.
   recipe.py says what comes in on standard input, and what goes out. */
#define GRIDCOUNT_DRAWS
#include <stdio.h>
#include <stdlib.h>

#ifdef GRIDCOUNT_NARROW_RAND
#undef RAND_MAX
#define RAND_MAX 32767
#endif

typedef unsigned long long gridcount_word;
enum { GRIDCOUNT_ROOM = 4096, GRIDCOUNT_SLOTS = 4 * GRIDCOUNT_ROOM, GRIDCOUNT_SEEDS = 256 };
#define GRIDCOUNT_STEP 0x9e3779b97f4a7c15ULL

/* Not static: the library declares that `rand` touches no static of ours. */
struct gridcount_state {
    int is_started, has_used_rand, is_rand_seeded, is_rand_narrow;
    gridcount_word salt, cap, most_draws, most_recorded, given, draws, ticks, rand_place;
    gridcount_word seeds[GRIDCOUNT_SEEDS], seed_count;
    struct { gridcount_word place, value, bound, modulus; } choices[GRIDCOUNT_ROOM];
    /* A hash table by place. Each entry is a choice's number, from 1. */
    unsigned short slots[GRIDCOUNT_SLOTS];
} gridcount_tape;

static gridcount_word gridcount_rand_bound(void) {
    return gridcount_tape.is_rand_narrow ? 32768 : (gridcount_word)RAND_MAX + 1;
}

static void gridcount_record(void) {
    FILE *file = fopen(".gridcount-choices", "w");
    gridcount_word at;
    if (!file) return;
    fprintf(file, "%llu %llu", gridcount_tape.draws, gridcount_tape.has_used_rand ? gridcount_rand_bound() : 0);
    for (at = 0; at < gridcount_tape.draws && at < gridcount_tape.most_recorded; at++) {
        gridcount_word value = gridcount_tape.choices[at].value, modulus = gridcount_tape.choices[at].modulus;
        fprintf(file, " %llu %llu", modulus ? value % modulus : value, modulus ? modulus : gridcount_tape.choices[at].bound);
    }
    fclose(file);
}

__attribute__((constructor)) static void gridcount_start(void) {
    gridcount_word at;
    if (gridcount_tape.is_started) return;
    gridcount_tape.is_started = 1;
    if (scanf("%llu %llu %llu %llu %llu", &gridcount_tape.salt, &gridcount_tape.cap,
              &gridcount_tape.most_draws, &gridcount_tape.most_recorded, &gridcount_tape.given) != 5)
        return;
    for (at = 0; at < gridcount_tape.given && scanf("%llu", &gridcount_tape.choices[at].value) == 1; at++) {}
    atexit(gridcount_record);
}

/* Scatters the bits, so that counting up gives numbers that look random. */
static gridcount_word gridcount_mixed(gridcount_word x) {
    x = (x ^ x >> 30) * 0xbf58476d1ce4e5b9ULL;
    x = (x ^ x >> 27) * 0x94d049bb133111ebULL;
    return x ^ x >> 31;
}

/* The place at which a seed's draws begin. Only whether two seeds are equal matters, so a run
   repeats even if its seed is an address or a process's number. */
static gridcount_word gridcount_seeded(gridcount_word seed) {
    gridcount_word at = 0;
    gridcount_start();
    while (at < gridcount_tape.seed_count && gridcount_tape.seeds[at] != seed) at++;
    if (at == GRIDCOUNT_SEEDS) at += seed;
    else if (at == gridcount_tape.seed_count) gridcount_tape.seeds[gridcount_tape.seed_count++] = seed;
    return gridcount_mixed(gridcount_mixed(gridcount_tape.salt) + at + 1);
}

/* A place that is come to again gives what it gave before: as far into the range, if that differs. */
static gridcount_word gridcount_again(gridcount_word at, gridcount_word bound) {
    gridcount_word value = gridcount_tape.choices[at].value, before = gridcount_tape.choices[at].bound;
    double scaled = value / ((double)(before - 1) + 1) * ((double)(bound - 1) + 1);
    if (before == bound) return value;
    return scaled < (double)(bound - 1) ? (gridcount_word)scaled : bound - 1;
}

/* One choice, which moves `place` on. A bound of 0 stands for 2^64. */
static gridcount_word gridcount_choose(gridcount_word *place, gridcount_word bound) {
    gridcount_word value = gridcount_mixed(*place += GRIDCOUNT_STEP), slot = value % GRIDCOUNT_SLOTS, at;
    for (; (at = gridcount_tape.slots[slot]); slot = (slot + 1) % GRIDCOUNT_SLOTS)
        if (gridcount_tape.choices[at - 1].place == *place) return gridcount_again(at - 1, bound);
    at = gridcount_tape.draws++;
    if (gridcount_tape.most_draws && at >= gridcount_tape.most_draws) {
        /* Once is enough, should a destructor draw. */
        gridcount_tape.most_draws = 0;
        exit(0);
    }
    if (at < gridcount_tape.given) {
        value = gridcount_tape.choices[at].value < bound - 1 ? gridcount_tape.choices[at].value : bound - 1;
    } else {
        if (gridcount_tape.cap && gridcount_mixed(value) % 8) value %= gridcount_tape.cap;
        value = bound & (bound - 1) ? value % bound : value & (bound - 1);
    }
    if (at < gridcount_tape.given || at < gridcount_tape.most_recorded) {
        gridcount_tape.choices[at].place = *place;
        gridcount_tape.choices[at].value = value;
        gridcount_tape.choices[at].bound = bound;
        gridcount_tape.slots[slot] = (unsigned short)(at + 1);
    }
    return value;
}

/* In nanoseconds. It follows the salt, for a generator with random numbers of its own; and it
   moves, for one that waits on it. */
static gridcount_word gridcount_now(void) {
    gridcount_start();
    return 1000000000000000000ULL + (gridcount_mixed(gridcount_tape.salt + 1) >> 5) + ++gridcount_tape.ticks * 10007;
}

/* Defines a function under the library's name, for the linker alone: the program sees the
   library's own declaration, and may have other things of that name. */
#define GRIDCOUNT_TEXT(text) #text
#define GRIDCOUNT_SYMBOL(prefix, name) __asm__(GRIDCOUNT_TEXT(prefix) #name)
#define GRIDCOUNT_AS(type, name, parameters)                                             \
    type gridcount_##name parameters GRIDCOUNT_SYMBOL(__USER_LABEL_PREFIX__, name); \
    type gridcount_##name parameters

static void gridcount_seed_rand(unsigned seed) {
    gridcount_tape.rand_place = gridcount_seeded(seed ? seed : 1);
    gridcount_tape.is_rand_seeded = 1;
}

static gridcount_word *gridcount_place_of_rand(void) {
    if (!gridcount_tape.is_rand_seeded) gridcount_seed_rand(1);
    return &gridcount_tape.rand_place;
}

GRIDCOUNT_AS(void, srand, (unsigned seed)) { gridcount_seed_rand(seed); }
GRIDCOUNT_AS(int, rand, (void)) {
    gridcount_tape.has_used_rand = 1;
    return (int)gridcount_choose(gridcount_place_of_rand(), gridcount_rand_bound());
}

#ifndef _WIN32
GRIDCOUNT_AS(void, srandom, (unsigned seed)) { gridcount_seed_rand(seed); }
GRIDCOUNT_AS(long, random, (void)) { return (long)gridcount_choose(gridcount_place_of_rand(), 1ULL << 31); }
#endif

#if defined(GRIDCOUNT_CLOCK) && defined(_WIN64)
GRIDCOUNT_AS(long long, _time64, (long long *copy)) {
    long long seconds = (long long)(gridcount_now() / 1000000000);
    return copy ? *copy = seconds : seconds;
}
long long (*gridcount_imported_time)(long long *) __asm__("__imp__time64") = gridcount__time64;
#elif defined(GRIDCOUNT_CLOCK) && defined(__LP64__)
GRIDCOUNT_AS(long, time, (long *copy)) {
    long seconds = (long)(gridcount_now() / 1000000000);
    return copy ? *copy = seconds : seconds;
}
GRIDCOUNT_AS(int, clock_gettime, (int clock, long *parts)) {
    gridcount_word now = gridcount_now();
    parts[0] = (long)(now / 1000000000);
    parts[1] = (long)(now % 1000000000);
    return 0;
}
#endif
