import sys

n, *clues = map(int, sys.stdin.read().split())

layouts = 0
print(layouts)
