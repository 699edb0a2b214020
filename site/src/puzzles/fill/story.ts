// The words of the number-filling game's explanation.
import { words } from "../../state/language";
import { closingTitles } from "../../tabs/explain/words";

export const titles = words({
  definition: ["The definition", "题意"],
  descending: ["Rule 1", "性质一"],
  tied: ["Tied cells", "汇合点"],
  equal: ["Rule 2", "性质二"],
  proof: ["They suffice", "充分性"],
  search: ["The search", "搜索"],
  table: ["The table", "打表"],
  triple: ["Times three", "找规律"],
  cases: ["Proof: four cases", "证明：分四类"],
  wide: ["Proof: the tripling", "证明：为什么乘 3"],
  answer: ["The formula", "通项公式"],
  scores: ["Partial scores", "部分分"],
  ...closingTitles,
});

export const story = words({
  definition: [
    "Count the 0/1 grids in which a path with later moves w never passes larger digits s. Where two paths part, A, which goes right, has the later w. So where their digits first differ, A must have the 0. Pairs are too many to check, so we seek rules about neighbours.",
    "每格填 0 或 1，要求移动串 w 大的路径，经过的 01 串 s 不能更大，求方案数。两条路径分开时，向右的（A）w 更大，所以 s 第一次不同处 A 必须是 0。路径太多，没法逐对检查，得找相邻格子的性质。",
  ],
  descending: [
    "Two paths can share every move up to a cell and part there, so its right neighbour is at most its lower one. This grid breaks that.",
    "两条路径可以一起走到某一格再分开，所以右边的数不能大于下面的数。图中就是一个反例。",
  ],
  descendingRule: [
    "Rule 1: from bottom-left to top-right, a diagonal never increases.",
    "性质一：每条对角线从左下到右上单调不增。",
  ],
  tied: [
    "Two paths reach the centre with the same digits, as its upper and left neighbours are equal. Call such a cell tied, and all below or to the right of it.",
    "中心格的上方和左方相同，于是有两条路径带着同样的 01 串走到这里。这样的格子叫汇合点（A 点），它右下方的格子也都是。",
  ],
  equal: [
    "From a tied cell A may go down and B right: the opposite of rule 1. This grid obeys rule 1, yet is invalid.",
    "从汇合点出发，可以让 A 向下、B 向右，不等号就反过来了。图中的填法满足性质一，却不合法。",
  ],
  equalRule: [
    "Rule 2: the cells below and right of a tied cell are equal.",
    "性质二：汇合点下方和右方的数相等。",
  ],
  suffice: [
    "The two rules are enough. If A is above B where their digits first differ, rule 1 gives A the 0. If A is below, they have met at a tied cell. Past it rule 2 makes each diagonal constant, so the digits cannot differ.",
    "有这两条就够了。01 串第一次不同时，若 A 在 B 上方，由性质一 A 是 0；若 A 在下方，两条路径一定在某个汇合点相遇过，而由性质二，它右下方每条对角线上的数都相同，矛盾。",
  ],
  searchStart: [
    "A diagonal is some 1s, then 0s. Fill one at a time, choosing the column t of its first 0.",
    "每条对角线都是先一段 1、再一段 0。逐条搜索，只需枚举第一个 0 所在的列 t。",
  ],
  smaller: (n: number, m: number) => [
    `Shown on ${n} × ${m}, as your grid is too large`,
    `你的棋盘太大，这里用 ${n} × ${m} 演示`,
  ],
  choices: (diagonal: number, all: number, allowed: number) => [
    `Diagonal ${diagonal}: rule 1 leaves ${all} choices, and rule 2 allows ${allowed} of them on this branch.`,
    `第 ${diagonal} 条对角线：性质一留下 ${all} 种填法，当前分支上性质二允许其中 ${allowed} 种。`,
  ],
  ways: (ways: string) => [
    `All branches together: ${ways} ways so far.`,
    `所有分支加起来，到这里共 ${ways} 种。`,
  ],
  options: ["Choices, from bottom-left", "各种填法（从左下读起）"],
  searchProgram: ["The whole search, to print a table with.", "完整的搜索，拿它在小棋盘上打表。"],
  table: [
    "This is what the search prints. The table is symmetric, so we may take n ≤ m.",
    "这就是搜索打出来的表。表是对称的，不妨设 n ≤ m。",
  ],
  triple: [
    "Each outlined count is three times the one to its left. A single row doubles instead. Does the tripling start at the square?",
    "框出的数都是左边那个数的 3 倍；只有一行时是乘 2。那么，从正方形起就能乘 3 吗？",
  ],
  tripleFails: (square: number, wide: number) => [
    `Not from n = 4 on: 3 × ${square} is ${3 * square}, but 4 × 5 gives ${wide}.`,
    `n ≥ 4 时不行：3 × ${square} = ${3 * square}，而 4 × 5 的答案是 ${wide}。`,
  ],
  formula: (n: string, m: string) => [
    `With the smaller side as n, your grid has n = ${n} and m = ${m}: the outlined case.`,
    `把短边记作 n，你的棋盘是 n = ${n}，m = ${m}，对应框出的那一行。`,
  ],
  exact: (count: string, mod: string) => [
    `The count is ${count}. The judge wants it modulo ${mod}.`,
    `方案数是 ${count}，题目要求对 ${mod} 取模。`,
  ],
  huge: (mod: string) => [
    `The count is too long to write out. The judge wants it modulo ${mod}.`,
    `方案数太大，写不下。题目要求对 ${mod} 取模。`,
  ],
  when: ["Case", "情形"],
  cpp: ["The formula, in C++. A loop does for m ≤ 10⁶.", "C++ 写法。m ≤ 10⁶，直接循环就够。"],
  python: ["The same in Python, with a fast power.", "Python 写法，用了快速幂。"],
  scores: [
    "The contest gave 5 points a test, so each stage is worth handing in. The laws for up to three rows can be read off the table, with no proof.",
    "比赛每个测试点 5 分，做到哪一步都有分。n ≤ 3 的规律打表就能看出来，不用证明。",
  ],
  total: ["Total", "总分"],
  next: [
    "Next, Tiling a wall (Luogu P1990): cover 2 × N with dominoes and L-shaped pieces. Take the same road: search, print a table, find the law.",
    "接着做覆盖墙壁（洛谷 P1990）：用骨牌和 L 形砖铺满 2 × N。还是这个套路：暴搜、打表、找规律。",
  ],
});

