// The words that explain one cell's chance.
import { words } from "../../state/language";

export const story = words({
  choose: [
    "Choose any cell to see why it has its chance. Edit the position in Solve.",
    "点击任意格子，看看它的概率从何而来。局面可以在“求解”中修改。",
  ],
  title: (row: number, col: number, percent: string) => [
    `Row ${row + 1}, column ${col + 1}: ${percent}%`,
    `第 ${row + 1} 行第 ${col + 1} 列：${percent}%`,
  ],
  given: [
    "The position itself says what this cell is. Choose a hidden one.",
    "局面已经给出了这一格的状态。请选择未翻开的格子。",
  ],
  forcedMine: [
    "This cell is a mine. If it were safe, the lettered clues could not all be met.",
    "这一格一定是雷。假如它是安全的，标有字母的线索就无法同时满足。",
  ],
  forcedSafe: [
    "This cell is safe. If it were a mine, the lettered clues could not all be met.",
    "这一格一定安全。假如它是雷，标有字母的线索就无法同时满足。",
  ],
  irreducible: ["Every one of them is needed.", "其中每个线索都必不可少。"],
  byTotal: [
    "The clues alone leave this cell open. It is the total that settles it.",
    "只看线索还无法确定这一格，是总雷数确定了它。",
  ],
  region: (cells: number, clues: number) => [
    `Clues tie this cell to the outlined region (cells: ${cells}; clues: ${clues}). No clue links the region to any other.`,
    `线索把这一格与框出的区域连在一起（${cells} 个格子，${clues} 个线索）。这个区域与其他区域之间没有任何线索相连。`,
  ],
  free: [
    "No clue touches this cell, so it is a region by itself.",
    "没有线索与这一格相邻，所以它自成一个区域。",
  ],
  rest: (total: number, placed: number, regions: number, free: number) => [
    `Of the ${total} mines, ${placed} are placed before any counting, by flags or by one or two clues. Of the rest, those that this region does not take go to the other regions (${regions}) and to the cells that touch no clue (${free}). So each layout of the region counts once for every way to place the rest.`,
    `${total} 颗雷中，有 ${placed} 颗在计数之前就由旗子或一两个数字直接推出。其余的雷，除去本区域内的，要分给其他 ${regions} 个区域和 ${free} 个不挨着线索的格子。所以本区域的每种布法，都要乘上其余部分的布法数。`,
  ],
  noTotal: [
    "With no total, the rest of the board multiplies every layout of the region alike, and cancels.",
    "不限总雷数时，其余部分对本区域的每种布法都乘上同一个数，可以约去。",
  ],
  minesHere: ["Mines in the region", "区域内的雷数"],
  layouts: ["Its layouts", "区域的布法"],
  mined: ["With a mine here", "其中此格有雷"],
  ways: ["Ways for the rest", "其余部分的布法"],
  any: ["any", "不限"],
  sum: (mined: string, count: string) => [
    `Multiply by the last column and add up: ${mined} of all ${count} layouts have a mine here.`,
    `各行乘上最后一列再求和：全部 ${count} 种方案中，有 ${mined} 种此格有雷。`,
  ],
});
