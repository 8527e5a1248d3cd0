import { BROWSERS, type ErrorCode, type SudokuError } from "../../engine/errors.js";
import { digitsOf } from "../../state/sheet.js";
import type { Messages } from "./index.js";
import { cellName, columnOf, number, rowOf } from "./notation.js";
import { hint, techniques } from "./zh-hints.js";
import { lab } from "./zh-lab.js";

const origins = { clue: "已知数", entry: "你填的", answer: "答案" };

function error({ code, message, line, column, found }: SudokuError): string {
  const causes: Partial<Record<ErrorCode, string>> = {
    "cell-count": `一个盘面应有 81 格，这一行却有 ${found} 格`,
    "row-length": `每行应有 9 格，这一行却有 ${found} 格`,
    "row-count": `一个盘面应有 9 行，从这里开始的盘面却有 ${found} 行`,
    "stray-character": `字符“${found}”既不是数字，也不表示空格`,
    "bad-value": `${found} 不是 1 到 9 的数字，也不表示空格`,
    "rounded-number": "电子表格把题目转成了科学计数法，数字已经丢失；请改用原始文件，或把该列按文本导入",
    "ambiguous-rows": "无法判断哪些空行属于从这里开始的盘面；请用 0 表示空格，或删去盘面前后的空行",
    "unreadable-rows": "从这里开始的几行像是盘面，但不是每行 9 格；请去掉行标签，并用 0 或点表示空格",
    "not-text": "这不是纯文本（含有零字节）；请另存为 UTF-8",
    "line-too-long": "这一行超过了长度上限",
    "text-too-large": "文本超过了大小上限",
    "no-grid": "没有找到盘面：应为一行 81 格，或 9 行、每行 9 格",
    "several-grids": `这里只能有一个盘面，文本中却有 ${found} 个`,
    "load-failed": "求解引擎加载失败，请检查网络后刷新",
    "wasm-blocked": "内容安全策略禁止了 WebAssembly：请在 script-src 中加入 'wasm-unsafe-eval'",
    "wasm-unsupported": `此浏览器不支持 WebAssembly SIMD 等功能：请使用 ${BROWSERS} 或更新的版本`,
  };
  return `${line ? `第 ${line} 行第 ${column} 列：` : ""}${causes[code] ?? message}。`;
}

export const zh: Messages = {
  tag: "zh-Hans",
  number,
  hint,
  lab,
  origins,
  cell(index, { digit, origin, marks, ownMarks, struck, count, weight, bonus, conflict }) {
    const small = marks ? `空格，${ownMarks ? "笔记" : "候选数"} ${digitsOf(marks).join(" ")}` : "空格";
    const content = origin === "blank" ? small : `${digit}，${origins[origin]}`;
    const crossed = !digit && struck && `划掉 ${digitsOf(struck).join(" ")}`;
    const facts = [
      crossed,
      !digit && count !== undefined && `${count} 个候选数`,
      weight && `分值 ${weight}`,
      bonus && "决定总分",
      conflict && "冲突",
    ];
    return [`第 ${rowOf(index)} 行第 ${columnOf(index)} 列`, content, ...facts].filter(Boolean).join("，");
  },
  board: "数独盘面",
  mode: "模式",
  modes: { solve: "求解", target: "靶形数独", lab: "搜索实验室" },

  loading: "正在加载…",
  working: "正在计算…",
  noSolution: "无解",
  noScore: "无解：得分 -1",
  oneSolution: "唯一解",
  severalSolutions: "有多个解",
  exactly: (found) => `恰有 ${number(found)} 个解`,
  atLeast: (found) => `至少有 ${number(found)} 个解`,
  conflicting: "标出的格子数字重复。",
  contradictory: "数字没有重复，但这些已知数无法同时成立。",
  clueCount: (clues) => `${clues} 个已知数`,
  bestScore: (score) => `最高分 ${score}`,
  proved: (solutions) => `已证明最优。${solutions}。`,
  yourTurn: "轮到你了",
  cellsLeft: (cells) => `还剩 ${cells} 格`,
  solved: "完成！",
  solvedDetail: "每行、每列、每宫都恰好是 1 到 9。",
  yourScore: (score) => `完成！你的得分是 ${score}`,
  distance: (gap, best) => (gap ? `比最高分 ${best} 少 ${gap} 分。` : "这就是最高分。"),

  show: "显示",
  answers: { solution: "答案", possibilities: "所有可能", hidden: "不显示" },
  countAll: "统计全部解",
  stop: "停止",
  difficulties: { easy: "简单", medium: "中等", hard: "困难", expert: "专家", extreme: "极难" },
  needs: (rating) =>
    [
      ...rating.techniques.map((one) => techniques[one]),
      ...(rating.difficulty === "extreme" ? ["提示之外的技巧"] : []),
    ].join("、"),
  range: "得分范围",
  lowest: "最低",
  highest: "最高",
  rings: "各环得分",
  yourRings: "你的各环得分",
  whatIf: (index) => `假设：${cellName(index)} 填各数字时的最高分`,

  legend: "分值：最外圈 6 分，向内逐圈递增，中心 10 分",
  weight: "分值",
  heatmap: "热力图",
  weights: "显示分值",

  pad: "数字键盘",
  blank: "留空",
  erase: "擦除",
  pencil: "笔记（P）",
  undo: "撤销",
  redo: "重做",
  clear: "清空",
  restart: "重来",

  practice: "练习",
  solveMyself: "我自己来解",
  editClues: "编辑已知数",
  fillMarks: "填入全部笔记",
  newPuzzle: "新题目",
  newExercise: "新的靶形练习",
  difficulty: "难度",
  symmetric: "对称",

  grid: "盘面",
  examples: "示例",
  exampleNames: {
    contest1: "NOIP 2009 样例 1",
    contest2: "NOIP 2009 样例 2",
    judge1: "AcWing 166 样例 1",
    judge2: "AcWing 166 样例 2",
    inkala: "Inkala 的最难数独",
    impossible: "Norvig 的无解题",
    empty: "空白靶形",
  },
  copy: "复制",
  layouts: { line: "复制为一行", rows: "复制为评测格式", boxed: "复制为带框文本" },
  copied: "已复制。",
  copyByHand: "请复制以下文本：",
  import: "粘贴或打开",
  importText: "含有一个或多个盘面的文本",
  importHelp: "一行 81 格、九行数字、电子表格、JSON……\n也可以直接粘贴或拖放到盘面上。",
  read: "读取文本",
  openFile: "打开文件",
  pickOne: (grids) => `找到 ${number(grids)} 个盘面，请选择`,
  gridNumber: (index) => `第 ${index} 个盘面`,
  goToGrid: "跳到第几个盘面",
  previous: "上一页",
  next: "下一页",
  close: "关闭",

  nothingToImport: "没有找到盘面：应为一行 81 格，或 9 行、每行 9 格。",
  importTooLarge: (mebibytes) => `文本超过了 ${mebibytes} MiB 的上限。`,
  badSettings: (faults) => `无法识别，已忽略：${faults.join("、")}。`,
  error,
  unexpected: (message) => `出错了：${message}`,
};
