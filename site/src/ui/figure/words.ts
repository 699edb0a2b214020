import { words } from "../../state/language";

export const t = words({
  saveAs: (format: string) => [`Save the figure as ${format}`, `把图存为 ${format}`],
  copy: ["Copy the figure", "复制图片"],
  copyRefused: [
    "The browser would not copy a picture. Save it as PNG instead.",
    "浏览器不让复制图片，请改存为 PNG。",
  ],
  noPng: [
    "The browser could not make a PNG this large. Save it as SVG instead.",
    "图太大，浏览器生成不了 PNG，请改存为 SVG。",
  ],
  present: ["Present", "投屏"],
  leave: ["Stop presenting (Esc)", "退出投屏（Esc）"],
});
