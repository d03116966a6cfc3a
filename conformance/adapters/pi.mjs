// Serves the tools of a pi extension, loaded by pi's own loader and called in pi's own order. Needs Node 22.19.
// usage: node pi.mjs EXTENSION_FOLDER [FOLDER_WITH_PI_IN_NODE_MODULES]
import { existsSync, mkdtempSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { homedir } from "node:os";
import { join, resolve } from "node:path";
import process from "node:process";
import { pathToFileURL } from "node:url";
import { messageOf, serve } from "./protocol.mjs";

const folders = process.argv.slice(2).map((folder) => resolve(folder));
const extensionFolder = folders[0];
// pi also loads whatever lies in its agent folder and in `.pi`, so it is given an empty one for both.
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
  return { ...(await importPackage(findPackage("@earendil-works/pi-ai", [agent]))), ...(await importPackage(agent)) };
}

/** @type {any} */
let pi;
/** @type {{ tools: Map<string, any>, handlers: Map<string, Function[]> }[]} */
let extensions = [];
/** @type {number | undefined} */
let turn;
const context = { cwd: process.cwd(), hasUI: false, ui: new Proxy({}, { get: () => () => {} }) };

/**
 * Each handler sees the event as the ones before it left it. Returns what they changed.
 * @param {{ type: string } & Record<string, unknown>} event
 */
async function emit(event) {
  /** @type {Record<string, any>} */
  const changes = {};
  for (const handler of extensions.flatMap((extension) => extension.handlers.get(event.type) ?? [])) {
    // pi reports a handler's error and goes on.
    try {
      Object.assign(changes, await handler({ ...event, ...changes }, context));
    } catch (error) {
      console.error(`${event.type}: ${messageOf(error)}`);
    }
  }
  return changes;
}

/**
 * @param {any} tool
 * @param {Record<string, any>} sent
 */
async function run(tool, sent) {
  const prepared = tool.prepareArguments ? tool.prepareArguments(sent) : sent;
  const input = pi.validateToolArguments(tool, { name: tool.name, arguments: prepared });
  const about = { toolName: tool.name, toolCallId: "call", input };
  const { block, reason } = await emit({ type: "tool_call", ...about });
  if (block) throw new Error(reason);
  const result = await tool.execute(about.toolCallId, input, undefined, undefined, context);
  return { ...result, ...(await emit({ type: "tool_result", isError: false, ...about, ...result })) };
}

await serve({
  together: true,
  // Loading again gives the extension fresh module variables.
  async reset() {
    pi ??= await importPi();
    const loaded = await pi.discoverAndLoadExtensions([extensionFolder], empty, empty);
    if (loaded.errors.length > 0) throw new Error(JSON.stringify(loaded.errors));
    Object.assign(loaded.runtime, { getActiveTools: () => [], getAllTools: () => [] });
    for (const action of ["setActiveTools", "sendMessage", "appendEntry"]) loaded.runtime[action] = () => {};
    extensions = loaded.extensions;
    turn = undefined;
    await emit({ type: "session_start", reason: "startup" });
    return extensions.flatMap((extension) => [...extension.tools.keys()]);
  },
  async call(call) {
    const tool = extensions.map((extension) => extension.tools.get(call.tool)).find(Boolean)?.definition;
    if (!tool) return { fault: `the extension has no tool called ${call.tool}` };
    if (turn !== call.turn) await emit({ type: "turn_start", turnIndex: (turn = call.turn), timestamp: Date.now() });
    try {
      const { content, isError } = await run(tool, call.arguments);
      const texts = content.map((/** @type {{ text?: string }} */ block) => block.text ?? "");
      return { text: texts.join("\n"), refused: Boolean(isError) };
    } catch (error) {
      return { text: messageOf(error), refused: true };
    }
  },
});
