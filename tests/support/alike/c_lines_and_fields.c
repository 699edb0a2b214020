#include <stdio.h>
#include <string.h>

int main(void) {
    char line[64], name[16], shown[64];
    ungetc(getchar(), stdin);
    while (fgets(line, sizeof line, stdin)) {
        line[strcspn(line, "\n")] = 0;
        int age = -1, used = 0;
        int fields = sscanf(line, "%15[^:]:%d%n", name, &age, &used);
        sprintf(shown, "%-6s|%03d|", fields > 0 ? name : "?", age);
        printf("%s %d fields in %d characters\n", shown, fields, used);
    }
    printf("%d\n", feof(stdin) != 0);
}
