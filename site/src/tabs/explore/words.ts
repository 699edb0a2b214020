import { words } from "../../state/language";

export const t = words({
  range: (name: string) => [`Range of ${name}`, `${name} 的范围`],
  table: ["Table of values", "打表"],
  count: ["Count", "方案数"],
  ratios: ["Show ratios of neighbours", "显示相邻两项之比"],
  help: [
    "Choose a heading to study its row or column. Choose a value to open that case in Solve.",
    "点击表头可以研究这一行或这一列；点击数值可以在“求解”中打开对应的输入。",
  ],
  helpColumns: [
    "Choose a column's heading to study it. Choose a value to open that case in Solve.",
    "点击列的表头可以研究这一列；点击数值可以在“求解”中打开对应的输入。",
  ],
  growth: (line: string) => [`Growth: ${line}`, `增长曲线：${line}`],
  plot: [
    "The values on a logarithmic scale. A straight line is a constant ratio.",
    "纵轴为对数刻度。直线说明相邻两项之比不变。",
  ],
  zeros: ["Zeros are the hollow marks on the axis.", "横轴上的空心点表示 0。"],
  noPlot: [
    "Only exact values from 0 up are plotted: remainders have no growth or ratios to show.",
    "只有非负的精确值才画图：余数没有增长趋势和比值可看。",
  ],
  diagonal: ["The diagonal, n = m", "对角线 n = m"],
  lawOf: (line: string) => [`Law: ${line}`, `规律：${line}`],
  noTerms: ["This line has no values yet.", "这里还没有数值。"],
  closedForm: ["In closed form:", "通项公式："],
  next: ["It would go on:", "按此规律，接下来是："],
  caveat: [
    "It fits the terms shown. That is evidence, not a proof, and the law may change further on.",
    "它符合现有的各项，但这只是验证，不是证明；再往后规律仍可能改变。",
  ],
  program: ["A program for it", "生成程序"],
  use: ["Stress-test it", "拿去对拍"],
  pastAWord: [
    "Its numbers do not fit a long long. Choose a modulus, or Python.",
    "其中的数超出了 long long。请指定模数，或者改用 Python。",
  ],
  export: ["Export", "导出"],
  format: ["Format", "格式"],
  cpp: ["C++ array", "C++ 数组"],
  python: ["Python list", "Python 列表"],
});