export const stages = words({
  definition: ["Try all fillings", "暴力枚举"],
  search: ["Search", "按对角线搜索"],
  thin: ["+ laws for n ≤ 3", "加上 n ≤ 3 的规律"],
  formula: ["Formula", "通项公式"],
});

export const proof = words({
  corners: [
    "Now to prove it. A diagonal is all 0, or all 1, or turns from 1 to 0 at a corner where four cells meet. A filling is one such choice for each diagonal.",
    "下面来证明。一条对角线要么全 0，要么全 1，要么在某个格点处由 1 变 0，这个格点叫分界点。一种填法，就是给每条对角线做一次这样的选择。",
  ],
  rule: [
    "A corner with no turn ties the cell beyond it. So a corner is free only if there is a turn at every corner that is both above it and to its left. A diagonal whose turn is not given has 2 choices, plus its free corners.",
    "一个格点不是分界点，它右下的格子就是汇合点。所以一个格点能选，当且仅当它严格左上方的格点全是分界点。还没定的对角线，选法数就是 2 加上能选的格点数。",
  ],
  A: [
    "Case A: the second diagonal is 00 or 11. Then only the top row and the left column of corners are free. No choice limits another, so multiply.",
    "A 类：第二条对角线是 00 或 11。这时只有第一行、第一列的格点能选，各条对角线互不影响，直接相乘。",
  ],
  B: [
    "Case B: the second diagonal is 10, and the third is 000 or 111. That frees one inner corner, so the fourth has 5 choices. Again a product.",
    "B 类：第二条是 10，第三条是 000 或 111。里面多出一个能选的格点，第四条就有 5 种选法，仍是连乘。",
  ],
  C: [
    "Case C: the third diagonal is 100. The turns run down the left for k corners, and the next tie falls where they stop. Each k gives a product; add them.",
    "C 类：第三条是 100。分界点沿左边连续向下 k 个，在哪里断开，下一个汇合点就在哪里。枚举 k，各自连乘再相加。",
  ],
  D: [
    "Case D: the third diagonal is 110, and the turns run along the top. On a square this is case C, mirrored.",
    "D 类：第三条是 110，分界点沿上边连续向右。正方形上它和 C 类对称。",
  ],
  squareSums: [
    "A larger square has more diagonals with 4 choices and more with 2. The terms of C and D then form a geometric series.",
    "正方形变大，只是 4 种选法和 2 种选法的对角线变多了。C、D 两类按等比数列求和。",
  ],
  threes: [
    "On a wider grid, m − n diagonals meet only the top row of corners, and have 3 choices. Once m > n, one more column puts one more 3 into each product of A, B and C.",
    "棋盘变宽后，有 m − n 条对角线只经过第一行的可选格点，各有 3 种选法。m > n 时再加一列，A、B、C 三类的每个乘积都正好多一个 3。",
  ],
  longRuns: [
    "Case D gains a term with each column. Its last two terms stay as they are, the new one is twice their sum, and the rest triple. So D triples too.",
    "D 类每加一列就多一项：最后两项不变，新的一项是它们之和的 2 倍，其余各项乘 3。所以 D 类也正好乘 3。",
  ],
  wideSums: [
    "So from m = n + 1 on, every case triples. From the square, C and D fall short of it. Up to three rows are counted in the same way.",
    "所以从 m = n + 1 起，每一类都乘 3；而从正方形加第一列时，C、D 两类不到 3 倍。n ≤ 3 时同理可算。",
  ],
  all: ["All", "合计"],
  turn: ["turn", "分界点"],
  free: ["free", "能选"],
  barred: ["no turn", "不能选"],
});

