// hashlab's JSON-lines protocol, for adapters written in JavaScript.
import { Console } from "node:console";
import process from "node:process";

/** @typedef {{ tool: string, arguments: Record<string, any>, turn: number }} Call */
/** @typedef {{ text: string, refused?: boolean } | { fault: string }} Reply */
/** @typedef {{ name: string, description?: string, schema?: unknown }} ToolInfo */
/**
 * `reset` says `remembers` if the tool may still know of earlier cases, and must not when it is told to `forget`.
 * An adapter has `callTogether` if the tool's real host takes several calls in one turn.
 * @typedef {object} Adapter
 * @property {(forget: boolean) => Promise<{ tools?: ToolInfo[], remembers?: boolean } | void>} reset
 * @property {(call: Call) => Promise<Reply>} call
 * @property {(calls: Call[]) => Promise<Reply[]>} [callTogether]
 */

// Stdout carries the protocol, so whatever the tool logs goes to stderr.
globalThis.console = new Console(process.stderr);
// hashlab fills the disk by a limit on the size of files. With no listener, libraries end the process at its signal.
process.on("SIGXFSZ", () => {});

/** @param {unknown} error */
export function messageOf(error) {
  return error instanceof Error ? error.message : String(error);
}

/**
 * @param {Adapter} adapter
 * @param {Call & { reset?: boolean, forget?: boolean, together?: Call[] }} request
 */
async function answer(adapter, request) {
  if (request.reset) {
    const state = await adapter.reset(Boolean(request.forget));
    // A bare list holds the tools.
    return { ...(Array.isArray(state) ? { tools: state } : state), together: Boolean(adapter.callTogether) };
  }
  if (!request.together || !adapter.callTogether) return adapter.call(request);
  const answers = await adapter.callTogether(request.together);
  return answers.find((each) => "fault" in each) ?? { answers };
}

/**
 * Answers requests until stdin closes. An error that reaches this far is the adapter's fault, not the tool's.
 * @param {Adapter} adapter
 */
export async function serve(adapter) {
  let pending = "";
  process.stdin.setEncoding("utf8");
  for await (const chunk of process.stdin) {
    // Split by hand: readline also breaks lines at U+2028, which JSON strings may hold.
    const lines = (pending + chunk).split("\n");
    pending = lines.pop() ?? "";
    for (const line of lines) {
      const reply = await answer(adapter, JSON.parse(line)).catch((error) => ({ fault: messageOf(error) }));
      process.stdout.write(`${JSON.stringify(reply)}\n`);
    }
  }
}
