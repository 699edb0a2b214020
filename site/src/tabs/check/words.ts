import { words } from "../../state/language";

export const t = words({
  yourCode: ["Your solution, in Python 3", "你的程序（Python 3）"],
  run: ["Check my solution", "开始对拍"],
  starter: ["Starter", "代码模板"],
  wrongExample: ["A wrong solution to try", "试试一份错误代码"],
  openFile: ["Open a file", "打开文件"],
  keys: [
    "Ctrl+Enter runs the check. Tab indents; press Esc first to leave the editor.",
    "Ctrl+Enter 开始对拍。Tab 用于缩进；先按 Esc 再按 Tab 可以离开编辑器。",
  ],
  fromLink: [
    "This code came with the link. It has not been run, and will not be until you ask.",
    "这份代码来自链接。它还没有运行，只有你点击之后才会运行。",
  ],
  result: ["Result", "结果"],
  intro: [
    "Your program is run on the samples, on every small input, on random ones and at the limits. If it fails, you get the smallest input that breaks it.",
    "你的程序会依次运行样例、所有的小数据、随机数据和极限数据。一旦出错，就会给出让它出错的最小输入。",
  ],
  limits: (seconds: number) => [
    `Each test may take ${seconds} s rather than the judge's 1 s, because Python is about that much slower in a browser. The code runs on this device, cut off from other sites.`,
    `浏览器中的 Python 要慢好几倍，所以每个测试点限时 ${seconds} 秒，而不是评测的 1 秒。代码只在本机运行，无法访问其他网站。`,
  ],
  preparing: ["Preparing Python…", "正在准备 Python…"],
  testing: (ran: number, tests: number) => [
    `Testing ${ran} of ${tests}`,
    `正在测试 ${ran} / ${tests}`,
  ],
  shrinking: ["Shrinking the failing input…", "正在缩小出错的输入…"],
  studying: ["Looking for the cause…", "正在分析原因…"],
  smallest: ["Smallest failing input", "最小的出错输入"],
  failing: ["A failing input", "出错的输入"],
  expected: ["Expected", "正确输出"],
  actual: ["Your output", "你的输出"],
  nothing: ["(nothing)", "（没有输出）"],
  details: ["Error message", "错误信息"],
  explain: ["Explain this case", "讲解这组数据"],
  subtask: ["Subtask", "子任务"],
  points: ["Points", "得分"],
  otherLanguages: ["C++ and other languages", "C++ 及其他语言"],
  command: [
    "With the command line installed, this compiles and checks in one go:",
    "安装命令行工具后，一条命令即可编译并对拍：",
  ],
  orByHand: [
    "Or download the inputs, run your program on each, and drop the outputs here, loose or zipped. In their folder, one of these does it:",
    "也可以下载输入数据，用你的程序逐个运行，再把输出文件（或它们的 zip）拖到这里。在数据所在的文件夹里执行下面任意一条即可：",
  ],
  inputs: ["Download the inputs", "下载输入数据"],
  outputs: ["Judge my outputs", "评测我的输出"],
  packs: ["Test packs", "数据包"],
  packsAbout: [
    "Inputs with their answers. One seed always gives the same files.",
    "包含输入和答案。种子相同，文件就完全相同。",
  ],
  luogu: ["Luogu", "洛谷"],
  seed: ["Seed of the random tests", "随机数据的种子"],
});
