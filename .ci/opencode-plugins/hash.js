// A file of opencode's `tools` folder, which gives the tools `hash_read` and `hash_edit`.
import { tool } from "@opencode-ai/plugin";
import * as lines from "./lines.js";

const text = tool.schema.string();
const args = { path: text, start: text, end: text, lines: tool.schema.array(text) };

export const read = tool({ description: "Show a file.", args: { path: text }, execute: async ({ path }) => lines.rows(path) });
export const edit = tool({ description: "Edit a file.", args, execute: async (call) => lines.edit(call) });
