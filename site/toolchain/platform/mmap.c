/* Contest code maps its input to read it quickly. A copy does as well. */
#include "syscall.h"
#include <stdlib.h>
#include <sys/mman.h>

enum { PAGE = 4096 };

weak void *mmap(void *wanted, size_t bytes, int protection, int flags, int file, off_t offset) {
    char *copy = calloc(bytes + PAGE, 1);
    if (!(flags & MAP_ANONYMOUS) && syscall(SYS_pread64, file, copy, bytes, offset) < 0) return MAP_FAILED;
    return copy;
}

weak int munmap(void *start, size_t bytes) { return 0; }

/* musl looks for locales and time zones by these. There are none. */
const char unsigned *__map_file(const char *path, size_t *size) { return NULL; }
int __munmap(void *start, size_t bytes) { return 0; }
