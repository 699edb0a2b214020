/* There is one thread, so nothing comes between a read and a write. */
#define a_cas a_cas
static inline int a_cas(volatile int *place, int expected, int next) {
    int found = *place;
    if (found == expected) *place = next;
    return found;
}

#define a_cas_p a_cas_p
static inline void *a_cas_p(volatile void *place, void *expected, void *next) {
    void *found = *(void *volatile *)place;
    if (found == expected) *(void *volatile *)place = next;
    return found;
}

#define a_crash __builtin_trap
