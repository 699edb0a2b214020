// Words of the Solve and Explain frames.
import { words } from "../state/language";

export const t = words({
  input: ["Judge's input", "输入数据"],
  solve: ["Solve", "求解"],
  openFile: ["Open a file", "打开文件"],
  presets: ["Examples", "示例"],
  statement: ["The puzzle", "题意"],
  answer: ["Judge's output", "评测输出"],
  answerModulo: (mod: string) => [`Judge's output (modulo ${mod})`, `评测输出（对 ${mod} 取模）`],
  answerExact: ["Judge's output, which is the exact count", "评测输出（即精确的方案数）"],
  exact: ["Exact count", "精确方案数"],
  modulo: (mod: string) => [`Count modulo ${mod}`, `方案数对 ${mod} 取模`],
  ownModulus: ["Count with your modulus", "按你的模数取模"],
  modulus: ["Your own modulus", "自选模数"],
  noModulus: ["none: exact", "留空即精确值"],
  said: (label: string, value: string) => [`${label}: ${value}`, `${label}：${value}`],
  large: (length: number, head: string) => [
    `An input of ${length.toLocaleString("en")} characters is loaded, too long to edit here. It begins “${head}…”. Typing replaces it.`,
    `已载入 ${length.toLocaleString("en")} 个字符的输入，太长而无法在此编辑。开头是“${head}…”。继续输入会替换它。`,
  ],
  chapters: ["Chapters", "章节"],
});
