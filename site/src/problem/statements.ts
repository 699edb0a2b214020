import { words } from "../state/language";

export const names = words({
  stairs: ["Broken stairs", "坏掉的台阶"],
  pawn: ["The pawn (NOIP 2002)", "过河卒（NOIP 2002）"],
  walls: ["Tiling a wall (Luogu P1990)", "覆盖墙壁（洛谷 P1990）"],
  kings: ["Kings at peace (SCOI 2005)", "互不侵犯（SCOI 2005）"],
  dominoes: ["Mondriaan's Dream (HDU 1400)", "蒙德里安的梦想（HDU 1400）"],
  stack: ["The stack (NOIP 2003)", "栈（NOIP 2003）"],
});

export const statements = words({
  stairs: [
    "Climb from step 0 to step n, one or two steps at a time, never landing on a broken one. In how many ways? The input is n and k, and then the k broken steps. The solution here has a mistake: find it.",
    "从第 0 级走到第 n 级，每次上一级或两级，不能踩坏掉的台阶，问方案数。输入 n 和 k，再给出 k 个坏台阶的编号。这份待测程序有一处错误，对拍试试。",
  ],
  pawn: [
    "A pawn goes from (0, 0) to (n, m), adding 1 to one coordinate at each move. It must keep off a knight at (x, y) and the squares that the knight attacks. Count its routes. The input is n, m, x and y, each from 0 to 20. The solution here has a mistake: find it.",
    "卒从 (0, 0) 走到 (n, m)，每步让横坐标或纵坐标加 1，不能经过 (x, y) 处的马，也不能经过马一步能跳到的格子。求路径数。输入 n、m、x、y，都在 0 到 20 之间。这份待测程序有一处错误，对拍试试。",
  ],
  walls: [
    "Cover a wall of 2 × N cells with dominoes and L-shaped tiles of three cells, turned any way. Print the number of ways modulo 10000. The input is N, up to 10^6.",
    "用 1 × 2 的砖和占三格的 L 形砖（都可以旋转）铺满 2 × N 的墙，求方案数对 10000 取模的结果。输入 N，N ≤ 10^6。",
  ],
  kings: [
    "Put K kings on an N × N board so that no two touch, even at a corner. In how many ways? The input is N, up to 9, and K.",
    "在 N × N 的棋盘上放 K 个国王，任意两个都不相邻（斜着也算），求方案数。输入 N 和 K，N ≤ 9。",
  ],
  dominoes: [
    "Count the ways to cover a board of h × w cells with dominoes. The input is h and w, each up to 11. Here there is one board to a run.",
    "求用 1 × 2 的骨牌铺满 h × w 棋盘的方案数。输入 h 和 w，都不超过 11。这里每个测试点只有一组数据。",
  ],
  stack: [
    "The numbers 1 to n are pushed onto a stack in order, and any may be popped whenever it is on top. In how many orders can they come out? The input is n, up to 18.",
    "1 到 n 依次入栈，栈顶随时可以出栈，求可能的出栈序列数。输入 n，n ≤ 18。",
  ],
});
