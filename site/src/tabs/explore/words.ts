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
    "Remainders have no growth or ratios to show. Clear the modulus to see them.",
    "余数没有增长趋势和比值可看。清空模数即可看到。",
  ],
  recurrence: ["Shortest linear recurrence", "最短线性递推"],
  caveat: [
    "It is a pattern in the exact counts, so it holds under any modulus. It is evidence, not a proof.",
    "这是精确方案数的规律，因此对任何模数都成立。它只是验证，不是证明。",
  ],
  export: ["Export", "导出"],
  format: ["Format", "格式"],
  cpp: ["C++ array", "C++ 数组"],
  python: ["Python list", "Python 列表"],
});
