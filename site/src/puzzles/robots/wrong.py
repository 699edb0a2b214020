import sys

MOD = 9937

for n in map(int, sys.stdin.read().split()):
    print(pow(9, n, MOD))
