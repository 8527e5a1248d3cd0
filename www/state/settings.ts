// The element's settings. Attributes and links spell them the same way.

import type { Strategy, Task } from "../engine/index.js";

export interface Settings {
  mode: "solve" | "target" | "lab";
  /** What the blank cells show. */
  answer: "solution" | "possibilities" | "hidden";
  /** Whether the clues are locked and the answer hidden, for solving by hand. */
  play: boolean;
  theme: "auto" | "light" | "dark";
  heatmap: boolean;
  /** Whether each cell shows its weight as a number. */
  weights: boolean;
  /** Whether the 17 cells that decide the score are marked. */
  keyCells: boolean;
  readonly: boolean;
  /** Whether only the board and its status are shown. */
  compact: boolean;
  strategy: Strategy;
  task: Task;
  hiddenSingles: boolean;
  bound: boolean;
  /** How many steps the lab's search has taken. */
  step: number;
}

export type SettingName = keyof Settings;

export const DEFAULTS: Settings = {
  mode: "solve",
  answer: "solution",
  play: false,
  theme: "auto",
  heatmap: true,
  weights: false,
  keyCells: false,
  readonly: false,
  compact: false,
  strategy: "fewest-candidates",
  task: "solve",
  hiddenSingles: false,
  bound: false,
  step: 0,
};

export const CHOICES = {
  mode: ["solve", "target", "lab"],
  answer: ["solution", "possibilities", "hidden"],
  theme: ["auto", "light", "dark"],
  strategy: ["reading-order", "fullest-row", "fewest-candidates"],
  task: ["solve", "score"],
} as const satisfies { [Name in SettingName]?: readonly Settings[Name][] };

export const SETTING_NAMES = Object.keys(DEFAULTS) as SettingName[];

export function attributeOf(name: SettingName): string {
  return name.replace(/[A-Z]/, (letter) => `-${letter.toLowerCase()}`);
}

/** The attribute's text for a value; `null` for the default. */
export function spell(name: SettingName, value: Settings[SettingName]): string | null {
  if (value === DEFAULTS[name]) return null;
  return typeof value === "boolean" ? (value ? "on" : "off") : String(value);
}

function understand(name: SettingName, text: string): Settings[SettingName] | undefined {
  const word = text.trim().toLowerCase();
  if (name in CHOICES) return CHOICES[name as keyof typeof CHOICES].find((choice) => choice === word);
  if (name === "step") return /^\d{1,15}$/.test(word) ? Number(word) : undefined;
  if (["", "on", "true", "1", attributeOf(name)].includes(word)) return true;
  return ["off", "false", "0"].includes(word) ? false : undefined;
}

/** Reads every setting. One that makes no sense keeps its default, and is listed as `name="text"`. */
export function readSettings(get: (attribute: string) => string | null): { settings: Settings; faults: string[] } {
  const faults: string[] = [];
  const values = SETTING_NAMES.map((name) => {
    const text = get(attributeOf(name));
    const value = text === null ? DEFAULTS[name] : understand(name, text);
    if (value === undefined) faults.push(`${attributeOf(name)}="${text?.slice(0, 40)}"`);
    return [name, value ?? DEFAULTS[name]];
  });
  return { settings: Object.fromEntries(values), faults };
}

/** The attributes that differ from the defaults. */
export function attributesOf(settings: Partial<Settings>): [attribute: string, text: string][] {
  return SETTING_NAMES.flatMap((name) => {
    const text = spell(name, settings[name] ?? DEFAULTS[name]);
    return text === null ? [] : [[attributeOf(name), text]];
  });
}
