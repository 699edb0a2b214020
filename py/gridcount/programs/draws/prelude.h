/* Read before a generator in C or C++, whose random calls capture.py has renamed to these.
   recipe.py says what comes in on standard input, and what goes out. */
#include <stdio.h>
#include <stdlib.h>

typedef unsigned long long gridcount_word;
enum { GRIDCOUNT_ROOM = 4096 };

static struct {
    int started;
    gridcount_word salt, cap, most_draws, most_recorded, given, draws, only_below;
    gridcount_word values[GRIDCOUNT_ROOM], bounds[GRIDCOUNT_ROOM];
} gridcount_tape;

static void gridcount_record(void) {
    FILE *file = fopen("gridcount.choices", "w");
    gridcount_word i;
    if (!file) return;
    fprintf(file, "%llu", gridcount_tape.draws);
    for (i = 0; i < gridcount_tape.draws && i < gridcount_tape.most_recorded; i++)
        fprintf(file, " %llu %llu", gridcount_tape.values[i], gridcount_tape.bounds[i]);
    fclose(file);
}

__attribute__((constructor)) static void gridcount_start(void) {
    gridcount_word i;
    if (gridcount_tape.started++) return;
    if (scanf("%llu %llu %llu %llu %llu", &gridcount_tape.salt, &gridcount_tape.cap,
              &gridcount_tape.most_draws, &gridcount_tape.most_recorded, &gridcount_tape.given) != 5)
        return;
    for (i = 0; i < gridcount_tape.given && scanf("%llu", &gridcount_tape.values[i]) == 1; i++) {}
    atexit(gridcount_record);
}

/* Scatters the bits, so that counting up gives numbers that look random. */
static gridcount_word gridcount_mixed(gridcount_word x) {
    x = (x ^ x >> 30) * 0xbf58476d1ce4e5b9ULL;
    x = (x ^ x >> 27) * 0x94d049bb133111ebULL;
    return x ^ x >> 31;
}

/* One choice. A bound of 0 stands for 2^64. */
static gridcount_word gridcount_choose(gridcount_word bound) {
    gridcount_word at, value, wanted = gridcount_tape.only_below;
    if (!gridcount_tape.started) gridcount_start();
    gridcount_tape.only_below = 0;
    if (wanted && wanted - 1 < bound - 1) bound = wanted;
    at = gridcount_tape.draws++;
    if (gridcount_tape.most_draws && at >= gridcount_tape.most_draws) exit(3);
    if (at < gridcount_tape.given) {
        value = gridcount_tape.values[at] < bound - 1 ? gridcount_tape.values[at] : bound - 1;
    } else {
        value = gridcount_mixed(gridcount_mixed(gridcount_tape.salt) + (at + 1) * 0x9e3779b97f4a7c15ULL);
        if (gridcount_tape.cap && gridcount_mixed(value) % 8) value %= gridcount_tape.cap;
        if (bound) value %= bound;
    }
    if (at < GRIDCOUNT_ROOM) gridcount_tape.values[at] = value, gridcount_tape.bounds[at] = bound;
    return value;
}

static void gridcount_only_below(gridcount_word bound) { gridcount_tape.only_below = bound; }
static int gridcount_rand(void) { return (int)gridcount_choose((gridcount_word)RAND_MAX + 1); }

/* A generator with random numbers of its own is at least seeded the same way each time. */
static long long gridcount_clock(void) {
    if (!gridcount_tape.started) gridcount_start();
    return (long long)(gridcount_mixed(gridcount_tape.salt + 1) >> 33);
}

#ifdef __cplusplus
#if __cplusplus < 201103L
#include <algorithm>
#define GRIDCOUNT_CONSTANT
#else
#include <utility>
#define GRIDCOUNT_CONSTANT constexpr
#endif

namespace gridcount {

/* Other distributions of <random> draw from this, and shrink as its numbers do. */
template <class T> struct engine {
    typedef T result_type;
    engine() {}
    template <class Seed> explicit engine(const Seed &) {}
    void seed() {}
    template <class Seed> void seed(const Seed &) {}
    void discard(gridcount_word) {}
    static GRIDCOUNT_CONSTANT T(min)() { return 0; }
    static GRIDCOUNT_CONSTANT T(max)() { return (T)-1; }
    T operator()() { return (T)gridcount_choose((gridcount_word)(T)-1 + 1); }
};

template <class T = int> struct uniform_int {
    typedef T result_type;
    typedef uniform_int param_type;
    T low, high;
    explicit uniform_int(T from = 0) : low(from), high((T)((gridcount_word)-1 >> (64 - 8 * sizeof(T) + ((T)-1 < 0)))) {}
    uniform_int(T from, T to) : low(from), high(to) {}
    T a() const { return low; }
    T b() const { return high; }
    T(min)() const { return low; }
    T(max)() const { return high; }
    void reset() {}
    void param(const uniform_int &range) { *this = range; }
    template <class Engine> T operator()(Engine &, const uniform_int &range) const {
        if (range.high < range.low) {
            fputs("uniform_int_distribution: the lower end is above the upper end\n", stderr);
            abort();
        }
        gridcount_word from = (gridcount_word)range.low;
        return (T)(from + gridcount_choose((gridcount_word)range.high - from + 1));
    }
    template <class Engine> T operator()(Engine &source) const { return (*this)(source, *this); }
};

/* Choices of 0 leave the order as it is. */
template <class Iterator> void shuffle(Iterator first, Iterator last) {
    for (; last - first > 1; ++first) {
        Iterator other = first + gridcount_choose(last - first);
        using std::swap;
        swap(*first, *other);
    }
}
template <class Iterator, class Engine> void shuffle(Iterator first, Iterator last, const Engine &) {
    gridcount::shuffle(first, last);
}

}
#endif
