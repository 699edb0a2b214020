import sys
from itertools import permutations

MOD = 9937
for n in map(int, sys.stdin.read().split()):
    # Indexed by start ^ end: the same cell, its two neighbours, the opposite corner.
    walks = [1, 0, 0, 0]
    for _ in range(n):
        walks = [(sum(walks) - walks[3 - k]) % MOD for k in range(4)]
    dances = 0
    for a, b, c, d in permutations(range(4)):
        dances += walks[a] * walks[b ^ 1] * walks[c ^ 2] * walks[d ^ 3]
    print(dances % MOD)
