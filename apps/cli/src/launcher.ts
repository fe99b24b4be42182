#!/usr/bin/env node
// The `throttle` executable. Node's module loader and the argument parser take most of a bare start again, so plain
// `--help` prints what the build rendered with them.
const fs = process.getBuiltinModule("node:fs");

if (process.argv.length === 3 && (process.argv[2] === "--help" || process.argv[2] === "-h")) {
  fs.write(1, fs.readFileSync(`${__dirname}/help.txt`), () => {});
} else {
  // Node 22 and later can keep compiled code between runs.
  (process.getBuiltinModule("node:module") as { enableCompileCache?: () => void }).enableCompileCache?.();
  void import("./main.js");
}
