import sys

MOD = 9937

for n in map(int, sys.stdin.read().split()):
    dances = n
    print(dances % MOD)
