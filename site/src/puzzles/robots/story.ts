// The words of the dance's explanation.
import { words } from "../../state/language";

export const titles = words({
  walks: ["One robot", "一个机器人"],
  independent: ["Independence", "互不影响"],
  arrangements: ["24 arrangements", "24 种排列"],
  sharing: ["633, not 81", "633 而不是 81"],
  formula: ["The formula", "通项公式"],
  answer: ["The answer", "答案"],
});

export const story = words({
  start: [
    "Forget the others, and follow robot A. Before it moves, there is one way to be at its start and none to be anywhere else.",
    "先不管其他机器人，只看 A。还没走的时候，它在起点有 1 种走法，在别处都是 0 种。",
  ],
  grow: (steps: string) => [
    `After step ${steps}. The robot reaches a cell by staying there or by coming from a neighbour. So each count is the sum of the cell's own and its neighbours' counts one step earlier.`,
    `第 ${steps} 步之后。机器人要么原地不动，要么从相邻的格子走来。所以每格的走法数，等于上一步这一格与相邻各格的走法数之和。`,
  ],
  independent: [
    "Robots may share cells and swap, so no robot ever limits another. Only the end matters. Once each robot's last cell is fixed, the dances are every combination of their walks: a product.",
    "机器人可以同格，也可以互换，所以谁也不会妨碍谁，只有终点有限制。一旦定下每个机器人的终点，方案就是各自走法的任意组合，也就是走法数的乘积。",
  ],
  matrix: (steps: string) => [
    `So all we need is this matrix: for each robot, its walks of ${steps} steps to each cell.`,
    `所以只需要这个矩阵：每个机器人走 ${steps} 步到达每个格子的走法数。`,
  ],
  onSquare: [
    "It is shown for the contest's 2 × 2 board. Your board works the same way, with a larger matrix.",
    "这里以原题的 2 × 2 棋盘为例。你的棋盘同理，只是矩阵的大小不同。",
  ],
  arrangement: (index: number, factors: string, product: string) => [
    `Arrangement ${index} of 24 picks one entry in each row and each column: ${factors} = ${product}.`,
    `第 ${index} 种排列（共 24 种）在每行每列各取一个数：${factors} = ${product}。`,
  ],
  sum: (sum: string) => [`The sum so far is ${sum}.`, `目前的总和是 ${sum}。`],
  permanent: [
    "The sum over all arrangements is called the permanent of the matrix.",
    "对所有排列求和，得到的就是矩阵的积和式。",
  ],
  sharing: (one: number, apart: number) => [
    `One step has ${one} dances, so it is tempting to say that two steps have ${one} × ${one} = ${apart}. That counts only dances in which the robots are apart after the first step too.`,
    `走一步有 ${one} 种方案，于是很容易以为走两步有 ${one} × ${one} = ${apart} 种。但这只数了第一步之后也每格一个的方案。`,
  ],
  shared: (extra: number, all: number) => [
    `In the dance shown, robots crowd together and then part. There are ${extra} like it, which makes ${all} in all.`,
    `图中的机器人先挤到一起，再分开。这样的方案还有 ${extra} 种，合计 ${all} 种。`,
  ],
  after: (steps: number) => [
    steps ? `After step ${steps}` : "Start",
    steps ? `第 ${steps} 步之后` : "开始",
  ],
  formula: [
    "On 2 × 2 the matrix has just three different entries: for the same cell, a neighbour and the opposite corner. One step has eigenvalues 3, 1, 1 and −1, which gives each entry a formula.",
    "2 × 2 棋盘的矩阵里只有三种数：回到原格、走到相邻格、走到对角格。一步转移矩阵的特征值是 3、1、1、−1，由此可以写出每种数的通项。",
  ],
  formulaSum: [
    "Put these into the 24 products and multiply out. To divide by 32 under any modulus M, work modulo 32 × M and divide at the end.",
    "把它们代入 24 个乘积并展开，就得到通项公式。要在任意模数 M 下除以 32，可以先对 32 × M 取模，最后再除。",
  ],
  same: ["Same cell", "回到原格"],
  neighbour: ["Neighbour", "相邻格"],
  opposite: ["Opposite", "对角格"],
  dances: ["Dances", "方案数"],
  answer: (steps: string, rows: number, cols: number) => [
    `For your first query, N = ${steps} on ${rows} × ${cols}: count every robot's walks, as here for A, and take the permanent. The judge wants it modulo 9937.`,
    `你的第一个询问是 ${rows} × ${cols} 棋盘上的 N = ${steps}：像图中的 A 一样数出每个机器人的走法，再求积和式。评测要求对 9937 取模。`,
  ],
  toCell: (cell: number) => [`to cell ${cell}`, `到第 ${cell} 格`],
});
