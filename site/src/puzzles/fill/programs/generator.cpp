#include <bits/stdc++.h>
using namespace std;

int main() {
  srand(time(0));
  int n = rand() % 6 + 1, m = rand() % 7 + 1;
  cout << n << " " << m << "\n";
}
