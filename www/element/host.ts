import type { Settings } from "../state/settings.js";
import type { BullseyeEventMap } from "./events.js";

/** What the element does for the parts inside it. */
export interface Host {
  settings(): Settings;
  /** Changes settings on the user's behalf. */
  change(settings: Partial<Settings>): void;
  emit<Type extends keyof BullseyeEventMap>(type: Type, detail: BullseyeEventMap[Type]["detail"]): void;
  /** Asks for a drawing in the next frame. */
  redraw(): void;
  /** Shows an error to the user, unless it only says that work was cancelled. */
  fail(error: unknown): void;
}
