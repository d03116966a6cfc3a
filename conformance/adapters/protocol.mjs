// hashlab's JSON-lines protocol, for adapters written in JavaScript.
import { Console } from "node:console";
import process from "node:process";

/** @typedef {{ tool: string, arguments: Record<string, any>, turn: number }} Call */
/** @typedef {{ text: string, refused?: boolean } | { fault: string }} Reply */
/**
 * `together` says that the tool's real host runs the calls of one turn at the same time.
 * @typedef {{ reset(): Promise<string[] | void>, call(call: Call): Promise<Reply>, together?: boolean }} Adapter
 */

// Stdout carries the protocol, so whatever the tool logs goes to stderr.
globalThis.console = new Console(process.stderr);

/** @param {unknown} error */
export function messageOf(error) {
  return error instanceof Error ? error.message : String(error);
}

/**
 * @param {Adapter} adapter
 * @param {Call & { reset?: boolean, together?: Call[] }} request
 */
async function answer(adapter, request) {
  if (request.reset) return { tools: await adapter.reset(), together: adapter.together };
  if (!request.together) return adapter.call(request);
  const answers = await Promise.all(request.together.map((call) => adapter.call(call)));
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
