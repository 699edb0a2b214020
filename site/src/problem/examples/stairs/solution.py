import sys

n, k, *broken = map(int, sys.stdin.read().split())
before, ways = 0, 1
for step in range(1, n + 1):
    before, ways = ways, before + ways
    if broken and broken[0] == step:
        broken.pop(0)
        ways = 0
print(ways)
