// The few kinds of control that every panel is made of.

import { html, nothing, type TemplateResult } from "lit-html";
import { live } from "lit-html/directives/live.js";

export type Html = TemplateResult | typeof nothing;

interface ButtonOptions {
  /** A button that cannot act stays focusable, so that the keyboard does not lose its place. */
  disabled?: boolean;
  pressed?: boolean;
  primary?: boolean;
  /** The name of a button whose face is a symbol. */
  label?: string;
}

export function button(
  face: string | Html,
  act: () => void,
  { disabled, pressed, primary, label }: ButtonOptions = {},
): Html {
  return html`<button type="button" part="button" class=${primary ? "primary" : nothing} aria-disabled=${disabled || nothing} aria-pressed=${pressed ?? nothing} aria-label=${label ?? nothing} title=${label ?? nothing} @click=${() => disabled || act()}>${face}</button>`;
}

export function icon(path: string): Html {
  return html`<svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><path d=${path}></path></svg>`;
}

/** Buttons of which one is pressed. */
export function segments<Value extends string>(
  label: string,
  names: Record<Value, string>,
  chosen: Value,
  choose: (value: Value) => void,
): Html {
  const values = Object.keys(names) as Value[];
  return html`<div class="segments" role="group" aria-label=${label}>${values.map((value) => button(names[value], () => choose(value), { pressed: value === chosen }))}</div>`;
}

/** A drop-down list. With no `chosen` value it is a menu that shows its label. */
export function select<Value extends string>(
  label: string,
  names: Record<Value, string>,
  chosen: Value | undefined,
  choose: (value: Value) => void,
): Html {
  const option = (value: Value): Html =>
    html`<option value=${value} .selected=${live(value === chosen)}>${names[value]}</option>`;
  const heading =
    chosen === undefined ? html`<option value="" disabled .selected=${live(true)}>${label}</option>` : nothing;
  const change = (event: Event): void => choose((event.target as HTMLSelectElement).value as Value);
  return html`<select aria-label=${label} @change=${change}>${heading}${(Object.keys(names) as Value[]).map(option)}</select>`;
}

export function toggle(label: string, checked: boolean, set: (checked: boolean) => void): Html {
  return html`<label class="toggle"><input type="checkbox" .checked=${live(checked)} @change=${() => set(!checked)}>${label}</label>`;
}

export function section(title: string, content: unknown, kind: string = ""): Html {
  return html`<div class="section ${kind}" role="group" aria-label=${title}><div class="title" aria-hidden="true">${title}</div>${content}</div>`;
}
