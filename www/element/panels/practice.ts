// Solving by hand: new puzzles, pencil marks and hints.

import { html, nothing } from "lit-html";
import type { Hint } from "../../engine/index.js";
import { follow } from "../coach.js";
import type { Messages } from "../messages/index.js";
import type { Session } from "../session.js";
import { button, type Html, section, select, toggle } from "./controls.js";

export function practicePanel(session: Session, t: Messages): Html {
  const { playing } = session;
  const kind = html`
    ${select(t.difficulty, t.difficulties, session.difficulty, (difficulty) => {
      session.difficulty = difficulty;
    })}
    ${toggle(t.symmetric, session.symmetric, (symmetric) => {
      session.symmetric = symmetric;
    })}`;
  const [hintButton, hintText] = hinting(session, t);
  const solving = session.settings.mode === "solve";
  const fillMarks = (): void => session.edit({ ...session.sheet, marks: session.candidates });
  return section(
    t.practice,
    html`
    <div class="row">
      ${hintButton}
      ${button(playing ? t.editClues : t.solveMyself, () => session.edit({ ...session.sheet, playing: !playing }))}
      ${playing ? button(t.fillMarks, fillMarks) : nothing}
    </div>
    <p class="hint" part="hint" aria-live="polite">${hintText}</p>
    <div class="row">${button(solving ? t.newPuzzle : t.newExercise, () => session.generate())}${solving ? kind : nothing}</div>`,
    playing ? "playing" : "",
  );
}

/** One button takes a hint through its stages, so that the focus stays where it is. */
function hinting(session: Session, t: Messages): [button: Html, text: string | undefined] {
  const { coach } = session;
  const ask = (): void => {
    session.edit({ ...session.sheet, playing: true });
    session.show("hidden");
    coach.ask(session.sheet);
  };
  const { hint, explained } = coach;
  const [text, next] = hint ? stage(hint, explained, t) : [];
  const proceed = (): void => {
    if (!hint || !next || hint !== coach.hint) ask();
    else if (explained || hint.kind === "stuck") session.edit(follow(session.sheet, hint));
    else coach.explained = true;
  };
  return [button(next ?? t.hint.ask, proceed, { primary: true }), text];
}

/** What to say, and what the button does next. */
function stage(hint: Hint, explained: boolean, { hint: t }: Messages): [text: string, next?: string] {
  switch (hint.kind) {
    case "deduction":
      return explained ? [t.reason(hint.deduction), t.apply] : [t.nudge(hint.deduction), t.explain];
    case "mistake":
      return explained ? [t.mistakeAt(hint.entry, hint.jointly), t.remove] : [t.mistake, t.where];
    case "stuck":
      return [t.stuck(hint.reveal.cell, hint.forced), t.reveal];
    case "solved":
      return [t.solved];
    case "no-solution":
      return [t.noSolution];
  }
}
