import { words } from "../../state/language";

export const t = words({
  range: (name: string) => [`Range of ${name}`, `${name} 的范围`],
  table: ["Table of values", "打表"],
  count: ["Count", "方案数"],
  ratios: ["Show ratios of neighbours", "显示相邻两项之比"],
  help: [
    "Choose a heading to study its row or column. Choose a value to open that case in Solve.",
    "点击表头，给这一行或这一列找规律；点击数值，到“求解”里看这组数据。",
  ],
  helpColumns: [
    "Choose a column's heading to study it. Choose a value to open that case in Solve.",
    "点击表头，给这一列找规律；点击数值，到“求解”里看这组数据。",
  ],
  growth: (line: string) => [`Growth: ${line}`, `增长曲线：${line}`],
  plot: [
    "The values on a logarithmic scale. A straight line is a constant ratio.",
    "纵轴是对数刻度，图像呈直线就说明是等比数列。",
  ],
  zeros: ["Zeros are the hollow marks on the axis.", "横轴上的空心点表示 0。"],
  noPlot: [
    "Only exact values from 0 up are plotted: remainders have no growth or ratios to show.",
    "只对非负的精确值画图：取模之后看不出增长趋势，比值也没有意义。",
  ],
  diagonal: ["The diagonal, n = m", "对角线 n = m"],
  lawOf: (line: string) => [`Law: ${line}`, `规律（${line}）`],
  noTerms: ["This line has no values yet.", "这里还没有数值。"],
  closedForm: ["In closed form:", "通项公式："],
  next: ["It would go on:", "按此规律，接下来是："],
  caveat: [
    "It fits the terms shown. That is evidence, not a proof, and the law may change further on.",
    "现有的各项都对得上，但验证不等于证明，再往后规律仍可能变。",
  ],
  tableCaveat: [
    "It fits the cells shown. That is evidence, not a proof, and the law may change further on.",
    "表里的各格都对得上，但验证不等于证明，表外的规律仍可能变。",
  ],
  wholeLaw: ["Law of the whole table", "整张表的规律"],
  read: ["What was read", "读到的数据"],
  wholeTable: ["The whole table", "整张表"],
  fixed: ["fixed the law", "用来推出规律"],
  confirmed: ["confirmed it", "验证通过"],
  given: ["taken as it is", "直接取自表中"],
  breaking: ["breaks it", "对不上"],
  program: ["A program for it", "生成程序"],
  use: ["Stress-test it", "拿去对拍"],
  pastAWord: [
    "Its numbers do not fit a long long. Choose a modulus, or Python.",
    "这里的数会爆 long long。请指定模数，或者改用 Python。",
  ],
  export: ["Export", "导出"],
  format: ["Format", "格式"],
  cpp: ["C++ array", "C++ 数组"],
  python: ["Python list", "Python 列表"],
});
