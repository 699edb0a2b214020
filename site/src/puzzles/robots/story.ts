// The words of the dance's explanation. Cells are numbered from 0, in reading order.
import { words } from "../../state/language";
import { closingTitles } from "../../tabs/explain/words";

export const titles = words({
  nine: ["One step", "只走一步"],
  walks: ["One robot", "只看一个"],
  independent: ["Independence", "互不影响"],
  arrangements: ["24 arrangements", "24 种排列"],
  sharing: ["633, not 81", "为什么不是 81"],
  formula: ["The formula", "通项公式"],
  answer: ["The answer", "答案"],
  ...closingTitles,
});

export const kinds = words({
  rest: ["at rest", "都不动"],
  swap: ["one swap", "一对互换"],
  swaps: ["two swaps", "两对互换"],
  rotation: ["rotation", "转一圈"],
});

export const story = words({
  nine: [
    "Start with the sample, N = 1. After one step every cell must hold a robot again. Sort the dances by who moves.",
    "先看样例 N = 1。走一步之后还得每格一个，按谁动了来分类。",
  ],
  start: [
    "Follow robot A alone. Number the cells from 0, and count its walks of t steps that end on cell c. It starts on cell 0.",
    "先只看机器人 A。格子从 0 编号，设 dp[t][c] 表示它走 t 步停在 c 号格的走法数。起点是 0 号格。",
  ],
  grow: (steps: string) => [
    `Step ${steps}. The robot reaches a cell by staying there or by coming from a neighbour. Likewise for every cell.`,
    `第 ${steps} 步。要么原地不动，要么从相邻的格子走过来。其余各格同理。`,
  ],
  independent: (steps: string) => [
    `No robot ever hinders another. So once each one's last cell is fixed, multiply their walks of ${steps} steps. By symmetry robot r has A's counts, at the cell r xor p[r].`,
    `机器人可以同格，谁也不挡谁。所以终点定下来后，把各自走 ${steps} 步的走法数乘起来就行。由对称性，r 号机器人走到 p[r]，相当于 A 走到 r xor p[r]。`,
  ],
  arrangements: [
    "Add that product over all 24 arrangements. With a, b and c for the walks to the same, a neighbouring and the opposite cell, there are only seven kinds.",
    "枚举终点的 24 种排列，把乘积加起来。记回到原格、走到相邻格、走到对角格的走法数为 a、b、c，乘积只有七类。",
  ],
  sum: (steps: string, sum: string) => [
    `On 2 × 2, N = ${steps} gives ${sum}.`,
    `2 × 2 上 N = ${steps} 时，总和是 ${sum}。`,
  ],
  onSquare: ["On the contest's 2 × 2 board", "以原题的 2 × 2 棋盘为例"],
  notYours: (rows: number, cols: number) => [
    `On the contest's 2 × 2 board, not your ${rows} × ${cols}`,
    `以原题的 2 × 2 棋盘为例，不是你的 ${rows} × ${cols}`,
  ],
  modulo: (mod: number) => [`modulo ${mod}`, `已对 ${mod} 取模`],
  sharing: (one: number, apart: number) => [
    `One step has ${one} dances, so do two have ${one} × ${one} = ${apart}? That counts only those in which the robots are apart after the first step too. Here they crowd together and then part.`,
    `走一步有 ${one} 种，走两步就是 ${one} × ${one} = ${apart} 种吗？这只数了第一步之后也每格一个的。图中的机器人就是先挤到一起，再散开。`,
  ],
  shared: (extra: number, all: number) => [
    `There are ${extra} like it, which makes ${all} in all.`,
    `这样的还有 ${extra} 种，一共 ${all} 种。`,
  ],
  after: (steps: number) => [
    steps ? `After step ${steps}` : "Start",
    steps ? `第 ${steps} 步之后` : "开始",
  ],
  formula: [
    "One step has eigenvalues 3, 1, 1 and −1, which gives a, b and c a formula each. Put them into the seven products and multiply out. To divide by 32 modulo M, work modulo 32M and divide last.",
    "转移矩阵的特征值是 3、1、1、−1，由此得到 a、b、c 的通项，代入七类乘积再展开。模 M 时要除以 32，可以先对 32M 取模，最后再除。",
  ],
  dances: ["Dances", "方案数"],
  answer: (steps: string, rows: number, cols: number) => [
    `Your first query is N = ${steps} on ${rows} × ${cols}. Count each robot's walks, as here for A, and sum over the arrangements p: the permanent. The judge wants it modulo 9937.`,
    `你的第一个询问是 ${rows} × ${cols} 上的 N = ${steps}。像 A 这样算出每个机器人的走法数，再对所有排列 p 求和（积和式），最后对 9937 取模。`,
  ],
  toCell: (cell: number) => [`to ${cell}`, `到 ${cell}`],
  cpp: ["In C++, for the contest's 2 × 2 and Q queries.", "C++ 写法（原题的 2 × 2，Q 个询问）。"],
  python: ["In Python, whose integers never overflow.", "Python 写法，整数不会溢出。"],
  next: [
    "Next, The pawn (NOIP 2002): count right-and-down paths that avoid a knight and the cells it attacks. Again each cell adds up the cells that lead to it.",
    "接着做过河卒（NOIP 2002）：只能向右、向下，还要避开马的控制点。同样是把能走过来的格子的方案数加起来。",
  ],
});

export const pitfalls = words({
  no_sharing: [
    "Keeping the robots apart on the way, which gives 9 to the power N. They need a cell each only at the end.",
    "以为中途也不能同格，算成了 9 的 N 次方。其实只有最后才要求每格一个。",
  ],
  overflow: [
    "Multiplying four counts before taking the modulus. That passes 32 bits (unsigned, here), so reduce after every multiplication.",
    "四个数乘完才取模，爆了 32 位整数（这里按 unsigned 算）。每乘一次都要取模。",
  ],
  zero: [
    "Starting the table at N = 1. With no step there is exactly one dance: nobody moves.",
    "从 N = 1 开始递推，漏了 N = 0。一步不走也是一种方案。",
  ],
  one_line: [
    "Reading one N only. There is one on each line, up to the end of the file.",
    "只读了一个 N。本题有多组数据，要读到文件结束。",
  ],
});

export const comments = words({
  state: ["walks of t steps from cell 0 to cell c", "从 0 号格走 t 步到 c 号格的走法数"],
  boundary: ["start on cell 0", "边界：起点是 0 号格"],
  transition: ["stay, or come from a neighbour", "转移：不动，或从相邻格走来"],
  product: ["each robot to its last cell", "各机器人的走法数相乘"],
  sum: ["over all 24 arrangements", "对 24 种排列求和"],
});
