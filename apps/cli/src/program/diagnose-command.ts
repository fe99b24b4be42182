import {
  CLOSED_LOOP_FLAG,
  COST_FLAGS,
  IN_FLIGHT_FLAG,
  MAX_ERRORS_FLAG,
  OPEN_LOOP_FLAGS,
  REQUEST_FLAGS,
  SENDING_FLAGS,
  SERVER_FLAGS,
} from "./benchmark-flags.ts";
import type { CommandSpec, Flag } from "./command-spec.ts";
import { inGroup, limitFlags } from "./flags.ts";

/** A probe is meant to be harmless, so it gets less than a benchmark does. */
const TIGHTER: Record<string, string> = {
  "--max-requests": "200",
  "--max-errors": "3",
  "--max-estimated-spend": "0.50",
};

const tightened = (flag: Flag): Flag => ({ ...flag, default: TIGHTER[flag.syntax.replace(/ .*/, "")] ?? flag.default });

export const DIAGNOSE_COMMAND: CommandSpec = {
  group: "Measure",
  syntax: "diagnose",
  summary: "a one-minute probe of what limits a server, with the settings to try",
  example: "throttle diagnose --url http://localhost:8000 --gpu-hourly-rate 1.50 --concurrency 1 8 32",
  flags: [
    ...SERVER_FLAGS,
    ...inGroup("Server", [
      { syntax: "--metrics-url <url>", help: "its Prometheus metrics (/metrics on the same host)" },
      { syntax: "--no-metrics", help: "judge by timings alone" },
      { syntax: "--server-name <name>", help: "vllm, sglang, llama.cpp, lmdeploy or ollama, if it does not say" },
    ]),
    ...inGroup("Load", [
      CLOSED_LOOP_FLAG,
      ...OPEN_LOOP_FLAGS,
      IN_FLIGHT_FLAG,
      { syntax: "--blocks <n>", help: "repeats of each load (1)" },
      {
        syntax: "--requests-per-block <n>",
        help: "(20, or twice the concurrency; fewer on a slow server)",
        aliases: ["--requests"],
      },
      { syntax: "--warmup-requests <n>", help: "unmeasured, before each load", default: "3" },
      ...SENDING_FLAGS.filter(({ syntax }) => !syntax.startsWith("--warmup-requests")),
    ]),
    ...REQUEST_FLAGS,
    ...COST_FLAGS,
    ...[...limitFlags("60"), MAX_ERRORS_FLAG].map(tightened),
    { syntax: "--output <file>", help: "a new file for the diagnosis (throttle-diagnose.json)" },
  ],
  action: "diagnose",
  needs: { ledger: "later" },
};
