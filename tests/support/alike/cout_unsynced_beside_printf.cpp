#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    cout << "written first, flushed second\n";
    printf("written second, flushed first\n");
    fflush(stdout);
    cout << flush;
    printf("written third, flushed last\n");
    cout << "written last, flushed third" << endl;
    fflush(stdout);
}
