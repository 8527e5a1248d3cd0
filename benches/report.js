/**
 * Prints a Markdown table.
 * @param {string} title
 * @param {string[]} headings
 * @param {string[][]} rows
 */
export function table(title, headings, rows) {
  const lines = [headings, headings.map((_, index) => (index ? "--:" : "---")), ...rows];
  console.log(`\n### ${title}\n\n${lines.map((cells) => `| ${cells.join(" | ")} |`).join("\n")}`);
}

/**
 * Three significant digits.
 * @param {number} value
 */
export function figure(value) {
  return value >= 100 ? Math.round(value).toString() : value.toPrecision(3);
}

/**
 * Our time, and how many times faster that is than the peer's.
 * @param {(number | undefined)[]} times ours, then the peer's
 */
export function versus([ours = Number.NaN, theirs = Number.NaN]) {
  return `${figure(ours)} (${figure(theirs / ours)}×)`;
}
