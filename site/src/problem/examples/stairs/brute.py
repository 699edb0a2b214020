import sys

n, k, *broken = map(int, sys.stdin.read().split())


def ways(step):
    if step > n or step in broken:
        return 0
    return 1 if step == n else ways(step + 1) + ways(step + 2)


print(ways(0))
