/* No signal ever comes, and one that is raised ends the program. */
#include <signal.h>

weak void (*signal(int number, void (*handler)(int)))(int) { return SIG_DFL; }
weak int raise(int number) { __builtin_trap(); }

/* musl's `setrlimit` would do its work in every thread by this. */
void __synccall(void (*work)(void *), void *given) { work(given); }
