import { words } from "../../state/language";

export const t = words({
  statement: ["Statement", "题面"],
  statementHint: [
    "Paste the statement from Luogu, Codeforces or AtCoder. Its name, samples and limits are filled in.",
    "把洛谷、Codeforces 或 AtCoder 的题面粘贴到这里，题目名称、样例和时空限制会自动填好。",
  ],
  reading: ["Reading the statement…", "正在读题面…"],
  samplesRead: (count: number) => [
    count === 1 ? "1 sample" : `${count} samples`,
    `${count} 组样例`,
  ],
  noSamples: ["No samples found", "没找到样例"],
  nameRead: (name: string) => [name, name],
  nameLacking: ["No name found", "没找到题目名称"],
  timeLimitRead: (value: string) => [`Time ${value} ms`, `时间限制 ${value} ms`],
  timeLimitLacking: ["No time limit found", "没找到时间限制"],
  memoryLimitRead: (value: string) => [`Memory ${value} MB`, `内存限制 ${value} MB`],
  memoryLimitLacking: ["No memory limit found", "没找到内存限制"],
  fileNameRead: (name: string) => [`${name}.in and ${name}.out`, `${name}.in 和 ${name}.out`],
  overruled: (said: string, used: string) => [
    `${said} (yours is kept: ${used})`,
    `${said}（仍用你填的：${used}）`,
  ],
  blank: ["blank", "空"],
  otherCases: (count: number) => [
    `Cases that are not from this statement also run: ${count}.`,
    `另有 ${count} 组数据不是来自这份题面，也会一起跑。`,
  ],
  movedOut: [
    "This is another problem's statement, so it opens as a new problem. The earlier one is unchanged.",
    "这是另一道题的题面，已为它新建了一道题。原来那道题没有改动。",
  ],
  checkSamples: [
    "The samples that were read are here. Mend them, or add more.",
    "读到的样例都在这里，可以修改，也可以再加。",
  ],

  steps: ["Next steps", "接下来"],
  next: (step: string) => [`Next: ${step}`, `下一步：${step}`],
  samples: ["Run the samples", "测样例"],
  samplesAbout: ["Does it print what the statement shows?", "先看看样例能不能过。"],
  solutionFirst: ["First paste your solution above.", "先把你的程序粘贴到上面。"],
  fullSize: ["Try full size", "测大数据"],
  fullSizeAbout: [
    "Give the input's ranges, and find overflow, crashes and slowness. No brute force is needed.",
    "填上数据范围，就能查出溢出、越界和超时，不用写暴力。",
  ],
  brute: ["Add a brute force", "写暴力对拍"],
  bruteAbout: [
    "With a slow but sure program to compare with, find the smallest input that yours gets wrong.",
    "有了暴力才能检查答案，并找出最小反例。",
  ],
});
