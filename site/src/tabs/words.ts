// Words of the Solve and Explain frames.
import { words } from "../state/language";

export const t = words({
  input: ["Judge's input", "输入数据"],
  solve: ["Solve", "求解"],
  openFile: ["Open a file", "打开文件"],
  presets: ["Examples", "示例"],
  statement: ["The puzzle", "题意"],
  answerModulo: (mod: string) => [`Judge's output (modulo ${mod})`, `答案（对 ${mod} 取模）`],
  answerExact: ["Judge's output, which is the exact count", "答案（即精确方案数）"],
  exact: ["Exact count", "精确方案数"],
  modulo: (mod: string) => [`Count modulo ${mod}`, `方案数对 ${mod} 取模`],
  ownModulus: ["Count with your modulus", "对自选模数取模"],
  modulus: ["Your own modulus", "自选模数"],
  noModulus: ["none: exact", "留空则不取模"],
  said: (label: string, value: string) => [`${label}: ${value}`, `${label}：${value}`],
  large: (length: number, head: string) => [
    `An input of ${length.toLocaleString("en")} characters is loaded, too long to edit here. It begins “${head}…”. Typing replaces it.`,
    `输入已载入，共 ${length.toLocaleString("en")} 个字符，开头是“${head}…”。数据太长，不能在这里编辑，一打字就会整个覆盖。`,
  ],
});
