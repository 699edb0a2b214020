/* Every system call goes to the page: see src/runtime/cpp/linux.ts. */
#define __SYSCALL_LL_E(x) (x)
#define __SYSCALL_LL_O(x) (x)
#define IPC_64 0

/* As doubles, which hold any address, since JavaScript is slow with integers of 64 bits. */
__attribute__((import_module("gridcount"), import_name("syscall"))) double
__page_syscall(int number, double a, double b, double c, double d);

static inline long __syscall4(long n, long a, long b, long c, long d) { return __page_syscall(n, a, b, c, d); }
static inline long __syscall3(long n, long a, long b, long c) { return __syscall4(n, a, b, c, 0); }
static inline long __syscall2(long n, long a, long b) { return __syscall4(n, a, b, 0, 0); }
static inline long __syscall1(long n, long a) { return __syscall4(n, a, 0, 0, 0); }
static inline long __syscall0(long n) { return __syscall4(n, 0, 0, 0, 0); }

/* None that the page answers has a fifth argument that matters. */
static inline long __syscall5(long n, long a, long b, long c, long d, long e) { return __syscall4(n, a, b, c, d); }
static inline long __syscall6(long n, long a, long b, long c, long d, long e, long f) { return __syscall4(n, a, b, c, d); }
