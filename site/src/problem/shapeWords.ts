import { words } from "../state/language";

/** The crib. Each form's meaning is the word of the same name. */
export const FORMS = {
  numbers: "n 1..2e5, k 1..n-1",
  array: "a[n] -1e9..1e9",
  arrayOptions: "a[n] 1..1e9 distinct sorted",
  string: "s string n a-z",
  anyString: "s string 1..100 01",
  permutation: "p permutation n",
  grid: "grid n m .#",
  tree: "tree n, w 1..1e9",
  parents: "p parents n",
  graph: "graph n m connected",
  repeat: "repeat q:\n    l 1..n, r l..n",
  choice: 'one of:\n    1, x 1..n\n    "ask", y 1..n',
  sum: "sum n <= 2e5",
  condition: "n*m <= 1e6",
};

export const t = words({
  shape: ["Shape", "输入格式"],
  about: [
    "Give the statement's own ranges. Tiny inputs for the brute force are made from them, and full-size ones.",
    "范围照题面写就行：对拍用的小数据和极限数据都会自动生成。",
  ],
  invitation: [
    "There is no need to write a generator. Describe the input in a few lines, and tests are made from that.",
    "不想写数据生成器？用几行描述输入格式，就能自动造数据。",
  ],
  propose: ["Propose from the samples", "从样例推测格式"],
  showExamples: ["Show examples", "看看生成的数据"],
  example: (number: number) => [`Example ${number}`, `数据 ${number}`],
  editAsCode: ["Edit as code", "转成代码"],
  backToShape: ["Back to the shape", "改回输入格式"],
  fits: (count: number) => [
    count === 1 ? "The shape fits the sample." : `The shape fits all ${count} samples.`,
    `输入格式与 ${count} 组样例相符。`,
  ],
  unchecked: [
    "The shape can be used. There is no sample with an answer to check it against.",
    "输入格式可以使用。还没有带答案的样例，所以没有核对。",
  ],
  onlySmall: (why: string) => [`It cannot be made at full size. ${why}`, `造不了极限数据。${why}`],

  forms: ["The forms", "写法速查"],
  numbers: [
    "Numbers on one line. A range may use earlier ones.",
    "同一行的几个数，范围里可以用前面的数",
  ],
  array: ["n numbers on one line.", "一行 n 个数"],
  arrayOptions: ["All different, in rising order, or both.", "互不相同、从小到大，可以只写一个"],
  string: ["n letters.", "长为 n 的字符串"],
  anyString: ["A string whose length is not given.", "不给出长度的字符串"],
  permutation: ["1 to n, in any order.", "1 到 n 的排列"],
  grid: ["n rows of m letters.", "n 行 m 列的字符矩阵"],
  tree: ["n − 1 edges. The weight is optional.", "n − 1 条边的树，边权可以不写"],
  parents: ["An earlier node for each of 2 to n.", "2 到 n 号点的父亲，编号比自己小"],
  graph: [
    "m edges. Other words: directed, acyclic, rooted, loops, multi.",
    "m 条边的连通图。还可以写 directed（有向）、acyclic（无环）、rooted（1 号点可达）、loops（自环）、multi（重边）",
  ],
  repeat: ["The indented lines, q times.", "缩进的行重复 q 次"],
  choice: ["Any one of the indented lines.", "缩进的行任选一种，用于多种操作"],
  sum: ["A bound on the total over a repeat.", "多组数据中 n 的总和"],
  condition: ["Any other bound.", "其他限制"],
});
