// The words of the strip's explanation. Cells and clues are numbered from 1.
import { words } from "../../state/language";
import { closingTitles } from "../../tabs/explain/words";

export const titles = words({
  idea: ["The idea", "思路"],
  empty: ["Guess: empty", "首格无雷"],
  mine: ["Guess: mine", "首格有雷"],
  guesses: ["Both guesses", "两种情况"],
  table: ["The recurrence", "状态转移"],
  answer: ["The answer", "答案"],
  ...closingTitles,
});

export const story = words({
  idea: [
    "A clue counts three cells in a row, so two of them give the third. The first clue sees only two. Guess the first cell, and the clues hand you the rest.",
    "一个数字管相邻的三格，知道两格，减一下就有第三格。第 1 个数字只管两格，所以枚举第一格，后面就能一路推下去。",
  ],
  ideaOfOne: [
    "This strip has one cell, so its one clue counts that cell alone. Try the cell empty and then with a mine, and see which meets the clue.",
    "N = 1，只有一格，唯一的数字就只管这一格。枚举它有没有雷，看哪种对得上。",
  ],
  guessEmpty: ["Suppose that the first cell is empty.", "先假设第一格无雷。"],
  guessMine: [
    "Now start again, and suppose that the first cell holds a mine.",
    "从头再来，这次假设第一格有雷。",
  ],
  needs: (index: number, clue: string, have: number) => [
    `Clue ${index} is ${clue}, and the cells known so far give it ${have}. What is left for the next?`,
    `第 ${index} 个数字是 ${clue}，已知的格子里有 ${have} 颗雷。下一格还差几颗？`,
  ],
  soMine: (sum: string, cell: number) => [
    `${sum}, so cell ${cell} holds a mine.`,
    `${sum}，所以第 ${cell} 格有雷。`,
  ],
  soEmpty: (sum: string, cell: number) => [
    `${sum}, so cell ${cell} is empty.`,
    `${sum}，所以第 ${cell} 格无雷。`,
  ],
  notACell: (sum: string) => [
    `${sum}, but a cell holds 0 or 1 mines. This guess fails.`,
    `${sum}，可一格只能是 0 或 1，矛盾。`,
  ],
  pastTheEnd: (sum: string) => [
    `${sum}, but the strip has ended, so it has to be 0. This guess fails.`,
    `${sum}，可棋盘已经到头，这里只能是 0，矛盾。`,
  ],
  nothingLeft: (sum: string) => [
    `${sum}, and the strip ends here. This guess gives a layout.`,
    `${sum}，棋盘也正好到头，得到一种摆法。`,
  ],
  fits: ["The strip ends here, so this guess gives a layout.", "棋盘到头了，得到一种摆法。"],
  unknown: (index: number) => [
    `Clue ${index} is unknown, so it says nothing about the next cell.`,
    `第 ${index} 个数字未知，推不出下一格。`,
  ],
  forks: [
    "The guess forks here, and subtraction alone cannot go on.",
    "这里要分两种情况，光靠减法推不下去了。",
  ],
  outcomeFits: ["Gives a layout", "得到一种摆法"],
  outcomeFails: (index: number) => [`Fails at clue ${index}`, `在第 ${index} 个数字处矛盾`],
  outcomeForks: (index: number) => [`Forks at clue ${index}`, `在第 ${index} 个数字处分叉`],
  tally: (count: number) => [
    `Guesses that survive: ${count}. That is the answer.`,
    `推到底的有 ${count} 种，这就是答案。`,
  ],
  needTable: [
    "With every clue known, the answer is 0, 1 or 2. Each unknown clue can double the branches, so a recurrence counts them all at once.",
    "数字都已知时，答案只能是 0、1、2。每个未知的数字都可能让分支翻倍，所以改用递推，一起数。",
  ],
  state: [
    "The next clue cares only about the last two cells. Count the layouts of the first i cells in which cell i holds j mines and cell i − 1 holds k. Cell 0, ahead of the strip, is empty.",
    "下一个数字只和最后两格有关。设 F[i][j][k] 表示前 i 格中，第 i 格有 j 颗雷、第 i − 1 格有 k 颗雷的方案数。第 0 格在棋盘外，无雷。",
  ],
  known: (index: number, clue: string) => [
    `Clue ${index} is ${clue}. Each pair takes the next cell t that makes the three add up to ${clue}, or drops out.`,
    `第 ${index} 个数字是 ${clue}。枚举下一格 t，三格之和等于 ${clue} 才能转移。`,
  ],
  either: (index: number) => [
    `Clue ${index} is unknown, so skip the test: the next cell t may be either. Counts that meet are added.`,
    `第 ${index} 个数字未知，不用判断，下一格 t 取 0、1 都能转移，方案数累加。`,
  ],
  column: (i: number, counts: string) => [
    `Column i = ${i} is ${counts}.`,
    `i = ${i} 这一列是 ${counts}。`,
  ],
  answer: [
    "After the last clue, the newest cell lies past the end and must be empty. Add the two counts with j = 0.",
    "用完最后一个数字，最新的一格已经在棋盘外，必须无雷。把 j = 0 的两项加起来。",
  ],
  clue: ["clue", "数字"],
  cut: (first: number, last: number, length: number) => [
    `cells ${first} to ${last} of ${length}`,
    `第 ${first} 到 ${last} 格，共 ${length} 格`,
  ],
  cpp: ["The recurrence, in C++.", "递推的 C++ 写法。"],
  python: ["The same, in Python.", "同样的递推，Python 写法。"],
  guessing: ["Or guess the first cell, as we began.", "也可以照开头的思路，枚举第一格。"],
  next: [
    "Next, Kings at peace (SCOI 2005): place K kings so that none attacks another. Here the state was the last two cells; there it is the whole last row.",
    "接着做互不侵犯（SCOI 2005）：放 K 个国王，谁也吃不到谁。本题的状态是最后两格，那题要记下整个上一行，也就是状压 DP。",
  ],
});

export const pitfalls = words({
  last_clue: [
    "Not checking the last clue. It derives no cell, so it is easy to skip, but it must equal the last two cells exactly.",
    "没检验最后一个数字。它推不出新的格子，容易漏掉，但它必须正好等于最后两格之和。",
  ],
  cell_range: [
    "Not checking each derived cell. Subtraction gives −1 or 2 as readily as 0 or 1.",
    "推出来的格子没判范围。减法可能减出 −1 或 2，而一格只能是 0 或 1。",
  ],
  one_row: [
    "Starting from the first two cells. When N = 1 there is no second cell to put a mine in.",
    "一上来就枚举前两格。N = 1 时根本没有第二格，不能往那里放雷。",
  ],
  transition: [
    "Writing the transitions out case by case, and missing one: here, two mines and then a clue of 0. A loop over all cases misses none.",
    "手写分类讨论，漏了一种：这里漏的是连着两颗雷、数字却是 0。用循环枚举就不会漏。",
  ],
});

export const comments = words({
  state: ["cell i holds j, cell i-1 holds k", "第 i 格 j 颗雷，第 i-1 格 k 颗雷"],
  boundary: ["cell 0 is empty", "边界：第 0 格无雷"],
  transition: ["cell i+1 holds t", "转移：第 i+1 格 t 颗雷"],
  answer: ["no mine past the end", "棋盘外不能有雷"],
  guess: ["guess the first cell", "枚举第一格"],
  derive: ["the clue gives the next", "由数字推出下一格"],
  range: ["a cell is 0 or 1", "一格只能是 0 或 1"],
});
