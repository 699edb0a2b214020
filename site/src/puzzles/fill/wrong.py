MOD = 1_000_000_007
SQUARE = [0, 2, 12, 112, 912, 7136, 56768, 453504, 3626752]

n, m = sorted(map(int, input().split()))
if n == 1:
    print(pow(2, m, MOD))
else:
    print(SQUARE[n] * pow(3, m - n, MOD) % MOD)
