// The words that explain one cell's chance.
import { words } from "../../state/language";

export const story = words({
  choose: [
    "Choose any cell to see why it has its chance. Edit the position in Solve.",
    "点击任意格子，看看它的概率是怎么算出来的。要改局面，请到“求解”。",
  ],
  title: (row: number, col: number, percent: string) => [
    `Row ${row + 1}, column ${col + 1}: ${percent}%`,
    `第 ${row + 1} 行第 ${col + 1} 列：${percent}%`,
  ],
  given: [
    "The position itself says what this cell is. Choose a hidden one.",
    "这一格是已知的，请选一个未翻开的格子。",
  ],
  forcedMine: [
    "This cell is a mine. If it were safe, the lettered clues could not all be met.",
    "这一格一定是雷。假设它不是雷，标了字母的数字就无法同时满足。",
  ],
  forcedSafe: [
    "This cell is safe. If it were a mine, the lettered clues could not all be met.",
    "这一格一定安全。假设它是雷，标了字母的数字就无法同时满足。",
  ],
  irreducible: ["Every one of them is needed.", "这些数字少一个都推不出来。"],
  byTotal: [
    "The clues alone leave this cell open. It is the total that settles it.",
    "光看数字定不了这一格，要结合总雷数才能确定。",
  ],
  region: (cells: number, clues: number) => [
    `Clues tie this cell to the outlined region (cells: ${cells}; clues: ${clues}). No clue links the region to any other.`,
    `这一格和框出的区域通过数字互相牵连（共 ${cells} 个格子、${clues} 个数字）。这个区域和其他区域没有公共的数字。`,
  ],
  free: [
    "No clue touches this cell, so it is a region by itself.",
    "这一格周围没有数字，自成一个区域。",
  ],
  rest: (total: number, placed: number, regions: number, free: number) => [
    `Of the ${total} mines, ${placed} are placed before any counting, by flags or by one or two clues. Of the rest, those that this region does not take go to the other regions (${regions}) and to the cells that touch no clue (${free}). So each layout of the region counts once for every way to place the rest.`,
    `${total} 颗雷中，有 ${placed} 颗不用计数，靠旗子或一两个数字就能直接确定。其余的雷，除去本区域内的，要分给其他 ${regions} 个区域和 ${free} 个不挨着数字的格子。所以本区域的每种摆法，都要乘上其余部分的摆法数。`,
  ],
  noTotal: [
    "With no total, the rest of the board multiplies every layout of the region alike, and cancels.",
    "不限总雷数时，本区域的每种摆法乘的都是同一个数（其余部分的摆法数），可以约掉。",
  ],
  minesHere: ["Mines in the region", "区域内的雷数"],
  layouts: ["Its layouts", "区域的摆法"],
  mined: ["With a mine here", "其中此格有雷"],
  ways: ["Ways for the rest", "其余部分的摆法"],
  any: ["any", "不限"],
  sum: (mined: string, count: string) => [
    `Multiply by the last column and add up: ${mined} of all ${count} layouts have a mine here.`,
    `每行乘上最后一列再求和：总共 ${count} 种摆法，其中 ${mined} 种这一格有雷。`,
  ],
});
