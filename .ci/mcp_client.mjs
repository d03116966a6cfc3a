// Drives `hashlab serve` through the official TypeScript MCP client, as a host that starts it in / and offers a root.
import assert from "node:assert/strict";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import process from "node:process";
import { pathToFileURL } from "node:url";

import { Client } from "@modelcontextprotocol/client";
import { StdioClientTransport } from "@modelcontextprotocol/client/stdio";

const folder = mkdtempSync(join(tmpdir(), "hashlab client "));
const file = join(folder, "a.txt");
writeFileSync(file, "red\ngreen\n");

const client = new Client({ name: "ci", version: "1" }, { capabilities: { roots: {} } });
client.setRequestHandler("roots/list", () => ({ roots: [{ uri: pathToFileURL(folder).href }] }));
const args = ["serve", "--profile", "hash-guarded", "--require-read"];
try {
  await client.connect(new StdioClientTransport({ command: process.argv[2], args, cwd: "/" }));
  const { tools } = await client.listTools();
  const readOnly = tools.filter((tool) => tool.annotations?.readOnlyHint).map((tool) => tool.name);
  assert.deepEqual(readOnly, ["read_file"]);

  const read = await client.callTool({ name: "read_file", arguments: { path: "a.txt" } });
  assert.match(JSON.stringify(read.content), /2#BQ\|green/);

  /** @param {string} line */
  const replaceGreen = (line) =>
    client.callTool({
      name: "edit_file",
      arguments: { path: "a.txt", edits: [{ op: "replace", pos: "2#BQ", lines: [line] }] },
    });
  await assert.rejects(replaceGreen("🙂".slice(0, 1)), /half of a surrogate pair/);
  assert.equal((await replaceGreen("blue")).isError, false);
  assert.equal((await replaceGreen("again")).isError, true);
  assert.equal(readFileSync(file, "utf8"), "red\nblue\n");
} finally {
  await client.close();
  rmSync(folder, { recursive: true });
}
console.log("The official TypeScript MCP client gives a root, lists, reads and edits.");
