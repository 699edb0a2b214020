#include <cstdio>
#include <sys/mman.h>
#include <sys/stat.h>
#include <unistd.h>

int main(int count, char **arguments, char **environment) {
    struct stat about;
    fstat(0, &about);
    char *text = (char *)mmap(nullptr, about.st_size, PROT_READ, MAP_PRIVATE, 0, 0);
    printf("%d %d %ld %s", count, isatty(1), (long)about.st_size, text);
}
