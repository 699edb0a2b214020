// What can go wrong outside Python, in the same shape as Python's errors.
import type { Trouble } from "./protocol";

const trouble = (code: string, en: string, zh: string): Trouble => ({ code, message: { en, zh } });

export const troubles = {
  stopped: trouble("stopped", "Stopped.", "已停止。"),
  late: trouble("late", "It took too long.", "超时了。"),
  noCompiler: (url: string) =>
    trouble(
      "no_compiler",
      `This small offline file runs only Python. For C and C++, use gridcount-full.html: get it from the foot of the hosted page${url && ` (${url})`}, or from whoever gave you this file.`,
      `精简离线版只能运行 Python。C 和 C++ 请用 gridcount-full.html：可以在网页版${url && `（${url}）`}的底部下载，也可以找发你文件的人要。`,
    ),
  tooOld: trouble(
    "too_old",
    "This browser is too old to run Python. Use a current Chrome, Edge, Firefox or Safari.",
    "浏览器版本太低，运行不了 Python。请换用最新版的 Chrome、Edge、Firefox 或 Safari。",
  ),
  needsServer: trouble(
    "needs_server",
    "This copy of the page needs a web server. To work from a file, open gridcount.html instead.",
    "这个页面要放在 Web 服务器上才能用。想双击直接用，请打开 gridcount.html。",
  ),
  unreachable: (file: string) =>
    trouble(
      "unreachable",
      `${file} could not be downloaded. Check the connection.`,
      `无法下载 ${file}。请检查网络连接。`,
    ),
  missing: (file: string, status: number) =>
    trouble(
      "missing",
      `The host has no ${file} (HTTP ${status}). If the site was just updated, reload the page.`,
      `服务器上没有 ${file}（HTTP ${status}）。如果网站刚刚更新过，请刷新页面。`,
    ),
  stalled: (file: string) =>
    trouble("stalled", `The download of ${file} stalled.`, `${file} 下载卡住了。`),
  damaged: (file: string) =>
    trouble("damaged", `${file} is cut short or damaged.`, `${file} 不完整或已损坏。`),
  updated: trouble(
    "updated",
    "The site has been updated. Reload the page, and try again.",
    "网站已经更新。请刷新页面后重试。",
  ),
  slowBoot: trouble("slow_boot", "Python did not finish starting.", "Python 启动超时。"),
  crashed: (detail: string) =>
    trouble(
      "crashed",
      `Something went wrong inside gridcount: ${detail}`,
      `gridcount 内部出错：${detail}`,
    ),
  unreadable: (file: string) =>
    trouble("unreadable", `${file} could not be read.`, `无法读取 ${file}。`),
  lostFiles: (name: string) =>
    trouble(
      "lost_files",
      `The browser no longer has the files of “${name}”. Remove it, and drop them again.`,
      `浏览器里已经没有“${name}”的文件了。请先移除，再重新拖进来。`,
    ),
  badLink: trouble(
    "bad_link",
    "This link is cut short or altered, so it was not opened. Ask for it again, and copy all of it.",
    "链接不完整或被改过，打不开。请让对方重发一次，注意复制完整。",
  ),
  nothingPasted: trouble(
    "nothing_pasted",
    "Paste a link or a share code into the field first.",
    "请先把链接或分享码粘贴到输入框里。",
  ),
  noLink: trouble(
    "no_link",
    "There is no link or share code in that text. One has a part such as #/fill/solve/v1….",
    "这段文字里没有链接或分享码，它们都带有形如 #/fill/solve/v1… 的一段。",
  ),
  newerLink: trouble(
    "newer_link",
    "This link was made by a newer gridcount. Open it in an up-to-date copy.",
    "这个链接是新版 gridcount 生成的，请用最新版打开。",
  ),
  hugeLink: (megabytes: number) =>
    trouble(
      "huge_link",
      `This link unpacks to more than the limit of ${megabytes} MB, so it was not opened.`,
      `链接的内容解压后超过 ${megabytes} MB 的上限，打不开。`,
    ),
};

export class Failure extends Error {
  constructor(readonly trouble: Trouble) {
    super(trouble.message.en);
  }
}

/** `work`, unless `signal` aborts first. The work itself is not ended by this. */
export function unlessStopped<T>(work: Promise<T>, signal: AbortSignal): Promise<T> {
  return new Promise((resolve, reject) => {
    const stop = () => reject(new Failure(troubles.stopped));
    if (signal.aborted) stop();
    signal.addEventListener("abort", stop);
    work.then(resolve, reject).finally(() => signal.removeEventListener("abort", stop));
  });
}

export function troubleOf(error: unknown): Trouble {
  if (error instanceof Failure) return error.trouble;
  const text = error instanceof Error ? error.message : String(error);
  // A Python traceback ends with the line that matters.
  return troubles.crashed(text.trim().split("\n").pop() ?? "");
}
