#include <bits/stdc++.h>
using namespace std;

void draw() {
    for (int i = 0; i < 5; i++) printf("%d ", rand());
    puts("");
}

int main() {
    draw();
    for (unsigned seed : {1u, 0u, 19260817u, 4000000000u}) {
        srand(seed);
        draw();
    }
    printf("%.6f\n", rand() / (RAND_MAX + 1.0));
}
