from itertools import product

n = int(input())
a = [0, *map(int, input().split())]
# {state}
F = [[[0, 0], [0, 0]] for _ in range(n + 2)]
# {boundary}
F[1][0][0] = F[1][1][0] = 1
for i in range(1, n + 1):
    for j, k, t in product((0, 1), repeat=3):
        # {transition}
        if k + j + t == a[i]:
            F[i + 1][t][j] += F[i][j][k]
# {answer}
print(F[n + 1][0][0] + F[n + 1][0][1])
