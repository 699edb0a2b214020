MOD = 1000000007

# {symmetry}
n, m = sorted(map(int, input().split()))
# {boundary}
if n <= 3:
    k, f = n, [2, 12, 112][n - 1]
elif m == n:
    k, f = n, (83 * 8**n + 640 * 2**n) // 384
else:
    k, f = n + 1, (83 * 8**n + 256 * 2**n) // 128
# {transition}
print(f * pow(2 if n == 1 else 3, m - k, MOD) % MOD)
