// Serves the tools of an opencode plugin, with its hooks called in opencode's own order. Needs Bun.
// The entry is a plugin, the folder of its package, or a file of opencode's `tools` folder.
// usage: bun opencode.mjs ENTRY FOLDER_WITH_THE_PLUGIN_PACKAGE_IN_NODE_MODULES
import { createRequire } from "node:module";
import { join, parse, resolve } from "node:path";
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
/** @type {Record<string, any>[]} The hooks of each plugin that the entry exports. */
let plugins = [];
/** @type {Record<string, any>} */
let tools = {};
let sessionCount = 0;
let callCount = 0;

/** @type {any} Stands for opencode's client. Any method of it, at any depth, answers with no data. */
const client = new Proxy(() => {}, {
  get: (_, name) => (name === "then" || typeof name === "symbol" ? undefined : client),
  apply: async () => ({}),
});

/** opencode starts each function that a module exports, once, unless the default export has a `server`. */
async function startPlugins() {
  const exported = await import(entry);
  const candidates = exported.default?.server ? [exported.default.server] : Object.values(exported);
  const project = { id: "hashlab", worktree: directory };
  const input = { directory, worktree: directory, project, client, $: /** @type {any} */ (globalThis).Bun.$ };
  const started = [];
  for (const start of new Set(candidates)) {
    if (typeof start === "function") started.push((await start(input)) ?? {});
  }
  const tool = toolsOfAFile(exported);
  if (Object.keys(tool).length > 0) started.push({ tool });
  if (started.length === 0) throw new Error(`${entry} exports no plugin and no tool`);
  return started;
}

/**
 * In `edit.ts`, the default export is the tool `edit`, and the export `undo` is `edit_undo`.
 * @param {Record<string, any>} exported
 */
function toolsOfAFile(exported) {
  const file = parse(entry).name;
  const found = Object.entries(exported).filter(([, each]) => each?.args && typeof each.execute === "function");
  return Object.fromEntries(found.map(([name, each]) => [name === "default" ? file : `${file}_${name}`, each]));
}

/**
 * Calls one hook of each plugin in turn.
 * @param {string} name
 * @param {unknown[]} values
 */
async function trigger(name, ...values) {
  for (const hooks of plugins) await hooks[name]?.(...values);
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
    await trigger("tool.execute.before", about, { args });
    // The arguments are checked, and then passed on as they were sent.
    zod.object(tool.args).parse(args);
    const returned = await tool.execute(args, context);
    const whole = { title: "", metadata: {}, ...(typeof returned === "string" ? { output: returned } : returned) };
    const result = withinLimits(whole, tool.execute === read);
    await trigger("tool.execute.after", { ...about, args }, result);
    return { text: result.output };
  } catch (error) {
    return { text: messageOf(error), refused: true };
  }
}

await serve({
  async reset() {
    zod ??= createRequire(join(hostFolder, "_"))("zod").z;
    await trigger("dispose");
    plugins = await startPlugins();
    await trigger("config", { agent: {}, mode: {}, command: {}, plugin: [] });
    tools = Object.assign({}, ...plugins.map((hooks) => hooks.tool));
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
