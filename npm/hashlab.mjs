#!/usr/bin/env node
// Starts the binary from this platform's package, and ends as it does.
import { spawn } from "node:child_process";
import { createRequire } from "node:module";
import { constants } from "node:os";
import process from "node:process";

const COULD_NOT_RUN = 2;
/** @type {NodeJS.Signals[]} */
const PASSED_ON = ["SIGINT", "SIGTERM", "SIGHUP"];

/**
 * @param {string} message
 * @returns {never}
 */
function fail(message) {
  console.error(`hashlab: ${message}`);
  process.exit(COULD_NOT_RUN);
}

/** @returns {string} */
function findBinary() {
  const name = `hashlab-${process.platform}-${process.arch}`;
  try {
    return createRequire(import.meta.url).resolve(`${name}/hashlab`);
  } catch {
    return fail(`the package ${name} is not installed. There is one for Linux (glibc) and macOS, on x64 and arm64.`);
  }
}

const child = spawn(findBinary(), process.argv.slice(2), { stdio: "inherit" });
for (const signal of PASSED_ON) {
  process.on(signal, () => child.kill(signal));
}
child.on("error", (error) => fail(error.message));
// A shell reports a death by signal in this way too.
child.on("exit", (status, signal) => process.exit(signal ? 128 + constants.signals[signal] : status));
