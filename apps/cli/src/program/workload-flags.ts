import type { Flag } from "./command-spec.ts";

/** Workloads with no arrival times of their own. */
export const UNTIMED_SOURCE_FLAGS: readonly Flag[] = [
  { syntax: "--prompts <file>", help: "JSON Lines prompts, in place of the built-in ones" },
  { syntax: "--warmup-prompts <file>", help: "JSON Lines prompts for the warm-ups" },
  { syntax: "--input-tokens <n>", help: "generate prompts of this length (200), or turns (500)" },
  { syntax: "--output-tokens <n>", help: "ask for answers of this length (150)" },
  { syntax: "--length-spread <share>", help: "vary both lengths by up to this much, as in 0.5 or 50%" },
  { syntax: "--shared-prefix <share>", help: "how much of each generated prompt all have in common" },
  { syntax: "--turns <n>", help: "conversations of this many calls, each resending the history" },
  { syntax: "--think-ms <n>", help: "pause between turns" },
  { syntax: "--system-tokens <n>", help: "the system message that generated conversations share (1000)" },
  { syntax: "--sharegpt <file>", help: "ShareGPT conversations, as a JSON array or JSON Lines" },
];

/** What to send, for every command that runs a benchmark. None has a default, since giving one chooses a workload. */
export const SOURCE_FLAGS: readonly Flag[] = [
  ...UNTIMED_SOURCE_FLAGS,
  { syntax: "--trace <file>", help: "replay a Mooncake, Azure or BurstGPT trace" },
  { syntax: "--replay-ledger", help: "replay the arrivals and lengths that the gateway recorded" },
  { syntax: "--since <when>", help: "where the ledger's replay starts, as in 2d or 2027-01-02 (1h)" },
  { syntax: "--replay-model <name>", help: "replay only this model's calls" },
  { syntax: "--replay-budget <id>", help: "replay only this budget's calls" },
  { syntax: "--replay-run <id>", help: "replay only this run's calls" },
  { syntax: "--skip-seconds <n>", help: "start this far into a replay" },
  { syntax: "--window-seconds <n>", help: "replay only this long a stretch" },
  { syntax: "--max-rows <n>", help: "read only the first rows of a trace, the ledger or ShareGPT" },
  { syntax: "--max-input-tokens <n>", help: "clip longer replayed prompts, and skip longer ShareGPT ones" },
];
