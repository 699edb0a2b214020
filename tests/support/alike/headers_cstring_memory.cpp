#include <cstdio>
#include <cstring>

int distance[1000][1000];
long long wide[4];

int main() {
    memset(distance, 0x3f, sizeof distance);
    memset(wide, 0xc0, sizeof wide);
    printf("%d %lld\n", distance[999][999], wide[3]);
    char text[32];
    strcat(strcpy(text, "one,two"), ";;three");
    printf("%zu %s %s\n", strlen(text), strstr(text, "tw"), strrchr(text, ';'));
    memmove(text + 1, text, strlen(text) + 1);
    for (char *word = strtok(text, ",;"); word; word = strtok(NULL, ",;"))
        printf("%s %d\n", word, strcmp(word, "three") > 0);
}
