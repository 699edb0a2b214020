#include <bits/stdc++.h>
using namespace std;

int main() {
    int a, b, c, read;
    long wide;
    char letter, word[20], line[40];
    float f;
    double d;
    long double e;
    read = scanf("%d-%d-%d", &a, &b, &c);
    printf("%d: %d %d %d\n", read, a, b, c);
    read = scanf("%1d%2d%*d %c%ld", &a, &b, &letter, &wide);
    printf("%d: %d %d %c %ld\n", read, a, b, letter, wide);
    read = scanf("%x%i%f%lf%Lf", (unsigned *)&a, &b, &f, &d, &e);
    printf("%d: %d %d %.8f %.8f %.8Lf\n", read, a, b, f, d, e);
    read = scanf(" %[a-z]%3s %[^\n]", word, word + 10, line);
    printf("%d: %s %s [%s]\n", read, word, word + 10, line);
    printf("%d ", scanf("%d", &a));
    printf("%d ", scanf("%s", word));
    printf("%d\n", scanf("%d", &a));
}
