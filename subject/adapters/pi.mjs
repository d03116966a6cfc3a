// Serves the tools of a pi extension, through pi's own loader and runner and in pi's own order. Needs Node 22.19.
// usage: node pi.mjs EXTENSION_FOLDER [FOLDER_WITH_PI_IN_NODE_MODULES]
// With `-` for the extension, it serves pi's own read, edit and write.
import { existsSync, mkdtempSync, readFileSync } from "node:fs";
import module, { createRequire } from "node:module";
import { homedir } from "node:os";
import { join, resolve } from "node:path";
import process from "node:process";
import { setImmediate } from "node:timers/promises";
import { pathToFileURL } from "node:url";
import { messageOf, serve } from "./protocol.mjs";

const hasExtension = process.argv[2] !== "-";
const folders = process.argv.slice(hasExtension ? 2 : 3).map((folder) => resolve(folder));
const cwd = process.cwd();
// pi also loads whatever lies in its agent folder, so it is given an empty one.
const empty = mkdtempSync(join(homedir(), "pi-"));
process.env.PI_CODING_AGENT_DIR = empty;
delete process.env.PI_HASHLINE_AUTO_READ;

/**
 * pi's packages export for `import` only, which `require.resolve` cannot see.
 * @param {string} name
 * @param {string[]} from
 */
function findPackage(name, from) {
  const places = from.flatMap((folder) => createRequire(join(folder, "_")).resolve.paths(name) ?? []);
  const found = places.map((place) => join(place, name)).find((place) => existsSync(join(place, "package.json")));
  if (!found) throw new Error(`${name} is not installed; \`hashlab list --install pi\` prints the command`);
  return found;
}

/** @param {string} folder */
function importPackage(folder) {
  return import(pathToFileURL(join(folder, JSON.parse(readFileSync(join(folder, "package.json"), "utf8")).main)).href);
}

async function importPi() {
  if (Number(process.versions.node.split(".")[0]) < 22) throw new Error(`pi needs Node 22.19, not ${process.version}`);
  const agent = findPackage("@earendil-works/pi-coding-agent", folders);
  // A check starts this adapter dozens of times. Like pi's own command, it takes the bundle and caches the compiled code.
  module.enableCompileCache();
  const bundle = join(agent, "dist", "bundle", "index.js");
  const ofAgent = existsSync(bundle) ? await import(pathToFileURL(bundle).href) : await importPackage(agent);
  return { ...(await importPackage(findPackage("@earendil-works/pi-ai", [agent]))), ...ofAgent };
}

/** @typedef {import("./protocol.mjs").Call} Call */
/** @typedef {import("./protocol.mjs").Reply} Reply */

/** @type {any} */
let pi;
/** @type {any} The extension's code, which keeps its variables until it is loaded again. */
let loaded;
/** @type {any} The runner of the session under way. */
let runner;
/** @type {number | undefined} */
let turn;
let callCount = 0;
const { signal } = new globalThis.AbortController();

/** pi's own read stays, for an extension that only rewrites its result. Its writes would be blamed on the extension. */
function tools() {
  const own = pi.wrapRegisteredTools(runner.getAllRegisteredTools(), runner);
  const makers = hasExtension ? [pi.createReadTool] : [pi.createReadTool, pi.createEditTool, pi.createWriteTool];
  const builtIn = makers.map((make) => make(cwd));
  return [...own, ...builtIn.filter((tool) => !own.some((/** @type {any} */ each) => each.name === tool.name))];
}

/** Gives the extension a session with no model and no user. */
async function startSession() {
  const sessionManager = pi.SessionManager.inMemory(cwd);
  runner = new pi.ExtensionRunner(loaded.extensions, loaded.runtime, cwd, sessionManager, undefined);
  // pi reports a handler's error and goes on.
  runner.onError((/** @type {any} */ { event, error }) => console.error(`${event}: ${error}`));
  const actions = {
    appendEntry: sessionManager.appendCustomEntry.bind(sessionManager),
    getActiveTools: () => tools().map((tool) => tool.name),
    getAllTools: tools,
    getCommands: () => [],
    getSettings: () => ({}),
  };
  const context = { isIdle: () => false, getSignal: () => signal, getSystemPrompt: () => "", getScopedModels: () => [] };
  runner.bindCore(withOthersIdle(actions), withOthersIdle(context));
  turn = undefined;
  await runner.emit({ type: "session_start", reason: "startup" });
}

/**
 * Each release of pi asks its host for more functions. Those that are not given do nothing.
 * @param {Record<string | symbol, unknown>} functions
 */
function withOthersIdle(functions) {
  return new Proxy(functions, { get: (given, name) => given[name] ?? (() => {}) });
}

/** @typedef {{ toolCallId: string, executionStarted: boolean }} View What pi gives a tool to draw one call with. */

/** Leaves every text as it is, in place of a theme's colours. */
const theme = new Proxy({}, { get: () => (/** @type {unknown[]} */ ...parts) => parts.at(-1) });
const LONGEST_PREVIEW_MS = 250;

