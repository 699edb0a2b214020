import { words } from "../../state/language";

export const t = words({
  name: ["Robots' dance", "机器人的舞蹈"],
  source: ["HDU 2232", "HDU 2232"],
  statement: [
    "Four different robots stand on a 2 × 2 board, one to a cell. In each step every robot stays, or moves to a cell that shares an edge. On the way they may share cells and swap places. How many dances of N steps end with one robot on each cell, in any order?",
    "四个不同的机器人站在 2 × 2 的棋盘上，每格一个。每一步，每个机器人可以原地不动，也可以走到上下左右相邻的格子。途中可以挤在同一格，也可以互换位置。求走 N 步后每格恰好有一个机器人（顺序不限）的方案数。",
  ],
  format: [
    "Input: one N to a line. The contest has N up to 100. Here N may reach 10¹⁸, on any board of up to 20 cells.",
    "输入：每行一个 N。原题 N 不超过 100；这里 N 可以到 10¹⁸，棋盘可以是不超过 20 格的任意矩形。",
  ],
  figure: [
    "In one step, robot A can be on any of the three outlined cells.",
    "机器人 A 走一步，能到的就是框出的这三格。",
  ],
  grid: ["Board size", "棋盘大小"],
  steps: ["Steps N", "步数 N"],
  firstFew: ["N = 0 to 4", "N = 0 到 4"],
  judgeLimit: ["Contest limit", "原题上限"],
  larger: ["A 3 × 3 board", "3 × 3 棋盘"],
  huge: ["10¹⁸ steps", "10¹⁸ 步"],
  impossible: ["Impossible board", "超限的棋盘"],
  walks: ["Each robot's walks", "每个机器人的走法数"],
  walksOf: (robot: string) => [`Robot ${robot}`, `机器人 ${robot}`],
  aboutWalks: (steps: string) => [
    `The number of walks of ${steps} steps from a robot's start (outlined) to each cell. The answer picks a different cell for each robot, multiplies their counts, and adds up all such picks.`,
    `从起点（框出的格子）走 ${steps} 步到达各格的走法数。给每个机器人选一个终点（互不相同），把走法数相乘，再对所有选法求和，就是答案。`,
  ],
  reduced: (mod: number) => [
    `The counts are huge, so they are shown modulo ${mod}.`,
    `走法数太大，这里显示的是对 ${mod} 取模的结果。`,
  ],
  query: (index: number, count: number) => [
    `Query ${index} of ${count}`,
    `第 ${index} 个询问，共 ${count} 个`,
  ],
  board: ["The board", "棋盘"],
  nobody: ["nobody", "没有机器人"],
  reachable: (who: string) => [`${who}; can move here`, `${who}；可以走到这里`],

  remaining: ["Ways left to end one to a cell", "剩余的合法方案"],
  game: (rows: number, cols: number, steps: number, moves: number) => [
    `${rows} × ${cols}, N = ${steps}. Moves made: ${moves}.`,
    `${rows} × ${cols}，N = ${steps}，已移动 ${moves} 次。`,
  ],
  turn: (step: number, steps: number, robot: string) => [
    `Step ${step} of ${steps}: choose an outlined cell for robot ${robot}.`,
    `第 ${step} 步（共 ${steps} 步）：轮到机器人 ${robot}，请在框出的格子里选一个。`,
  ],
  finished: ["One robot on each cell. This dance counts.", "每格恰好一个机器人，这种方案合法。"],
  hopeless: [
    "The robots can no longer end one to a cell. Undo a move.",
    "已经不可能做到每格一个机器人了。请撤销一步。",
  ],
  howToPlay: [
    "Move the robots in turn; choosing a robot's own cell makes it stay. They may share cells until the last step. On a keyboard: arrows and Space.",
    "轮流移动各个机器人，点它所在的格子就是原地不动。只要不是最后一步，几个机器人可以挤在同一格。键盘操作：方向键和空格。",
  ],
  watchOnly: (most: number) => [
    `Moving by hand is for boards of up to ${most} cells. On this one you can watch a random dance.`,
    `不超过 ${most} 格的棋盘才能手动移动。这个棋盘太大，只能观看随机舞蹈。`,
  ],
  dance: ["Watch a random dance", "观看随机舞蹈"],
  danceTitle: ["A random dance", "随机舞蹈"],
  aboutDance: [
    "This dance was drawn from all those that count, each equally likely.",
    "这段舞蹈是从所有合法方案中等概率抽取的。",
  ],
  byHand: ["Move by hand", "手动移动"],
  aboutTable: ["The number of dances of N steps.", "走 N 步的合法方案数。"],
});
