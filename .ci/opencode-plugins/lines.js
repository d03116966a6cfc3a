// What the plugins beside this file share: rows such as `2#5|text`, and a checked edit of a range.
import { readFileSync, writeFileSync } from "node:fs";

const linesOf = (path) => readFileSync(path, "utf8").split("\n").slice(0, -1);
const anchor = (line, index) => `${index + 1}#${[...line].reduce((sum, each) => (sum * 31 + each.charCodeAt(0)) % 4093, 7).toString(16)}`;

export const rows = (path) => linesOf(path).map((line, index) => `${anchor(line, index)}|${line}`).join("\n");

export function replaced(path, start, end, lines) {
  const old = linesOf(path);
  const [first, last] = [start, end].map((wanted) => old.findIndex((line, index) => anchor(line, index) === wanted));
  if (first < 0 || last < first) throw new Error("Stale anchor.");
  return old.toSpliced(first, last - first + 1, ...lines).map((line) => `${line}\n`).join("");
}

export function edit({ path, start, end, lines }) {
  writeFileSync(path, replaced(path, start, end, lines));
  return "Edited.";
}
