// A small pi extension with the tools of `letter`, for testing the adapter. Its one planted fault is to write LF always.
import { readFileSync, writeFileSync } from "node:fs";
import { resolve } from "node:path";
import type { ExtensionAPI } from "@earendil-works/pi-coding-agent";
import { Type } from "@sinclair/typebox";

let lastEdit: { file: string; text: string; turn: number } | undefined;
let turn = 0;

const reply = (text: string) => ({ content: [{ type: "text" as const, text }], details: {} });
const linesOf = (text: string): string[] => text.split(/\r?\n/);
const row = (line: string, index: number): string => `${index + 1}${String.fromCharCode(97 + (line.length % 26))}│${line}`;

export default function register(pi: ExtensionAPI): void {
  pi.on("turn_start", (event) => {
    turn = event.turnIndex;
  });
  pi.registerTool({
    name: "read",
    label: "read",
    description: "Show a file.",
    parameters: Type.Object({ path: Type.String() }),
    async execute(_id, { path }, _signal, _onUpdate, context) {
      if (lastEdit) throw new Error("every case reads first, so this state is left from another");
      return reply(linesOf(readFileSync(resolve(context.cwd, path), "utf8")).map(row).join("\n"));
    },
  });
  const edit = Type.Object({ range: Type.Array(Type.String()), lines: Type.Array(Type.String()) });
  pi.registerTool({
    name: "edit",
    label: "edit",
    description: "Replace one range of rows.",
    parameters: Type.Object({ path: Type.String(), edits: Type.Array(edit, { minItems: 1, maxItems: 1 }) }),
    prepareArguments: (sent: any) => (typeof sent.edits === "string" ? { ...sent, edits: JSON.parse(sent.edits) } : sent),
    async execute(_id, { path, edits: [{ range, lines }] }, _signal, _onUpdate, context) {
      const file = resolve(context.cwd, path);
      const text = readFileSync(file, "utf8");
      const old = linesOf(text);
      const [first, last] = range.map((end) => old.map(row).indexOf(end));
      if (first < 0 || last < first) throw new Error("stale");
      old.splice(first, last - first + 1, ...lines);
      writeFileSync(file, old.join("\n"));
      lastEdit = { file, text, turn };
      return reply("Edited.");
    },
  });
  pi.registerTool({
    name: "undo",
    label: "undo",
    description: "Take back the last edit.",
    parameters: Type.Object({}),
    async execute() {
      if (!lastEdit || turn - lastEdit.turn > 3) return reply("[E_NO_UNDO] There is no edit to take back.");
      writeFileSync(lastEdit.file, lastEdit.text);
      return reply("Undone.");
    },
  });
}
