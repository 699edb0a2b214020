import { words } from "../../state/language";

export const t = words({
  name: ["Minesweeper strip", "扫雷"],
  source: ["SCOI 2005", "SCOI 2005"],
  statement: [
    "A Minesweeper board is N cells long and two wide. One side may hold mines. Every cell of the other side shows a clue: the number of mines in the three cells that touch it. How many layouts of mines fit the clues?",
    "一个扫雷棋盘长 N 格、宽 2 格。一侧的格子里可能有雷；另一侧每格都写着一个线索，即与它相邻的三个格子里共有几颗雷。问有多少种摆放方案符合所有线索？",
  ],
  format: [
    "Input: N, then the N clues. The contest has N up to 10,000. Here N may be a million, and ? stands for an unknown clue.",
    "输入：N，然后是 N 个线索。原题 N 不超过 10000；这里 N 可以到一百万，还可以用 ? 表示未知的线索。",
  ],
  figure: ["The clue 2 counts the three outlined cells.", "线索 2 统计的是框出的三个格子。"],
  clues: [
    "Clues: choose one to change it, or type a digit or ?",
    "线索：点击切换，也可以直接输入数字或 ?",
  ],
  length: ["Length N", "长度 N"],
  sample: ["Contest sample", "原题样例"],
  unknowns: ["Unknown clues", "含未知线索"],
  impossible: ["Impossible", "无解"],
  judgeSize: ["10,000 clues", "一万个线索"],
  huge: ["A million unknowns", "一百万个未知"],
  layouts: ["Layouts", "摆放方案"],
  layout: (rank: number) => [`Layout ${rank}`, `第 ${rank} 种方案`],
  layoutOf: (rank: number, count: string) => [
    `Layout ${rank} of ${count}`,
    `第 ${rank} 种，共 ${count} 种`,
  ],
  unmet: (clue: number) => [
    `No layout fits. Clue ${clue} is the first that cannot be met together with those before it.`,
    `无解。第 ${clue} 个线索是第一个无法与前面的线索同时满足的线索。`,
  ],
  aboutChances: [
    "Above each cell is its chance of a mine over all layouts. Choose a cell for the exact fraction.",
    "格子上方是它在所有方案中有雷的概率。点击格子可以看到精确的分数。",
  ],
  chance: (cell: number, exact: string) => [
    `Cell ${cell} holds a mine with chance ${exact}.`,
    `第 ${cell} 格有雷的概率是 ${exact}。`,
  ],
  noChances: (most: number) => [
    `Chances are shown for strips with up to ${most.toLocaleString("en")} unknown clues.`,
    `未知线索不超过 ${most} 个时才显示概率。`,
  ],
  mine: ["mine", "有雷"],
  empty: ["empty", "无雷"],
  unmarked: ["not settled", "未确定"],
  column: (state: string, clue: string) => [`${state}, clue ${clue}`, `${state}，线索 ${clue}`],
  strip: ["The strip", "棋盘"],

  level: ["Difficulty", "难度"],
  easy: ["Easy", "简单"],
  medium: ["Medium", "中等"],
  hard: ["Hard", "困难"],
  newGame: ["New strip", "新的一局"],
  howToPlay: [
    "Each clue counts the mines in the cell above it and that cell's two neighbours. Some clues are hidden, yet exactly one layout fits. Choose a cell to mark it: mine, empty, or blank again. On a keyboard: arrows, Space, or 1 and 0.",
    "每个线索表示它上方的格子及其左右两格共有几颗雷。有些线索被隐藏了，但符合条件的方案恰好只有一种。点击格子依次标记为有雷、无雷、空白。键盘操作：方向键、空格，或者 1 和 0。",
  ],
  progress: ["How it stands", "当前进度"],
  correct: (left: number) => [
    `Correct so far. Cells left: ${left}.`,
    `目前全部正确。还剩 ${left} 格。`,
  ],
  mistaken: (wrong: number) => [
    `Wrong marks: ${wrong}. A hint will point to one.`,
    `有 ${wrong} 处标错了。可以用提示找出其中一处。`,
  ],
  solved: ["Solved. That is the only layout.", "完成！这就是唯一的方案。"],
  hint: ["Hint", "提示"],
  apply: ["Mark it", "照此标记"],
  hintWrong: (cell: number) => [
    `Cell ${cell} is marked wrongly: with that mark, no layout meets all the clues.`,
    `第 ${cell} 格标错了：按这个标记，没有任何方案能满足全部线索。`,
  ],
  hintFull: (cell: number, clue: number) => [
    `Clue ${clue} already has all its mines, so cell ${cell} is empty.`,
    `第 ${clue} 个线索的雷已经够了，所以第 ${cell} 格无雷。`,
  ],
  hintShort: (cell: number, clue: number) => [
    `Clue ${clue} needs a mine in every open place it has left, so cell ${cell} is a mine.`,
    `第 ${clue} 个线索剩下的格子必须全是雷，所以第 ${cell} 格有雷。`,
  ],
  hintChainMine: (cell: number, first: number, last: number) => [
    `Suppose cell ${cell} were empty: then clues ${first} to ${last} could not all be met. So it is a mine.`,
    `假设第 ${cell} 格无雷，第 ${first} 到第 ${last} 个线索就无法同时满足。所以它有雷。`,
  ],
  hintChainEmpty: (cell: number, first: number, last: number) => [
    `Suppose cell ${cell} were a mine: then clues ${first} to ${last} could not all be met. So it is empty.`,
    `假设第 ${cell} 格有雷，第 ${first} 到第 ${last} 个线索就无法同时满足。所以它无雷。`,
  ],

  aboutTable: [
    "There are 4ᴺ ways to write N clues from 0 to 3. The table counts how many of them have no layout, one, or two. None has more.",
    "用 0 到 3 写 N 个线索共有 4ᴺ 种写法。下表统计其中方案数为 0、1、2 的各有多少种。方案数不会更多。",
  ],
  withLayouts: (layouts: string) => [
    layouts === "1" ? "1 layout" : `${layouts} layouts`,
    `${layouts} 种方案`,
  ],
});
