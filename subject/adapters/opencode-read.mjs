// opencode's own `read` of a text file, for plugins that only rewrite its output, and the limits on any tool's output.
import { Buffer } from "node:buffer";
import { readFile } from "node:fs/promises";
import { resolve } from "node:path";

export const MAX_LINES = 2000;
const MAX_BYTES = 50 * 1024;
const MAX_LINE_LENGTH = 2000;

/**
 * As many of the first lines as fit in one output.
 * @param {string[]} lines
 */
export function thatFit(lines) {
  let bytes = -1;
  const tooMany = lines.findIndex((line) => (bytes += Buffer.byteLength(line) + 1) > MAX_BYTES);
  return tooMany < 0 ? lines : lines.slice(0, tooMany);
}

/** @param {string} line */
function cutIfLong(line) {
  if (line.length <= MAX_LINE_LENGTH) return line;
  return `${line.slice(0, MAX_LINE_LENGTH)}... (line truncated to ${MAX_LINE_LENGTH} chars)`;
}

/**
 * @param {{ filePath: string, offset?: number, limit?: number }} request
 * @param {{ directory: string }} context
 */
export async function read({ filePath, offset, limit = MAX_LINES }, { directory }) {
  const path = resolve(directory, filePath);
  const text = await readFile(path, "utf8");
  if (text.includes("\0")) throw new Error(`Cannot read binary file: ${path}`);
  const lines = text.split(/\r?\n/);
  if (lines.at(-1) === "") lines.pop();
  const first = offset || 1;
  if (first > Math.max(lines.length, 1)) {
    throw new Error(`Offset ${first} is out of range for this file (${lines.length} lines)`);
  }

  const asked = lines.slice(first - 1, first - 1 + limit).map(cutIfLong);
  const shown = thatFit(asked);
  const last = first + shown.length - 1;
  let footer = `(End of file - total ${lines.length} lines)`;
  if (shown.length < asked.length) {
    footer = `(Output capped at 50 KB. Showing lines ${first}-${last}. Use offset=${last + 1} to continue.)`;
  } else if (last < lines.length) {
    footer = `(Showing lines ${first}-${last} of ${lines.length}. Use offset=${last + 1} to continue.)`;
  }
  const rows = shown.map((line, index) => `${first + index}: ${line}`).join("\n");
  const output = `<path>${path}</path>\n<type>file</type>\n<content>\n${rows}\n\n${footer}\n</content>`;
  return { title: filePath, output, metadata: { truncated: last < lines.length } };
}
