import { words } from "../state/language";

export const t = words({
  puzzles: ["Puzzles", "题目"],
  views: ["Views", "视图"],
  solve: ["Solve", "求解"],
  play: ["Play", "试玩"],
  explain: ["Explain", "讲解"],
  explore: ["Explore", "打表"],
  check: ["Check", "对拍"],
  otherLanguage: ["中文", "English"],
  theme: ["Switch between light and dark", "切换浅色或深色"],
  loading: (percent: number) => [`Loading Python ${percent}%`, `正在加载 Python ${percent}%`],
  starting: ["Starting Python…", "正在启动 Python…"],
  working: ["Working…", "计算中…"],
  share: ["Share", "分享"],
  link: ["Link to this view", "当前内容的链接"],
  code: ["Code that any copy of gridcount can open", "分享码（任何一份 gridcount 都能打开）"],
  longLink: (length: number) => [
    `This is ${length.toLocaleString("en")} characters long, and chat apps may cut it. Send it as a file, or check that it arrives whole.`,
    `它有 ${length.toLocaleString("en")} 个字符，聊天软件可能会截断。请作为文件发送，或确认对方收到的是完整的。`,
  ],
  pasteCode: ["Open a link or code that you were sent", "打开别人发来的链接或分享码"],
  open: ["Open", "打开"],
  close: ["Close", "关闭"],
  home: ["Go to the puzzles", "回到题目"],
  outdated: [
    "A new version is ready. Your work is kept when you reload.",
    "新版本已就绪。刷新页面不会丢失你的内容。",
  ],
  reload: ["Reload", "刷新"],
  unsaved: [
    "This browser is not saving your work, as its storage is blocked or full. The address bar still holds this view.",
    "浏览器的存储被禁用或已满，你的内容不会被保存。地址栏里仍保留着当前内容。",
  ],
  local: ["Everything is computed in your browser.", "所有计算都在你的浏览器中完成。"],
  offline: ["Download for offline use", "下载离线版"],
  licences: ["Licences", "许可证"],
});
