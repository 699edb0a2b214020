MOD = 1_000_000_007

n, m = map(int, input().split())

fillings = 0
print(fillings % MOD)
