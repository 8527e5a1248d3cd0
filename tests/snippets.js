import { readFileSync } from "node:fs";

/** The fenced blocks of one language in a document. */
export function snippets(path, language) {
  const text = readFileSync(new URL(`../${path}`, import.meta.url), "utf8");
  return Array.from(text.matchAll(new RegExp(`^\`\`\`${language}\\n(.*?)^\`\`\``, "gms")), (match) => match[1]);
}
