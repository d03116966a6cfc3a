// Packs two npm tarballs: this platform's binary, and `hashlab`, which starts it.
// Usage: node pack.mjs BINARY OUT_FOLDER
import { execFileSync } from "node:child_process";
import { chmodSync, copyFileSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, join, resolve } from "node:path";
import process from "node:process";
import { URL, fileURLToPath } from "node:url";

const PLATFORMS = ["linux-x64", "linux-arm64", "darwin-x64", "darwin-arm64"];
const REPOSITORY = fileURLToPath(new URL("..", import.meta.url));

const [binary, out] = process.argv.slice(2).map((path) => resolve(path));
const version = execFileSync(binary, ["--version"], { encoding: "utf8" }).trim().split(" ")[1];

/**
 * @param {object} fields What its package.json has besides the version and the licence.
 * @param {string} program
 */
function pack(fields, program) {
  const folder = mkdtempSync(join(tmpdir(), "hashlab-npm-"));
  try {
    const manifest = { ...fields, version, license: "MIT OR Apache-2.0" };
    writeFileSync(join(folder, "package.json"), JSON.stringify(manifest, null, 2));
    for (const name of ["README.md", "LICENSE-MIT", "LICENSE-APACHE"]) {
      copyFileSync(join(REPOSITORY, name), join(folder, name));
    }
    const copy = join(folder, basename(program));
    copyFileSync(program, copy);
    chmodSync(copy, 0o755);
    execFileSync("npm", ["pack", "--loglevel=error", "--pack-destination", out], { cwd: folder, stdio: "inherit" });
  } finally {
    rmSync(folder, { recursive: true });
  }
}

pack(
  {
    name: `hashlab-${process.platform}-${process.arch}`,
    description: "The binary that the package hashlab starts",
    os: [process.platform],
    cpu: [process.arch],
    libc: process.platform === "linux" ? ["glibc"] : undefined,
  },
  binary,
);
pack(
  {
    name: "hashlab",
    description: "Finds where hash-anchored edit tools write the wrong bytes and report success",
    bin: { hashlab: "hashlab.mjs" },
    engines: { node: ">=18" },
    optionalDependencies: Object.fromEntries(PLATFORMS.map((platform) => [`hashlab-${platform}`, version])),
  },
  join(REPOSITORY, "npm", "hashlab.mjs"),
);
