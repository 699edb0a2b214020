n = int(input())
clues = list(map(int, input().split()))
layouts = 0
for first in (0, 1):
    cells = [0, first]
    for clue in clues:
        cells.append(clue - cells[-1] - cells[-2])
    in_range = all(cell in (0, 1) for cell in cells[:-1])
    layouts += in_range and cells[-1] == 0
print(layouts)
