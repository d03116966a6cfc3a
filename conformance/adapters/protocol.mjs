// hashlab's JSON-lines protocol, for adapters written in JavaScript.
import { Console } from "node:console";
import process from "node:process";

/** @typedef {{ tool: string, arguments: Record<string, any>, turn: number }} Call */
/** @typedef {{ text: string, refused?: boolean } | { fault: string }} Reply */

// Stdout carries the protocol, so whatever the tool logs goes to stderr.
globalThis.console = new Console(process.stderr);

/** @param {unknown} error */
export function messageOf(error) {
  return error instanceof Error ? error.message : String(error);
}

/**
 * Answers requests until stdin closes. An error that reaches this far is the adapter's fault, not the tool's.
 * @param {{ reset(): Promise<string[] | void>, call(call: Call): Promise<Reply> }} adapter
 */
export async function serve(adapter) {
  let pending = "";
  process.stdin.setEncoding("utf8");
  for await (const chunk of process.stdin) {
    // Split by hand: readline also breaks lines at U+2028, which JSON strings may hold.
    const lines = (pending + chunk).split("\n");
    pending = lines.pop() ?? "";
    for (const line of lines) {
      const request = JSON.parse(line);
      const answer = request.reset ? adapter.reset().then((tools) => ({ tools })) : adapter.call(request);
      const reply = await answer.catch((error) => ({ fault: messageOf(error) }));
      process.stdout.write(`${JSON.stringify(reply)}\n`);
    }
  }
}
