// Serves @oh-my-pi/hashline. The library has no read tool, so this records a snapshot and numbers the lines.
// usage: bun oh-my-pi.mjs FOLDER_WITH_NODE_MODULES
import { resolve } from "node:path";
import process from "node:process";
import { messageOf, serve } from "./protocol.mjs";

const library = await import(resolve(process.argv[2], "node_modules/@oh-my-pi/hashline/src/index.ts"));
const fs = new library.NodeFilesystem();
let snapshots = new library.InMemorySnapshotStore();

/** @param {Record<string, any>} request */
async function read({ path, skip = 0, count = Infinity }) {
  const text = library.normalizeToLF(library.stripBom(await fs.readText(path)).text);
  /** @type {string[]} */
  const all = library.splitAddressableFileLines(text);
  // This read is the adapter's, so a silent page would be charged to the wrong party.
  if (skip > all.length) throw new Error(`The file has ${all.length} lines.`);
  const lines = all.slice(skip, skip + count);
  const numbers = lines.map((_, index) => skip + index + 1);
  const tag = snapshots.record(fs.canonicalPath(path), text, numbers);
  const rows = lines.map((line, index) => library.formatNumberedLine(numbers[index], line));
  return [library.formatHashlineHeader(path, tag), ...rows].join("\n");
}

/** @param {Record<string, any>} request */
async function edit({ patch }) {
  const { sections } = await new library.Patcher({ fs, snapshots }).apply(library.Patch.parse(patch));
  const { op, header, warnings } = sections[0];
  return [op === "noop" ? "No change." : "Updated.", header, ...warnings].join("\n");
}

await serve({
  async reset() {
    snapshots = new library.InMemorySnapshotStore();
  },
  async call(call) {
    try {
      return { text: await (call.tool === "read" ? read : edit)(call.arguments) };
    } catch (error) {
      return { text: messageOf(error), refused: true };
    }
  },
});