export const pitfalls = words({
  tripling: [
    "Tripling from the square on. That holds up to three rows, but from n = 4 it starts one column later. Print a table that is wide enough.",
    "从正方形就开始乘 3。n ≤ 3 时没错，n ≥ 4 时却要晚一列才开始。表要打得够大。",
  ],
  first_rule: [
    "Using rule 1 alone. It is right for two rows, where no tied cell has both a lower and a right neighbour.",
    "只用了性质一。两行时碰巧是对的，因为汇合点都在最后一行，管不到别的格子。",
  ],
  modulus: [
    "Forgetting the modulus, often only in the last multiplication.",
    "忘了取模，尤其是最后一次乘法之后。",
  ],
  tall: [
    "Assuming n ≤ m. The judge's data has n > m too, so swap them first.",
    "误以为 n ≤ m。数据里也有 n > m，要先交换。",
  ],
  one_row: [
    "Tripling a single row. It has just one path, so every filling is valid and each column doubles the count.",
    "只有一行也乘 3。这时只有一条路径，怎么填都合法，每多一列是乘 2。",
  ],
});

export const comments = words({
  symmetry: ["f(n, m) = f(m, n)", "f(n, m) = f(m, n)"],
  boundary: ["f is f(n, k), where the law starts", "边界：f 是 f(n, k)，规律从第 k 列起成立"],
  transition: ["one more column at a time", "转移：每次多一列"],
  search: ["the ways to fill diagonal i + j = d and on", "从对角线 i + j = d 填到底的方案数"],
  barred: ["rule 2: no turn after a tied cell", "性质二：汇合点的右、下两格要相等"],
  turn: ["rule 1: 1s before column t, then 0s", "性质一：第 t 列之前填 1，其余填 0"],
  tied: ["is this cell tied?", "是不是汇合点（A 点）"],
  deeper: ["on to the next diagonal", "接着填下一条"],
});
