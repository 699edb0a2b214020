/* As much of Windows as a generator needs for its seed. A compiler that has the real one uses that. */
#ifndef GRIDCOUNT_WINDOWS_H
#define GRIDCOUNT_WINDOWS_H
#include <stdlib.h>
#include <string.h>

typedef unsigned DWORD;
typedef unsigned long long ULONGLONG;
typedef union { long long QuadPart; DWORD LowPart; } LARGE_INTEGER;

#ifdef GRIDCOUNT_DRAWS
/* What includes this was written for Windows's rand(). */
#undef RAND_MAX
#define RAND_MAX 32767
__attribute__((constructor(101))) static void gridcount_narrow_rand(void) { gridcount_tape.is_rand_narrow = 1; }
#else
#include <sys/time.h>
static ULONGLONG gridcount_now(void) {
    struct timeval now;
    gettimeofday(&now, 0);
    return (now.tv_sec * 1000000ULL + now.tv_usec) * 1000;
}
#endif

static ULONGLONG GetTickCount64(void) { return gridcount_now() / 1000000; }
static DWORD GetTickCount(void) { return (DWORD)GetTickCount64(); }
static DWORD timeGetTime(void) { return GetTickCount(); }
static int QueryPerformanceCounter(LARGE_INTEGER *count) { count->QuadPart = (long long)(gridcount_now() / 100); return 1; }
static DWORD GetCurrentProcessId(void) {
    static DWORD number;
    return number ? number : (number = 4 + 4 * (DWORD)(gridcount_now() % 8191));
}

/* A generator sleeps so that its next seed is another. */
static void Sleep(DWORD milliseconds) {
#ifdef GRIDCOUNT_DRAWS
    gridcount_tape.ticks += 100ULL * milliseconds;
#endif
}
#endif
