// Words that several views share.
import { words } from "../state/language";

function sizeOf(bytes: number): string {
  return bytes < 1e6 ? `${Math.ceil(bytes / 1e3)} KB` : `${(bytes / 1e6).toFixed(1)} MB`;
}

export const t = words({
  copy: ["Copy", "复制"],
  copied: ["Copied.", "已复制。"],
  folderRefused: [
    "The browser would not open that folder. Choose it with the button instead.",
    "浏览器打不开这个文件夹，请点按钮来选。",
  ],
  copyRefused: [
    "The browser would not copy. Select the text and copy it yourself, or download it.",
    "浏览器不允许自动复制。请选中文字手动复制，或者直接下载。",
  ],
  download: ["Download", "下载"],
  digits: (count: number) => [
    `${count.toLocaleString("en")} digits`,
    `共 ${count.toLocaleString("en")} 位`,
  ],
  lines: (count: number) => [
    `${count.toLocaleString("en")} lines`,
    `共 ${count.toLocaleString("en")} 行`,
  ],
  dropSize: (count: number, bytes: number) => [
    `${count} ${count === 1 ? "file" : "files"}, ${sizeOf(bytes)}`,
    `${count} 个文件，${sizeOf(bytes)}`,
  ],
  previous: ["Previous", "上一个"],
  next: ["Next", "下一个"],
  page: (page: number, pages: number) => [
    `Page ${page} of ${pages}`,
    `第 ${page} 页，共 ${pages} 页`,
  ],
  back: ["Back one step", "上一步"],
  forward: ["Forward one step", "下一步"],
  play: ["Play", "播放"],
  pause: ["Pause", "暂停"],
  step: ["Step", "步骤"],
  undo: ["Undo", "撤销"],
  redo: ["Redo", "重做"],
  reset: ["Reset", "重置"],
  retry: ["Try again", "重试"],
  stop: ["Stop", "停止"],
  rows: ["Rows", "行数"],
  columns: ["Columns", "列数"],
  waiting: ["Waiting for Python…", "正在等待 Python…"],
  nothingToShow: ["Nothing to show yet.", "暂无内容。"],
  range: (min: number, max: number) => [`From ${min} to ${max}`, `范围是 ${min} 到 ${max}`],
  scrolls: (cols: number) => [
    `← Scroll sideways for all ${cols} columns →`,
    `← 左右滑动，共 ${cols} 列 →`,
  ],
  at: (row: number, col: number, what: string) => [
    `Row ${row + 1}, column ${col + 1}: ${what}`,
    `第 ${row + 1} 行第 ${col + 1} 列：${what}`,
  ],
});
