// Serves the tools of an opencode plugin, with its hooks called in opencode's own order. Needs Bun.
// usage: bun opencode.mjs ENTRY_FILE_OR_PACKAGE_FOLDER FOLDER_WITH_THE_PLUGIN_PACKAGE_IN_NODE_MODULES
import { createRequire } from "node:module";
import { join, resolve } from "node:path";
import process from "node:process";
import { MAX_LINES, read, thatFit } from "./opencode-read.mjs";
import { messageOf, serve } from "./protocol.mjs";

/** @typedef {import("./protocol.mjs").Call} Call */
/** @typedef {{ title: string, output: string, metadata: Record<string, unknown> }} Result */

const [entry, hostFolder] = process.argv.slice(2).map((path) => resolve(path));
const directory = process.cwd();
const { signal } = new globalThis.AbortController();

/** @type {any} */
let zod;
/** @type {Record<string, any>} */
let hooks = {};
/** @type {Record<string, any>} */
let tools = {};
let sessionCount = 0;
let callCount = 0;

/** @type {any} Stands for opencode's client. Any method of it, at any depth, answers with no data. */
const client = new Proxy(() => {}, {
  get: (_, name) => (name === "then" || typeof name === "symbol" ? undefined : client),
  apply: async () => ({}),
});

async function startPlugin() {
  const exported = await import(entry);
  const candidates = [exported.default?.server, exported.default, ...Object.values(exported)];
  const start = candidates.find((each) => typeof each === "function");
  if (!start) throw new Error(`${entry} exports no plugin`);
  const project = { id: "hashlab", worktree: directory };
  return start({ directory, worktree: directory, project, client, $: /** @type {any} */ (globalThis).Bun.$ });
}

function hostRead() {
  const args = { filePath: zod.string(), offset: zod.number().optional(), limit: zod.number().optional() };
  return { description: "opencode's own read. The offset counts from 1.", args, execute: read };
}

/**
 * opencode cuts a long output before the hook sees it, unless the tool has seen to that itself.
 * @param {Result} result
 * @param {boolean} isHostRead
 * @returns {Result}
 */
function withinLimits(result, isHostRead) {
  if (isHostRead) return result;
  const lines = result.output.split("\n");
  const kept = thatFit(lines.slice(0, MAX_LINES));
  const truncated = kept.length < lines.length;
  if (truncated) kept.push("", `...${lines.length - kept.length} lines truncated...`);
  return { ...result, output: kept.join("\n"), metadata: { ...result.metadata, truncated } };
}

/** @param {Call} call */
async function run({ tool: name, arguments: args }) {
  const tool = tools[name];
  if (!tool) return { fault: `the plugin has no tool called ${name}` };
  const about = { tool: name, sessionID: `ses_${process.pid}_${sessionCount}`, callID: `call_${++callCount}` };
  const context = {
    ...about,
    messageID: `msg_${callCount}`,
    agent: "build",
    directory,
    worktree: directory,
    abort: signal,
    metadata() {},
    async ask() {},
  };
  try {
    await hooks["tool.execute.before"]?.(about, { args });
    // The arguments are checked, and then passed on as they were sent.
    zod.object(tool.args).parse(args);
    const returned = await tool.execute(args, context);
    const whole = { title: "", metadata: {}, ...(typeof returned === "string" ? { output: returned } : returned) };
    const result = withinLimits(whole, tool.execute === read);
    await hooks["tool.execute.after"]?.({ ...about, args }, result);
    return { text: result.output };
  } catch (error) {
    return { text: messageOf(error), refused: true };
  }
}

await serve({
  async reset() {
    zod ??= createRequire(join(hostFolder, "_"))("zod").z;
    await hooks.dispose?.();
    hooks = await startPlugin();
    tools = { ...hooks.tool };
    tools.read ??= hostRead();
    sessionCount += 1;
    const listed = Object.entries(tools).map(([name, { description, args }]) => {
      const schema = zod.toJSONSchema(zod.object(args), { io: "input", unrepresentable: "any" });
      return { name, description, schema };
    });
    return { tools: listed };
  },
  call: run,
  callTogether: (calls) => Promise.all(calls.map(run)),
});
