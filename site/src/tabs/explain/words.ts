import { words } from "../../state/language";

export const t = words({
  chapters: ["Chapters", "章节"],
  yourAnswer: ["Answer to your input", "你这组数据的答案"],
  recap: ["Your input to the last problem gave", "回顾：刚才那道题，你的数据答案是"],
  withhold: ["Hide each result until the next press", "先遮住结果，再按一下才揭晓"],
  copyLatex: ["Copy this step's formulas as LaTeX", "复制这一步公式的 LaTeX 代码"],
  copyMarkdown: ["Copy the whole explanation as Markdown", "把整篇讲解复制为 Markdown"],
  saveMarkdown: ["Save the Markdown and its figures as a zip", "把 Markdown 和插图存为 zip"],
  skipped: (count: number) => [
    `${count.toLocaleString("en")} steps of the same kind are left out.`,
    `中间 ${count.toLocaleString("en")} 步同理，从略。`,
  ],
  reads: ["read", "用到的"],
  writes: ["written", "算出的"],
  state: ["State", "状态"],
  transition: ["Transition", "转移"],
  boundary: ["Boundary", "边界"],
  answer: ["Answer", "答案"],
  complexity: ["Complexity", "复杂度"],
  runInCheck: ["Run in Check", "拿去对拍"],
  openInOwn: ["Open in Your problem", "在自定义题目中打开"],
  smallest: ["Smallest failing input", "最小反例"],
  right: ["Right answer", "正确答案"],
  printed: ["It prints", "错解输出"],
  shows: (input: string, right: string, printed: string) => [
    `On “${input}” it prints “${printed}”, not “${right}”.`,
    `输入“${input}”时，它输出“${printed}”，而答案是“${right}”。`,
  ],
});

/** The chapters that every explanation ends with. */
export const closingTitles = {
  program: ["The program", "参考代码"],
  pitfalls: ["Usual mistakes", "常见错误"],
  next: ["Try next", "下一题"],
} as const;