/**
 * @param {string} name
 * @param {(definition: any) => unknown} work
 */
function draw(name, work) {
  const registered = runner.getAllRegisteredTools().find((/** @type {any} */ each) => each.definition.name === name);
  try {
    return registered && work(registered.definition);
  } catch {
    // pi then draws the call itself.
  }
}

/**
 * pi has a tool draw each call before it runs, and a tool may work out a whole preview to do so.
 * @param {Call} call
 * @param {string} toolCallId
 * @returns {Promise<View>}
 */
async function showCall(call, toolCallId) {
  let isDrawn = false;
  const invalidate = () => (isDrawn = true);
  const flags = { argsComplete: true, executionStarted: false, isPartial: true, expanded: false, isError: false };
  const view = { args: call.arguments, toolCallId, invalidate, state: {}, cwd, ...flags };
  draw(call.tool, (drawn) => drawn.renderCall?.(call.arguments, theme, view));
  // A preview is over when it asks to be drawn again, or has no more work with files under way.
  const isBusy = () => process.getActiveResourcesInfo().some((kind) => /^(FSReq|FileHandle|CloseReq)/.test(kind));
  const deadline = Date.now() + LONGEST_PREVIEW_MS;
  do await setImmediate();
  while (!isDrawn && isBusy() && Date.now() < deadline);
  return view;
}

/**
 * Checks a call and lets the extension block it. Returns a function that carries it out.
 * @param {Call} call
 * @returns {Promise<() => Promise<Reply>>}
 */
async function prepare(call) {
  const tool = tools().find(({ name }) => name === call.tool);
  if (!tool) return async () => ({ fault: `the extension has no tool called ${call.tool}` });
  if (turn !== call.turn) {
    turn = call.turn;
    await runner.emit({ type: "turn_start", turnIndex: turn, timestamp: Date.now() });
  }
  const view = await showCall(call, `call-${++callCount}`);
  try {
    const prepared = tool.prepareArguments ? tool.prepareArguments(call.arguments) : call.arguments;
    const input = pi.validateToolArguments(tool, { name: tool.name, arguments: prepared });
    const about = { toolName: tool.name, toolCallId: view.toolCallId, input };
    const verdict = await runner.emitToolCall({ type: "tool_call", ...about });
    if (verdict?.block) throw new Error(verdict.reason || "The call was blocked.");
    return () => execute(tool, about, view);
  } catch (error) {
    return async () => ({ text: messageOf(error), refused: true });
  }
}

/**
 * A returned `isError` counts, as in pi 1. pi 0.79 drops the flag, but the tool has still said that it refused.
 * @param {any} tool
 * @param {{ toolName: string, toolCallId: string, input: unknown }} about
 * @param {View} view
 */
async function execute(tool, about, view) {
  let result;
  view.executionStarted = true;
  try {
    result = await tool.execute(about.toolCallId, about.input, signal, () => {});
  } catch (error) {
    result = { content: [{ type: "text", text: messageOf(error) }], details: {}, isError: true };
  }
  const event = { type: "tool_result", ...about, ...result, isError: Boolean(result.isError) };
  const { content, isError } = (await runner.emitToolResult(event)) ?? event;
  Object.assign(view, { isPartial: false, isError: Boolean(isError) });
  draw(about.toolName, (drawn) => drawn.renderResult?.({ content, details: result.details }, { expanded: false, isPartial: false }, theme, view));
  const texts = (content ?? []).map((/** @type {{ text?: string }} */ block) => block.text ?? "");
  return { text: texts.join("\n"), refused: Boolean(isError) };
}

/** @param {Call} call */
async function callAlone(call) {
  return (await prepare(call))();
}

await serve({
  async reset(forget) {
    pi ??= await importPi();
    await runner?.emit({ type: "session_shutdown", reason: "new" });
    const remembers = Boolean(loaded) && !forget;
    if (!remembers) {
      loaded = await pi.discoverAndLoadExtensions(hasExtension ? [folders[0]] : [], cwd, empty);
      if (loaded.errors.length > 0) throw new Error(JSON.stringify(loaded.errors));
      // Node would save its cache on exit, but hashlab may end the process before that.
      module.flushCompileCache();
    }
    await startSession();
    return { remembers, tools: tools().map(({ name, description, parameters }) => ({ name, description, schema: parameters })) };
  },
  call: callAlone,
  // pi prepares the calls of a turn one by one and then runs them all at once, unless a tool asks to run alone.
  async callTogether(calls) {
    const runsAlone = tools().filter((tool) => tool.executionMode === "sequential");
    if (calls.some((call) => runsAlone.some((tool) => tool.name === call.tool))) {
      const replies = [];
      for (const call of calls) replies.push(await callAlone(call));
      return replies;
    }
    const prepared = [];
    for (const call of calls) prepared.push(await prepare(call));
    return Promise.all(prepared.map((run) => run()));
  },
});
