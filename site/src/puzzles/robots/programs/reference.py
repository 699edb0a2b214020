import sys
from itertools import permutations

for n in map(int, sys.stdin.read().split()):
    # {boundary}
    dp = [1, 0, 0, 0]
    for _ in range(n):
        # {transition}
        dp = [dp[c] + dp[c ^ 1] + dp[c ^ 2] for c in range(4)]
    ans = 0
    # {sum}
    for a, b, c, d in permutations(range(4)):
        # {product}
        ans += dp[a] * dp[b ^ 1] * dp[c ^ 2] * dp[d ^ 3]
    print(ans % 9937)
