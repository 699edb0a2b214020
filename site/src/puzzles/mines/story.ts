// The words of the strip's explanation. Cells and clues are numbered from 1.
import { words } from "../../state/language";

export const titles = words({
  idea: ["The idea", "思路"],
  empty: ["Guess: empty", "假设首格无雷"],
  mine: ["Guess: mine", "假设首格有雷"],
  guesses: ["Both guesses", "两种假设"],
  table: ["The four-state table", "四状态递推"],
  answer: ["The answer", "答案"],
});

export const story = words({
  idea: [
    "A clue counts three cells in a row. If you know two of them, subtraction gives the third.",
    "一个线索统计连续的三个格子。只要知道其中两个，做个减法就能得到第三个。",
  ],
  ideaStart: [
    "The first clue sees just two cells. So guess the first cell, and the clues hand you the rest one by one. There are only two guesses to try.",
    "第一个线索只对应两个格子。所以只要假设第一格的状态，后面的格子就能逐个推出。需要尝试的假设只有两种。",
  ],
  guessEmpty: ["Suppose that the first cell is empty.", "假设第一格无雷。"],
  guessMine: [
    "Now start again, and suppose that the first cell holds a mine.",
    "现在重新开始，假设第一格有雷。",
  ],
  needs: (index: number, clue: string, have: number, needed: string) => [
    `Clue ${index} is ${clue}. The cells known so far give it ${have}, which leaves ${clue} − ${have} = ${needed} for the next.`,
    `第 ${index} 个线索是 ${clue}。已知的格子里有 ${have} 颗雷，所以下一格应有 ${clue} − ${have} = ${needed} 颗。`,
  ],
  soMine: (cell: number) => [`So cell ${cell} holds a mine.`, `所以第 ${cell} 格有雷。`],
  soEmpty: (cell: number) => [`So cell ${cell} is empty.`, `所以第 ${cell} 格无雷。`],
  notACell: [
    "But a cell holds 0 or 1 mines. This guess fails.",
    "但一个格子只能有 0 或 1 颗雷。这个假设不成立。",
  ],
  pastTheEnd: [
    "But the strip has ended, so it has to be 0. This guess fails. Forgetting this last check is a common mistake.",
    "但棋盘已经到头，这里必须是 0。这个假设不成立。漏掉最后这次检验是常见的错误。",
  ],
  fits: [
    "The strip ends here and nothing is left over. This guess gives a layout.",
    "棋盘到此结束，线索全部满足。这个假设得到了一种方案。",
  ],
  unknown: (index: number) => [
    `Clue ${index} is unknown, so it says nothing about the next cell.`,
    `第 ${index} 个线索未知，无法由它推出下一格。`,
  ],
  forks: [
    "The guess forks here, and subtraction alone cannot go on.",
    "假设在这里分成两支，只靠减法推不下去了。",
  ],
  outcomeFits: ["Gives a layout", "得到一种方案"],
  outcomeFails: (index: number) => [`Fails at clue ${index}`, `在第 ${index} 个线索处矛盾`],
  outcomeForks: (index: number) => [`Forks at clue ${index}`, `在第 ${index} 个线索处分支`],
  tally: (count: number) => [
    `Guesses that survive: ${count}. That is the answer, and it is why the contest's answer is always 0, 1 or 2.`,
    `成立的假设有 ${count} 种，这就是答案。原题的答案之所以只能是 0、1 或 2，原因就在这里。`,
  ],
  needTable: [
    "Every unknown clue can double the branches, so following them one by one is too slow. A table counts them all at once.",
    "每个未知线索都可能让分支翻倍，逐个枚举太慢了。用递推可以一次数完所有分支。",
  ],
  tableStart: [
    "The next clue cares only about the last two cells. So keep four counts: the ways so far that end in each pair.",
    "下一个线索只与最后两格有关。所以只需记录四个数：以每种两格组合结尾的方案数。",
  ],
  tableFirst: [
    "Before any clue, the place ahead of the strip is empty and the first cell is either: one way each.",
    "还没读线索时，棋盘之前的位置无雷，第一格两种都可以：各有 1 种方案。",
  ],
  tableKnown: (index: number, clue: string) => [
    `Clue ${index} is ${clue}. Each pair takes the one next cell that makes the three add up to ${clue}, and its count moves along the line. A pair with no such cell drops out.`,
    `第 ${index} 个线索是 ${clue}。每种组合都接上使三格之和等于 ${clue} 的那一格，方案数沿着连线转移；接不上的组合就被淘汰。`,
  ],
  tableUnknown: (index: number) => [
    `Clue ${index} is unknown, so the next cell may be either. Each count goes along two lines, and counts that meet are added.`,
    `第 ${index} 个线索未知，下一格两种都可以。每个方案数沿两条连线转移，汇合的方案数相加。`,
  ],
  answer: [
    "After the last clue, the newest cell lies past the end and must be empty. Add the two counts whose pair ends in an empty cell.",
    "读完最后一个线索后，最新的一格已在棋盘之外，必须无雷。把以无雷结尾的两个方案数相加即可。",
  ],
  start: ["start", "开始"],
  clue: ["clue", "线索"],
});
