import { words } from "../state/language";

export const t = words({
  name: ["Your problem", "自定义题目"],
  source: ["in C++, C or Python", "支持 C++、C、Python"],
  problemName: ["Name", "题目名称"],
  statement: ["Statement", "题意"],
  statementHint: ["The statement, or any notes", "题意或备注"],
  another: ["Another problem", "换一道题"],
  choose: ["Choose…", "请选择…"],
  newProblem: ["A new, empty problem", "新建空白题目"],
  mine: (name: string) => [`Mine: ${name}`, `我的：${name}`],
  example: (name: string) => [`Example: ${name}`, `示例：${name}`],
  save: ["Save to my problems", "存入我的题目"],
  saved: ["Saved. It is listed under “Another problem”.", "已保存，可以在“换一道题”里找到。"],
  savedOver: [
    "Saved over the problem of that name. The old one is in Earlier work.",
    "已覆盖同名的题目，原来那份在“历史记录”里。",
  ],
  needsName: ["Give the problem a name first.", "请先给题目起个名字。"],
  noRoom: [
    "The browser's storage is full or blocked. Download the problem instead.",
    "浏览器存储已满或被禁用，请把题目下载下来保存。",
  ],
  unsave: ["Remove from my problems", "从我的题目中移除"],
  unsaved: ["Removed. A copy is in Earlier work.", "已移除，“历史记录”里留有一份。"],
  openProblem: ["Open", "打开"],

  programs: ["Programs", "程序"],
  solution: ["Solution", "待测程序"],
  brute: ["Brute force", "暴力"],
  generator: ["Generator", "数据生成器"],
  solutionAbout: ["The program that you mean to submit.", "你准备提交的程序。"],
  bruteAbout: [
    "Slow but plainly right. It gets five times the solution's time.",
    "慢一点没关系，但要保证正确。时限是待测程序的五倍。",
  ],
  generatorAbout: [
    "Prints one small input. Use rand(), mt19937 or Python's random as usual; any seeding is taken care of. The seed is also its first argument.",
    "输出一组小数据。照常使用 rand()、mt19937 或 Python 的 random 即可，不必操心随机种子；种子也会作为第一个命令行参数传入。",
  ],
  run: ["Stress-test", "开始对拍"],
  intro: [
    "The generator makes inputs, and the solution must agree with the brute force on each. The first input that it fails is then shrunk, and stays valid as it does.",
    "生成器不断造数据，逐组比较待测程序和暴力的输出。找到反例后会自动缩小，缩小后的数据依然合法。",
  ],
  building: ["Getting the programs ready…", "正在编译和准备程序…"],
  testing: (done: number, total: number, distinct: number) => [
    `Test ${done} of ${total}; ${distinct} different inputs`,
    `第 ${done} / ${total} 组，不重复的 ${distinct} 组`,
  ],
  soFar: (distinct: number) => [
    `No failure so far. Different inputs tried: ${distinct}.`,
    `已试过 ${distinct} 组不同的数据，暂未发现错误。`,
  ],
  smallest: ["Smallest found", "找到的最小反例"],
  at: (line: number, column: number) => [
    `Line ${line}, column ${column}`,
    `第 ${line} 行第 ${column} 列`,
  ],
  itsInput: ["Its input", "当时的输入"],
  itsOutput: ["Its output", "当时的输出"],
  seed: ["Seed", "随机种子"],
  tests: ["Tests", "数据组数"],
  compare: ["Compare", "比较方式"],
  byLines: ["As judges do", "忽略行末空格"],
  byTokens: ["Word by word", "忽略所有空白"],
  withTolerance: ["Within a tolerance", "允许误差"],
  tolerance: ["Tolerance", "误差"],

  cases: ["Cases that run first", "先跑的数据"],
  casesAbout: [
    "Samples, and failures that were found. A sample's output also checks the brute force.",
    "样例和之前拍出的反例。样例填了输出的话，还会顺便检验暴力。",
  ],
  caseInput: (number: number) => [`Input ${number}`, `输入 ${number}`],
  caseOutput: ["Output", "输出"],
  optional: ["optional", "可不填"],
  addCase: ["Add a sample", "添加样例"],
  removeCase: (number: number) => [`Remove case ${number}`, `删除第 ${number} 组`],

  pack: ["Test pack", "导出数据包"],
  packAbout: [
    "A zip of .in and .out files: the cases above, and then the generator's, answered by the brute force.",
    "把上面的数据和生成器造的数据交给暴力求解，打包成 .in 和 .out 文件。",
  ],
  makePack: ["Make a pack", "生成数据包"],
  packing: (done: number, total: number) => [
    `Test ${done} of ${total}`,
    `第 ${done} / ${total} 组`,
  ],
  packed: (count: number) => [
    `Different tests in the pack: ${count}.`,
    `数据包里共有 ${count} 组不同的数据。`,
  ],

  ranges: ["What to tabulate", "打表范围"],
  tabulateIntro: [
    "The program runs once for each cell, small inputs first, and must print one whole number. Once a cell is out of time, larger ones are skipped.",
    "从小到大，每格跑一次程序，程序只能输出一个整数。某一格超时后，更大的就不跑了。",
  ],
  none: ["none", "可不填"],
  exact: ["none: exact", "不取模"],
  printsModulo: ["It prints modulo", "输出的模数"],
  template: ["The input, with {n} and {m} for the numbers", "输入模板（用 {n} 和 {m} 代表两个数）"],
  tabulate: ["Tabulate", "开始打表"],
  filling: (done: number, total: number) => [
    `Cell ${done} of ${total}`,
    `第 ${done} / ${total} 格`,
  ],
  oldTable: [
    "The program or the ranges have changed since the table below was made.",
    "下面的表是之前打的，程序或范围在那之后改过。",
  ],
  tableHelp: [
    "Choose a heading to guess the law of its values. A dash marks a cell that was skipped.",
    "点击表头，给这一行或这一列找规律。“–”表示跳过的格子。",
  ],
  value: ["Output", "输出"],
  tooSlow: ["too slow", "超时"],
  failed: ["failed", "出错"],

  terms: ["Terms", "数列"],
  first: ["First index", "首项下标"],
  termsModulo: ["They are modulo", "数列的模数"],
  guessAbout: [
    "Paste a list, an array or two columns. It looks for polynomials, polynomials that depend on n modulo a small number, linear recurrences, and recurrences with polynomial coefficients. Each may start late.",
    "可以粘贴一串数、一个数组或两列数据。会依次尝试多项式、按 n 的余数分类的多项式、线性递推和整式递推，开头几项不符合也能找到。",
  ],
  noTerms: [
    "Type or paste the first terms, such as 1, 1, 2, 3, 5, 8, 13, 21.",
    "输入或粘贴数列的前几项，比如 1, 1, 2, 3, 5, 8, 13, 21。",
  ],
  law: ["Law", "规律"],
  termsRead: (count: number, first: string) => [
    `Terms read: ${count}, starting with a(${first}).`,
    `从 a(${first}) 开始，共读到 ${count} 项。`,
  ],
  programModulus: ["Its modulus", "程序的模数"],
  asTheTerms: ["as the terms", "与数列相同"],

  testData: ["Tests", "测试数据"],
  madeTests: [
    "The class is marked on this problem's kept cases and on tests from its generator and brute force. Or drop your own .in files here, each with its .out or .ans.",
    "默认用这道题保存的数据，加上生成器和暴力程序造的数据来评。也可以把自己的 .in 和对应的 .out 或 .ans 拖到这里。",
  ],
  givenTests: (count: number) => [
    `The class is marked on the tests that you gave: ${count}.`,
    `用你给的 ${count} 个测试点来评。`,
  ],
  testsFolder: ["A folder of tests", "数据文件夹"],
  testsFiles: ["A zip or files", "zip 或文件"],
  useGenerator: ["Use the generator", "改用生成器"],
});
