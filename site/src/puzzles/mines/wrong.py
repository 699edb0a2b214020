n = int(input())
clues = list(map(int, input().split()))

layouts = 0
for first in (0, 1):
    cells = [0, first]
    for clue in clues[:-1]:
        cells.append(clue - cells[-1] - cells[-2])
    if all(cell in (0, 1) for cell in cells):
        layouts += 1
print(layouts)
