import { SudokuError } from "../../engine/index.js";
import { en } from "./en.js";
import { zh } from "./zh.js";

export type Messages = typeof en;

export function isChinese(language: string): boolean {
  return /^zh\b/i.test(language);
}

export function messagesFor(language: string): Messages {
  return isChinese(language) ? zh : en;
}

export function describe(error: unknown): (t: Messages) => string {
  return (t) => (error instanceof SudokuError ? t.error(error) : t.unexpected(String(error)));
}
