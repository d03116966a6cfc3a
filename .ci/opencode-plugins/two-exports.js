// Each export is a plugin of its own, and the edit works only once its `config` hook has been called.
import { tool } from "@opencode-ai/plugin";
import { edit, rows } from "./lines.js";

const text = tool.schema.string();

export const Reader = async () => ({
  tool: { hash_read: tool({ description: "Show a file.", args: { path: text }, execute: async ({ path }) => rows(path) }) },
});

export const Editor = async () => {
  let configured;
  const args = { path: text, start: text, end: text, lines: tool.schema.array(text) };
  return {
    config: async () => void (configured = edit),
    tool: { hash_edit: tool({ description: "Edit a file.", args, execute: async (call) => configured(call) }) },
  };
};
