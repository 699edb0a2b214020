/* The numbers that glibc gives: each is the sum of the 3rd and the 31st before it. */
#include <stdint.h>
#include <stdlib.h>

enum { FAR = 31, NEAR = 3, DISCARDED = 310, MODULUS = 2147483647 };

static uint32_t latest[FAR];
static int oldest = -1;

static int next(void) {
    uint32_t sum = latest[oldest] += latest[oldest < NEAR ? oldest + FAR - NEAR : oldest - NEAR];
    oldest = oldest + 1 < FAR ? oldest + 1 : 0;
    return sum >> 1;
}

void srand(unsigned seed) {
    latest[0] = seed ? seed : 1;
    for (int i = 1; i < FAR; i++) latest[i] = (16807LL * (int32_t)latest[i - 1] % MODULUS + MODULUS) % MODULUS;
    oldest = NEAR;
    for (int i = 0; i < DISCARDED; i++) next();
}

int rand(void) {
    if (oldest < 0) srand(1);
    return next();
}

/* Weak, since programs often have a `random` of their own. */
weak void srandom(unsigned seed) { srand(seed); }
weak long random(void) { return rand(); }
