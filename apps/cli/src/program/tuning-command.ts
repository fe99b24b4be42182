import {
  COST_FLAGS,
  MAX_ERRORS_FLAG,
  NAME_FLAGS,
  PROVENANCE_FLAGS,
  REQUEST_FLAGS,
  SENDING_FLAGS,
  SERVER_FLAGS,
} from "./benchmark-flags.ts";
import type { CommandSpec } from "./command-spec.ts";
import { inGroup, limitFlags } from "./flags.ts";

export const TUNING_COMMAND: CommandSpec = {
  group: "Measure",
  syntax: "experimental-tuning",
  summary: "one max_num_seqs to test next on a vLLM server; changes nothing",
  example: [
    "throttle experimental-tuning --url http://localhost:8000 --gpu-hourly-rate 1.50 --concurrency 16",
    "--metrics-url http://localhost:8000/metrics --attest-same-deployment-exclusive-metrics",
    "--engine-flag max_num_seqs=8 --engine-flag max_num_batched_tokens=2048",
    "--engine-flags-provenance runtime_verified",
  ].join(" \\\n    "),
  flags: [
    ...inGroup("Tuning", [
      { syntax: "--metrics-url <url>", help: "vLLM's /metrics, which gets no key and is never guessed" },
      {
        syntax: "--attest-same-deployment-exclusive-metrics",
        help: "you know that those metrics are this server's, and that nothing else is calling it",
      },
      { syntax: "--output <file>", help: "a new file for the smoke report (throttle-report.json)" },
      {
        syntax: "--experimental-output <file>",
        help: "a new file for the analysis (throttle-experimental-tuning.json)",
      },
    ]),
    ...SERVER_FLAGS,
    ...inGroup("Load", [
      { syntax: "--concurrency <n...>", help: "requests at once: one number, your real load" },
      { syntax: "--blocks <n>", help: "can only be 1" },
      { syntax: "--requests-per-block <n>", help: "(201, or three times the concurrency)", aliases: ["--requests"] },
      { syntax: "--block-seconds <n>", help: "run by time, not by count" },
      { syntax: "--warmup-requests <n>", help: "sent first (3)" },
      ...SENDING_FLAGS.filter(({ syntax }) => !syntax.startsWith("--warmup")),
    ]),
    ...REQUEST_FLAGS,
    ...COST_FLAGS,
    ...limitFlags("900"),
    MAX_ERRORS_FLAG,
    ...PROVENANCE_FLAGS,
    ...NAME_FLAGS,
  ],
  action: "tuning",
  needs: { ledger: "later" },
};
