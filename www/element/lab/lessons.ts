// Presets that each make one point. Their texts are in the messages.

import { DEFAULTS, type Settings } from "../../state/settings.js";
import { EXAMPLES } from "../examples.js";
import type { Session } from "../session.js";
import { setupOf } from "./player.js";

const LESSONS = {
  order: { grid: EXAMPLES.judge1.grid, settings: { strategy: "reading-order" } },
  first: { grid: EXAMPLES.contest2.grid, settings: { strategy: "fullest-row", task: "score" } },
  bound: { grid: EXAMPLES.contest2.grid, settings: { strategy: "reading-order", task: "score", bound: true } },
  impossible: { grid: EXAMPLES.impossible.grid, settings: { strategy: "reading-order" } },
  keyCells: { grid: EXAMPLES.contest2.grid, settings: { task: "score", keyCells: true } },
} satisfies Record<string, { grid: string; settings: Partial<Settings> }>;

export type LessonName = keyof typeof LESSONS;

export function openLesson(session: Session, name: LessonName): void {
  const { grid, settings } = LESSONS[name];
  session.load(grid);
  session.host.change({ ...(setupOf(DEFAULTS) as Partial<Settings>), keyCells: false, step: 0, ...settings });
  session.lesson = { name, grid };
}
