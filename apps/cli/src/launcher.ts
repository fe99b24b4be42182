#!/usr/bin/env node
// The `throttle` executable. Loading the argument parser would be much of the time of a plain `--help`, so that prints
// what the build rendered with it.
import { readFileSync, write } from "node:fs";
import { runBundle } from "./launch/run-bundle.ts";

if (process.argv.length === 3 && (process.argv[2] === "--help" || process.argv[2] === "-h")) {
  write(1, readFileSync(`${__dirname}/help.txt`), () => {});
} else {
  runBundle(__dirname, "./main.cjs", require);
}
