import type { CommandSpec, Flag } from "./command-spec.ts";

export const EVIDENCE_PRICE_FLAGS: readonly Flag[] = [
  {
    syntax: "--gpu-hourly-rate <dollars>",
    help: "the whole server's price an hour, for files that have none",
    aliases: ["--gpu-rate-per-hour", "--total-hourly-price"],
  },
  { syntax: "--candidate-hourly-rate <dollars>", help: "the same for the candidate, if it ran on other hardware" },
];

export const COMPARE_COMMAND: CommandSpec = {
  group: "Measure",
  syntax: "compare [files...]",
  summary: "compare saved runs: Throttle's, throttle-pro's, vLLM's or GuideLLM's",
  example: "throttle compare --baseline a1.json a2.json a3.json --candidate b1.json b2.json b3.json",
  flags: [
    { syntax: "--baseline <files...>", help: "runs of the configuration as it is; a verdict needs two or more" },
    { syntax: "--candidate <files...>", help: "runs of the changed configuration" },
    ...EVIDENCE_PRICE_FLAGS,
    { syntax: "--output <path>", help: "where to save the result", default: "throttle-comparison.json" },
  ],
  action: "compare",
  needs: { ledger: "later" },
};
