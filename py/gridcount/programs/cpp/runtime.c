/* Linked into every C and C++ program, on this machine and in the page. It stands ahead of the C
   library, so that contest code runs unedited, and it reports the files that are opened and what
   the compiled-in checks find. */
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>
#ifdef __linux__
#include <sys/syscall.h>
#endif

/* A program may have a global of the same name. */
#ifdef _WIN32
#define STAND_IN
#else
#define STAND_IN __attribute__((weak))
#endif

/* "pause" and "cls" are all that contest code asks of a shell. */
STAND_IN int system(const char *command) { return 0; }

/* The linker sends these calls here, those of file streams too. Apple's cannot. */
#ifdef __APPLE__
#include <dlfcn.h>
#define OURS(name) name
#define REAL(name) ((__typeof__(&name))dlsym(RTLD_NEXT, #name))
#else
#define OURS(name) __wrap_##name
#define REAL(name) __real_##name
FILE *__real_fopen(const char *path, const char *mode);
FILE *__real_freopen(const char *path, const char *mode, FILE *stream);
#endif

enum { MOST_OPENINGS = 64 };

static int is_there(const char *path) {
    FILE *file = REAL(fopen)(path, "r");
    return file && !fclose(file);
}

/* The name of this file, and that of the one that stands in, are in programs/asks.py. */
static int has_real_files(void) { return is_there(".gridcount-real-files"); }

static int is_device(const char *path) { return !strncmp(path, "/dev/", 5); }

/* Reports the opening, and says which file it is to get. Unless files are real, one that is not
   there is the input, and one to write lands in the run's own folder. */
static const char *opening(const char *how, const char *path, const char *mode) {
    static int count;
    const char *name = path;
    while (strpbrk(name, "/\\")) name++;
    if (count++ < MOST_OPENINGS) {
        char text[160];
        snprintf(text, sizeof text, "\001gridcount %s %.120s\n", how, name);
        fputs(text, stderr);
    }
    if (has_real_files() || ((mode[0] == 'r' || is_device(path)) && is_there(path))) return path;
    return mode[0] != 'r' || is_there(name) ? name : "game.in";
}

FILE *OURS(fopen)(const char *path, const char *mode) {
    return REAL(fopen)(opening(mode[0] == 'r' ? "read" : "write", path, mode), mode);
}

#ifndef __APPLE__
FILE *OURS(fopen64)(const char *path, const char *mode) { return OURS(fopen)(path, mode); }
#endif

FILE *OURS(freopen)(const char *path, const char *mode, FILE *stream) {
    int reads = mode[0] == 'r', is_standard = stream == stdin || stream == stdout;
    int is_sound = !is_standard || reads == (stream == stdin);
    const char *how = !is_standard ? (reads ? "read" : "write") : reads ? "stdin" : "stdout";
    /* Standard error stays ours, since the reports go there. */
    if (!path || stream == stderr || is_device(path)) return stream;
    path = opening(is_sound ? how : "misopened", path, mode);
    if (!is_sound && !has_real_files()) return stream;
    return REAL(freopen)(path, mode, stream);
}

/* Each check passes its place first. */
struct place {
    const char *file;
    unsigned line, column;
};

enum { MOST_REPORTED = 16 };

/* Not by `write`, since a program may well have one of its own. */
static void say(const char *text) {
#ifdef __linux__
    syscall(SYS_write, 2L, text, strlen(text));
#else
    fputs(text, stderr);
    fflush(stderr);
#endif
}

/* Says each thing once, in the form that hazards.py reads. Inside a header there is no line. */
static void report(const char *kind, const struct place *at) {
    static struct { const char *kind; unsigned line; } seen[MOST_REPORTED];
    static int count;
    char text[48];
    unsigned line = at->line;
    int i;
    for (i = 0; i < count; i++)
        if (seen[i].kind == kind && seen[i].line == line) return;
    if (count == MOST_REPORTED) return;
    seen[count].kind = kind;
    seen[count++].line = line;
    if (!at->file || !strstr(at->file, "solution.")) line = 0;
    sprintf(text, "\001gridcount %s %u\n", kind, line);
    say(text);
}

void __ubsan_handle_add_overflow(struct place *at, void *a, void *b) { report("overflow", at); }
void __ubsan_handle_sub_overflow(struct place *at, void *a, void *b) { report("overflow", at); }
void __ubsan_handle_mul_overflow(struct place *at, void *a, void *b) { report("overflow", at); }
void __ubsan_handle_negate_overflow(struct place *at, void *a) { report("overflow", at); }
void __ubsan_handle_out_of_bounds(struct place *at, void *index) { report("index", at); }
void __ubsan_handle_shift_out_of_bounds(struct place *at, void *a, void *b) { report("shift", at); }

/* Only a watched program calls these two: see watch/. */
void __gridcount_report(const char *kind, unsigned line) {
    struct place at = {"solution.", line, 0};
    report(kind, &at);
}

void __ubsan_handle_float_cast_overflow(struct place *at, void *value) {
    if (strstr(at->file, "solution.")) report("narrow", at);
}

void __ubsan_handle_missing_return(struct place *at) {
    report("return", at);
    _exit(1);
}

struct division {
    struct place at;
    const struct { unsigned short kind, log_bits_and_sign; } *type;
};

/* The least integer over -1 comes here too. An operand wider than a pointer comes by address. */
void __ubsan_handle_divrem_overflow(struct division *check, void *dividend, void *divisor) {
    int is_wide = 1u << (check->type->log_bits_and_sign >> 1) > 8 * sizeof(void *);
    int is_zero = is_wide ? !*(long long *)divisor : !divisor;
    report(is_zero ? "division" : "overflow", &check->at);
    _exit(1);
}

void __ubsan_handle_type_mismatch_v1(struct place *at, void *pointer) {
    if (strstr(at->file, "solution.")) report("null", at);
}

#if defined(__linux__) && !defined(__wasm__)
/* The system's own figure for a child includes the memory of the process that started it. By raw
   calls, since a program may well have an `open`, a `read` or a `write` of its own. */
__attribute__((destructor)) static void report_memory(void) {
    char text[4096] = "", *peak;
    long file = syscall(SYS_openat, AT_FDCWD, "/proc/self/status", O_RDONLY);
    syscall(SYS_read, file, text, sizeof text - 1);
    if ((peak = strstr(text, "VmHWM:")))
        syscall(SYS_write, 2, text, sprintf(text, "\001gridcount peak %ld\n", atol(peak + 6)));
}
#endif

#ifdef __wasm__
/* The page's vector calls this. */
void __gridcount_bad_index(const char *file, unsigned line) {
    struct place at = {file, line, 0};
    report("index", &at);
}
#endif
