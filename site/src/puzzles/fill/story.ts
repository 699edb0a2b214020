// The words of the number-filling game's explanation.
import { words } from "../../state/language";

export const titles = words({
  definition: ["The definition", "定义"],
  descending: ["Rule 1", "性质一"],
  tied: ["Tied cells", "并列格"],
  equal: ["Rule 2", "性质二"],
  search: ["The search", "搜索"],
  table: ["The table", "打表"],
  triple: ["Times three", "乘三规律"],
  proof: ["What is proved", "哪些已被证明"],
  answer: ["The formula", "通项公式"],
});

export const story = words({
  definition: [
    "Take any two paths. Where they first part, one goes right and the other down. The one that goes right, A, has the later moves.",
    "任取两条路径。它们第一次分开时，一条向右，一条向下。向右的那条是 A，它的移动串更大。",
  ],
  definitionRule: [
    "A filling is valid if A's digits never come after B's: where the digits first differ, A has the 0. Checking every pair is hopeless on a large grid, so we look for rules about neighbours.",
    "填法合法，就是说 A 的数字串永远不大于 B 的：数字第一次不同时，A 必须是 0。棋盘一大，就不可能逐对检查，所以要找只涉及相邻格子的性质。",
  ],
  descending: [
    "Two paths can share every step up to a cell and part there. So the cell to its right must not be larger than the cell below it.",
    "两条路径可以一起走到某个格子再分开。所以这个格子右边的数不能大于它下面的数。",
  ],
  descendingRule: [
    "Rule 1: along a diagonal, from bottom-left to top-right, the digits never increase. This grid breaks it at the outlined cells, and the two paths prove it invalid.",
    "性质一：沿对角线从左下到右上，数字单调不增。图中框出的两格违反了它，这两条路径就是反例。",
  ],
  tied: [
    "Rule 1 is not enough. Here two different paths reach the centre with the same digits, because the cells above it and to its left are equal.",
    "只有性质一还不够。图中中心格的上方和左方数字相同，所以两条不同的路径到达它时，数字串完全一样。",
  ],
  tiedMeaning: [
    "Call such a cell tied. Every cell below or to the right of a tied cell is tied too.",
    "把这样的格子叫作“并列格”。并列格右方和下方的所有格子也都是并列格。",
  ],
  equal: [
    "From a tied cell, path A may go down and path B right. Now the cell below must not be larger than the cell to the right: the opposite of rule 1.",
    "从并列格出发，可以让 A 向下、B 向右。这时下面的数不能大于右边的数，正好与性质一相反。",
  ],
  equalRule: [
    "Rule 2: the cells below and to the right of a tied cell are equal. This grid obeys rule 1 but breaks rule 2.",
    "性质二：并列格下方和右方的两个数必须相等。图中的填法满足性质一，却违反了性质二。",
  ],
  searchStart: [
    "By rule 1 a diagonal is some 1s and then 0s. So fill the grid one diagonal at a time, choosing only where each turns from 1 to 0.",
    "由性质一，每条对角线都是先若干个 1、再若干个 0。所以可以逐条对角线地填，每次只需决定在哪里由 1 变成 0。",
  ],
  smaller: (n: number, m: number) => [
    `Your grid is too large to draw, so the search is shown on ${n} × ${m}.`,
    `你的棋盘太大画不下，所以这里用 ${n} × ${m} 演示。`,
  ],
  choices: (diagonal: number, all: number, allowed: number) => [
    `Diagonal ${diagonal}: rule 1 leaves ${all} choices, and rule 2 allows ${allowed} of them on this branch. A turn may not fall between the two cells that follow a tied cell.`,
    `第 ${diagonal} 条对角线：性质一留下 ${all} 种选择，在当前分支上性质二允许其中的 ${allowed} 种。由 1 变 0 的位置不能落在并列格之后的两格之间。`,
  ],
  ways: (ways: string) => [
    `Over all branches, the diagonals so far can be filled in ${ways} ways.`,
    `把所有分支加起来，到这条对角线为止共有 ${ways} 种填法。`,
  ],
  options: ["Choices, from bottom-left to top-right", "各种选择（从左下到右上）"],
  table: [
    "The plain search takes exponential time, but it is enough for small grids. Contestants print its results and look for a pattern.",
    "直接搜索是指数级的，但对付小棋盘已经足够。比赛中的做法就是把结果打成表，再找规律。",
  ],
  symmetric: [
    "The first thing to see: the table is symmetric, so we may take n ≤ m.",
    "首先能看出表是对称的，所以不妨设 n ≤ m。",
  ],
  triple: [
    "Each outlined count is exactly three times the one to its left. Once the grid is wider than it is tall, one more column triples the count.",
    "框出的数恰好是它左边那个数的三倍。棋盘的宽大于高之后，每多一列，方案数就乘三。",
  ],
  tripleFails: (square: number, wide: number) => [
    `Two exceptions catch people out. A single row doubles instead. And from n = 4 on, the step from the square is not a tripling: 3 × ${square} is ${3 * square}, but 4 × 5 gives ${wide}.`,
    `有两处例外最容易出错。只有一行时是乘二；从 n = 4 起，正方形再加一列并不是乘三：3 × ${square} = ${3 * square}，而 4 × 5 的答案是 ${wide}。`,
  ],
  proved: [
    "Proved: the two rules equal the definition. Each is needed, as the examples showed. They also suffice. If A is above B where their digits first differ, rule 1 gives A the 0. If A is below, the paths have met at a tied cell, and past that cell rule 2 makes each diagonal constant, so the digits cannot differ.",
    "已证明：两条性质与定义等价。前面的例子说明它们都是必要的。它们也是充分的：数字第一次不同时，若 A 在 B 的上方，由性质一 A 必为 0；若 A 在下方，两条路径必定在某个并列格相遇过，而由性质二，此后每条对角线上的数字都相同，不可能出现不同。",
  ],
  checked: (side: number) => [
    `Only checked: the tripling and the formula. They agree with the search on every grid up to ${side} × ${side}. No proof is given here.`,
    `仅经验证：乘三规律和通项公式。它们在 ${side} × ${side} 以内的所有棋盘上都与搜索结果一致，但这里没有给出证明。`,
  ],
  formula: (n: string, m: string) => [
    `With the smaller side as n, your grid has n = ${n} and m = ${m}, which is the outlined case. Fast powers work it out in a few dozen multiplications.`,
    `把较短的一边记作 n，你的棋盘是 n = ${n}，m = ${m}，对应框出的那一行。用快速幂只需几十次乘法。`,
  ],
  exact: (count: string) => [`The count is ${count}.`, `方案数是 ${count}。`],
  when: ["Case", "情形"],
  count: ["Count", "方案数"],
});
