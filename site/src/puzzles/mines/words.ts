import { words } from "../../state/language";

export const t = words({
  name: ["Minesweeper strip", "扫雷"],
  source: ["SCOI 2005", "SCOI 2005"],
  statement: [
    "A Minesweeper board is N cells long and two wide. One side may hold mines. Every cell of the other side shows a clue: the number of mines in the three cells that touch it. How many layouts of mines fit the clues?",
    "扫雷棋盘长 N 格、宽 2 格。一侧的格子里可能有雷；另一侧每格写着一个数字，表示与它相邻的三格里共有几颗雷。问雷有多少种摆法能满足所有数字？",
  ],
  format: [
    "Input: N, then the N clues. The contest has N up to 10,000. Here N may be a million, and ? stands for an unknown clue.",
    "输入：N，然后是 N 个数字。原题 N 不超过 10000；这里 N 可以到一百万，还可以用 ? 表示未知的数字。",
  ],
  figure: ["The clue 2 counts the three outlined cells.", "数字 2 表示框出的三格里有 2 颗雷。"],
  clues: [
    "Clues: choose one to change it, or type a digit or ?",
    "数字：点击切换，也可以直接输入数字或 ?",
  ],
  length: ["Length N", "长度 N"],
  sample: ["Contest sample", "原题样例"],
  unknowns: ["Unknown clues", "含未知数字"],
  impossible: ["Impossible", "无解"],
  judgeSize: ["10,000 clues", "一万个数字"],
  huge: ["A million unknowns", "一百万个问号"],
  layouts: ["Layouts", "雷的摆法"],
  layout: (rank: number) => [`Layout ${rank}`, `第 ${rank} 种摆法`],
  layoutOf: (rank: number, count: string) => [
    `Layout ${rank} of ${count}`,
    `第 ${rank} 种，共 ${count} 种`,
  ],
  unmet: (clue: number) => [
    `No layout fits. Clue ${clue} is the first that cannot be met together with those before it.`,
    `无解。从前往后推，到第 ${clue} 个数字时第一次出现矛盾。`,
  ],
  aboutChances: [
    "Above each cell is its chance of a mine over all layouts. Choose a cell for the exact fraction.",
    "格子上方标的是这一格在所有摆法中有雷的概率，点击格子可以看精确的分数。",
  ],
  chance: (cell: number, exact: string) => [
    `Cell ${cell} holds a mine with chance ${exact}.`,
    `第 ${cell} 格有雷的概率是 ${exact}。`,
  ],
  noChances: (most: number) => [
    `Chances are shown for strips with up to ${most.toLocaleString("en")} unknown clues.`,
    `未知数字不超过 ${most} 个时才显示概率。`,
  ],
  mine: ["mine", "有雷"],
  empty: ["empty", "无雷"],
  unmarked: ["not settled", "未确定"],
  column: (state: string, clue: string) => [`${state}, clue ${clue}`, `${state}，数字 ${clue}`],
  strip: ["The strip", "棋盘"],

  level: ["Difficulty", "难度"],
  easy: ["Easy", "简单"],
  medium: ["Medium", "中等"],
  hard: ["Hard", "困难"],
  newGame: ["New strip", "新的一局"],
  howToPlay: [
    "Each clue counts the mines in the cell above it and that cell's two neighbours. Some clues are hidden, yet exactly one layout fits. Choose a cell to mark it: mine, empty, or blank again. On a keyboard: arrows, Space, or 1 and 0.",
    "每个数字表示它左上、正上、右上三格共有几颗雷。有些数字藏起来了，但摆法仍然唯一。点击格子，在有雷、无雷、空白之间切换。键盘操作：方向键、空格，或者 1 和 0。",
  ],
  progress: ["How it stands", "当前进度"],
  correct: (left: number) => [
    `Correct so far. Cells left: ${left}.`,
    `目前没有标错的。还剩 ${left} 格。`,
  ],
  mistaken: (wrong: number) => [
    `Wrong marks: ${wrong}. A hint will point to one.`,
    `有 ${wrong} 处标错了。点“提示”可以指出其中一处。`,
  ],
  solved: ["Solved. That is the only layout.", "完成！这就是唯一的摆法。"],
  hint: ["Hint", "提示"],
  apply: ["Mark it", "照此标记"],
  hintWrong: (cell: number) => [
    `Cell ${cell} is marked wrongly: with that mark, no layout meets all the clues.`,
    `第 ${cell} 格标错了：这样标的话，怎么摆都满足不了所有数字。`,
  ],
  hintFull: (cell: number, clue: number) => [
    `Clue ${clue} already has all its mines, so cell ${cell} is empty.`,
    `第 ${clue} 个数字周围的雷已经够了，所以第 ${cell} 格无雷。`,
  ],
  hintShort: (cell: number, clue: number) => [
    `Clue ${clue} needs a mine in every open place it has left, so cell ${cell} is a mine.`,
    `第 ${clue} 个数字周围剩下的格子得全是雷才够，所以第 ${cell} 格有雷。`,
  ],
  hintChainMine: (cell: number, first: number, last: number) => [
    `Suppose cell ${cell} were empty: then clues ${first} to ${last} could not all be met. So it is a mine.`,
    `假设第 ${cell} 格无雷，第 ${first} 到第 ${last} 个数字就无法同时满足。所以它有雷。`,
  ],
  hintChainEmpty: (cell: number, first: number, last: number) => [
    `Suppose cell ${cell} were a mine: then clues ${first} to ${last} could not all be met. So it is empty.`,
    `假设第 ${cell} 格有雷，第 ${first} 到第 ${last} 个数字就无法同时满足。所以它无雷。`,
  ],

  aboutTable: [
    "There are 4ᴺ ways to write N clues from 0 to 3. The table counts how many of them have no layout, one, or two. None has more.",
    "N 个数字各取 0 到 3，共有 4ᴺ 种输入。下表统计其中有 0、1、2 种摆法的各有多少。摆法不会超过 2 种。",
  ],
  withLayouts: (layouts: string) => [
    layouts === "1" ? "1 layout" : `${layouts} layouts`,
    `${layouts} 种摆法`,
  ],
});
