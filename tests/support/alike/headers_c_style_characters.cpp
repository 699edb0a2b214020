#include <ctype.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>

int main() {
    int letters = 0, digits = 0, spaces = 0;
    for (int c; (c = getchar()) != EOF; putchar(islower(c) ? toupper(c) : tolower(c))) {
        letters += !!isalpha(c);
        digits += !!isdigit(c);
        spaces += !!isspace(c);
    }
    printf("%d %d %d\n", letters, digits, spaces);
    printf("%.1f %ld %d\n", abs(-1.5), labs(-5000000000L), div(-7, 2).rem);
}
