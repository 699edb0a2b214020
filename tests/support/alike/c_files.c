#include <stdio.h>

int main(void) {
    FILE *file = fopen("table.txt", "w");
    for (int i = 1; i <= 5; i++) fprintf(file, "%d %.1f\n", i, i / 2.0);
    printf("wrote %ld\n", ftell(file));
    fclose(file);
    file = fopen("table.txt", "r");
    int n;
    double half;
    while (fscanf(file, "%d%lf", &n, &half) == 2) printf("%g ", n * half);
    fseek(file, -4, SEEK_END);
    printf("\n%c", fgetc(file));
    rewind(file);
    printf("%c\n", fgetc(file));
    return fclose(file);
}
