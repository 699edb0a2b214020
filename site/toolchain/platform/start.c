/* How a program begins and ends in the page. */
#include "libc.h"
#include "pthread_impl.h"
#include "stdio_impl.h"
#include "syscall.h"
#include <fcntl.h>
#include <stdlib.h>

enum { MOST_ARGUMENTS = 256, MOST_ARGUMENT_BYTES = 1 << 16, GLIBC_BUFFER = 4096 };

struct pthread __only_thread = {.self = &__only_thread, .tid = 1, .locale = &libc.global_locale};

int __argument_count;
char *__arguments[MOST_ARGUMENTS + 1];

static void read_arguments(void) {
    static char text[MOST_ARGUMENT_BYTES];
    long file = __sys_open("/proc/self/cmdline", O_RDONLY);
    char *end = text + __syscall(SYS_read, file, text, sizeof text - 1);
    __syscall(SYS_close, file);
    for (char *next = text; next < end && __argument_count < MOST_ARGUMENTS; next += __builtin_strlen(next) + 1)
        __arguments[__argument_count++] = next;
}

/* Clang's name for a `main` with no parameters. For the others, see main_void.c. */
int __main_void(void);
void __wasm_call_ctors(void);

static void run(void) {
    __wasm_call_ctors();
    exit(__main_void());
}

void __reporting_exceptions(void (*work)(void));

__attribute__((export_name("start"))) void _start(void) {
    /* A buffer's size shows when a program mixes C's streams with C++'s. */
    static char buffers[2][GLIBC_BUFFER + UNGET];
    libc.page_size = 4096;
    setvbuf(stdin, buffers[0], _IOFBF, sizeof buffers[0]);
    setvbuf(stdout, buffers[1], _IOFBF, sizeof buffers[1]);
    read_arguments();
    __reporting_exceptions(run);
}

void __funcs_on_exit(void), __stdio_exit(void);

/* musl's own looks for a table of destructors. Here they are registered as `atexit` does. */
_Noreturn void exit(int status) {
    __funcs_on_exit();
    __stdio_exit();
    _Exit(status);
}

_Noreturn void abort(void) { __builtin_trap(); }

/* The page ends a run by this. What JavaScript throws would run the program's destructors. */
__attribute__((export_name("halt"))) void __halt(void) { __builtin_trap(); }

/* For the rewritings in src/runtime/cpp/. Each export keeps its import from being dropped. */
__attribute__((import_module("gridcount"), import_name("deeper"))) void __page_deeper(int function);
__attribute__((export_name("deeper"))) void __keep_deeper(int function) { __page_deeper(function); }
__attribute__((import_module("gridcount"), import_name("tick"))) void __page_tick(void);
__attribute__((export_name("tick"))) void __keep_tick(void) { __page_tick(); }
__attribute__((import_module("gridcount"), import_name("touch"))) void __page_touch(double start, double bytes);
__attribute__((export_name("touch"))) void __keep_touch(double start, double bytes) { __page_touch(start, bytes); }
