import { words } from "../../state/language";

export const t = words({
  title: ["Mark a class", "批改全班"],
  intro: [
    "Drop the class's folder or zip here. Each student gets a score, their smallest failing input and its cause, and you see which mistake is commonest. Nothing is uploaded. Any of these layouts will do:",
    "把全班的文件夹或 zip 拖到这里，就能得到每个人的分数、最小反例和错因，还能看出哪种错误最多。文件不会上传。下面几种放法都行：",
  ],
  layouts: (name: string) => [
    `NAME/${name}/${name}.cpp NAME/${name}.cpp NAME.cpp`,
    `姓名/${name}/${name}.cpp 姓名/${name}.cpp 姓名.cpp`,
  ],
  limits: [
    "Up to 1,000 students and 20,000 files, with 64 MB of zips and sources, unpacked too. The marks last until you close or reload the page, so save them.",
    "最多 1000 人、20000 个文件；压缩包和源程序合计不超过 64 MB（解压后的也算）。成绩在关闭或刷新页面后就没有了，记得导出。",
  ],
  folder: ["Choose a folder", "选择文件夹"],
  files: ["Choose a zip or files", "选择 zip 或文件"],
  fileNamed: ["File name", "题目英文名"],
  strict: [
    "Judge as NOIP does: real files and C++14. A wrong file name or freopen scores 0",
    "按 NOIP 规则评测：真实文件读写、C++14，文件名或 freopen 不对记 0 分",
  ],
  reading: ["Reading the files and making the tests…", "正在读文件、准备数据…"],
  marked: (done: number, total: number) => [
    `Marked ${done} of ${total}`,
    `已评 ${done} / ${total} 人`,
  ],
  resume: (count: number) => [`Mark the other ${count}`, `接着评剩下的 ${count} 人`],
  markAll: ["Mark everyone again", "全部重测"],
  addLate: ["Add late entries", "补交"],
  oldMarks: [
    "The tests, the problem or its file name have changed since these marks were given.",
    "评完之后，数据、题目或英文名又改过了，下面还是原来的成绩。",
  ],
  markAgain: ["Mark again, alone", "单独重测"],
  scores: ["Scores", "成绩"],
  howToRead: ["A heading sorts, and a name shows why.", "点表头排序，点姓名看错因。"],
  csv: ["CSV for Excel", "Excel 表格（CSV）"],
  report: ["Report to print", "成绩单（HTML）"],
  fileName: (title: string) => [`${title} marks`.trim(), `${title}成绩单`],
  student: ["Student", "姓名"],
  score: ["Score", "得分"],
  verdict: ["Verdict", "结果"],
  milliseconds: ["ms", "用时 ms"],
  megabytes: ["MB", "内存 MB"],
  tests: ["The tests that are scored", "各测试点"],
  groups: ["What went wrong", "错因归类"],
  students: (count: number) => [count === 1 ? "1 student" : `${count} students`, `${count} 人`],
  printed: ["Printed", "实际输出"],
  copyLink: ["Copy a link for the student", "复制给学生的链接"],
  open: ["Open the code and its counterexample", "打开代码和反例"],
});
