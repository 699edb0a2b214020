MOD = 1_000_000_007
SQUARE = [0, 2, 12, 112, 912, 7136, 56768, 453504, 3626752]
WIDER = [0, 4, 36, 336, 2688, 21312, 170112, 1360128, 10879488]

n, m = sorted(map(int, input().split()))
factor = 2 if n == 1 else 3
ways = SQUARE[n] if n == m else WIDER[n] * pow(factor, m - n - 1, MOD)
print(ways % MOD)
