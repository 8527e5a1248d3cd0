// The words of the page around the element.

import { isChinese } from "../element/messages/index.js";

const en = {
  title: "Bullseye Sudoku",
  menu: "Page",
  more: "Menu",
  otherLanguage: "中文",
  theme: "Theme",
  themes: { auto: "Auto theme", light: "Light", dark: "Dark" },
  share: "Link",
  embed: "Embed",
  print: "Print",
  saved: "My grids",
  close: "Close",
  copy: "Copy",
  copied: "Copied.",
  copyByHand: "Select the text and copy it.",
  link: "A link to this grid",
  script: "With a script",
  frame: "In a frame, for sites that forbid scripts",
  printThis: "Print this grid",
  printNew: "Print six new ones",
  printHelp: "The answers come on a separate page. New puzzles have the level that you choose.",
  puzzles: "Puzzles",
  answers: "Answers",
  nothingSaved: "Your latest grid, and all that you have worked on, are kept here, in this browser.",
  progress: (clues: number, entries: number): string => `Clues: ${clues}. Your entries: ${entries}.`,
  open: "Open",
  older: "Older grids",
  remove: "Delete",
  confirmRemove: "Delete this grid and your work on it?",
  hostFirst: "This page is a file on your disk. Put the site on a host, and use its address below.",
  damagedLink: "The link is damaged.",
  troubles: {
    damaged: "Some saved data was damaged and has been set aside.",
    newer: "Your saved grids come from a newer version. Reload to get it; until then nothing is saved.",
    unsaved: "The browser's storage is full, so this change was not saved.",
  },
};

export type Words = typeof en;

const zh: Words = {
  title: "Bullseye 靶心数独",
  menu: "页面",
  more: "菜单",
  otherLanguage: "English",
  theme: "主题",
  themes: { auto: "跟随系统", light: "浅色", dark: "深色" },
  share: "链接",
  embed: "嵌入",
  print: "打印",
  saved: "我的盘面",
  close: "关闭",
  copy: "复制",
  copied: "已复制。",
  copyByHand: "请选中文本后复制。",
  link: "当前盘面的链接",
  script: "使用脚本",
  frame: "使用 iframe（适用于禁止脚本的网站）",
  printThis: "打印当前盘面",
  printNew: "打印六道新题",
  printHelp: "答案印在单独的一页。新题目采用你选择的难度。",
  puzzles: "题目",
  answers: "答案",
  nothingSaved: "最近的盘面和你做过的盘面都保存在这个浏览器里。",
  progress: (clues, entries) => `${clues} 个已知数，已填 ${entries} 格。`,
  open: "打开",
  older: "更早的盘面",
  remove: "删除",
  confirmRemove: "删除这个盘面和你的进度？",
  hostFirst: "本页面是本地文件。请先把网站部署到服务器，再把下面的地址换成它的地址。",
  damagedLink: "链接已损坏。",
  troubles: {
    damaged: "部分保存的数据已损坏，已另行存放。",
    newer: "保存的盘面来自更新的版本。请刷新页面；在此之前不会保存。",
    unsaved: "浏览器存储空间已满，这次修改没有保存。",
  },
};

export function wordsFor(language: string): Words {
  return isChinese(language) ? zh : en;
}
