import type { Flag } from "./command-spec.ts";

/** What to send, for every command that runs a benchmark. */
export const SOURCE_FLAGS: readonly Flag[] = [
  { syntax: "--prompts <file>", help: "JSON Lines prompts, in place of the built-in ones" },
];
