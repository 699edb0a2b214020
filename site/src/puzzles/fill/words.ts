import { words } from "../../state/language";

export const t = words({
  name: ["Number-filling game", "填数游戏"],
  source: ["NOIP 2018", "NOIP 2018"],
  statement: [
    "Write 0 or 1 in every cell of an n × m grid. A path goes from the top-left cell to the bottom-right by moves R (right) and D (down). It has a string of moves, and a string of the digits it visits. A filling is valid if a path whose moves come later in dictionary order (R after D) never has digits that come later. How many fillings are valid?",
    "在 n × m 棋盘的每个格子里填 0 或 1。一条路径从左上角走到右下角，每步向右（R）或向下（D）；把每步的方向依次写下得到移动串，把沿途的数依次写下得到 01 串。如果对任意两条路径，移动串字典序较大（R 大于 D）的那条，01 串的字典序都不大于另一条，就称这种填法合法。求合法填法的方案数。",
  ],
  format: [
    "Input: n and m. The contest has n ≤ 8 and m ≤ 1,000,000. Here both may reach 10¹⁸.",
    "输入：n 和 m。原题 n ≤ 8，m ≤ 1000000；这里两者都可以到 10¹⁸。",
  ],
  figure: [
    "Solid: moves RD, digits 100. Dashed: moves DR, digits 110. The later moves have the earlier digits, so this filling is valid.",
    "实线：移动串 RD，01 串 100。虚线：移动串 DR，01 串 110。移动串大的那条 01 串小，所以这种填法合法。",
  ],
  n: ["Rows n", "行数 n"],
  m: ["Columns m", "列数 m"],
  sample: ["Contest sample", "原题样例"],
  trap: ["The 4 × 5 trap", "易错的 4 × 5"],
  judgeLimit: ["Contest limit", "原题上限"],
  huge: ["10¹⁸ × 10¹⁸", "10¹⁸ × 10¹⁸"],
  impossible: ["Impossible size", "不合法的尺寸"],
  filling: ["A valid filling", "一种合法的填法"],
  corner: [
    "The grid is too large to draw, so this is the top-left corner of one.",
    "棋盘太大画不下，这里只画左上角。",
  ],
  aboutFilling: [
    "Read any diagonal from bottom-left to top-right: the 1s always come before the 0s.",
    "任取一条对角线，从左下读到右上：1 总是排在 0 的前面。",
  ],
  another: ["Another", "换一种"],
  grid: ["The grid", "棋盘"],
  blank: ["blank", "空白"],
  forcedTo: (digit: number) => [`blank, forced to be ${digit}`, `空白，只能填 ${digit}`],
  forced: ["forced by the digits so far", "由已填的数字唯一确定"],
  tied: ["tied", "汇合点（A 点）"],
  pathA: ["Path A", "路径 A"],
  pathB: ["Path B", "路径 B"],
  moves: ["moves", "移动串"],
  digits: ["digits", "01 串"],

  random: ["Fill at random", "随机填满"],
  remaining: ["Valid completions", "剩余的合法填法"],
  howToPlay: [
    "Choose a cell to make it 1, then 0, then blank again, and try to fill the grid validly. On a keyboard: arrows, Space, or 0 and 1. A random fill makes every valid filling equally likely.",
    "点击格子，在 1、0、空白之间切换，试着填出一种合法的填法。键盘操作：方向键、空格，或者 0 和 1。随机填满时，每种合法填法的概率都相同。",
  ],
  valid: ["The grid is full, and the filling is valid.", "棋盘已填满，这种填法合法。"],
  broken: [
    "Path A has the later moves, so its digits must not come later. But where the digits first differ, A has the 1.",
    "路径 A 的移动串更大，01 串就不能更大。可是两个 01 串第一个不同的位置上，A 却是 1。",
  ],
  takenAsZero: ["blank, taken as 0", "空白，暂时当作 0"],
  supposed: [
    "However the blanks are filled, some pair of paths breaks the rule. Here every blank is taken as 0.",
    "无论空白格怎么填，总有两条路径不满足要求。这里把空白格都当作 0。",
  ],
  said: (count: string) => [`Valid completions: ${count}`, `剩余的合法填法：${count}`],
  aboutTable: ["The number of valid fillings of an n × m grid.", "n × m 棋盘的合法填法数。"],
});
