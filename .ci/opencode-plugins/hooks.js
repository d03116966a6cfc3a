// It has no tool. It tags the host's own read, and turns anchors into the arguments of the host's own edit.
import { readFileSync } from "node:fs";
import { replaced, rows } from "./lines.js";

export const Hooks = async () => ({
  "tool.definition": async ({ toolID }, tool) => {
    if (toolID === "edit") tool.description = 'Edit a file. Send edits: [{"start": ANCHOR, "end": ANCHOR, "lines": [...]}].';
  },
  "tool.execute.before": async ({ tool }, { args }) => {
    if (tool !== "edit" || !args.edits) return;
    if (args.edits.length !== 1) throw new Error("Send one edit.");
    const [{ start, end, lines }] = args.edits;
    args.newString = replaced(args.filePath, start, end, lines);
    args.oldString = readFileSync(args.filePath, "utf8");
    delete args.edits;
  },
  "tool.execute.after": async ({ tool, args }, result) => {
    if (tool === "read") result.output = rows(args.filePath);
  },
});
