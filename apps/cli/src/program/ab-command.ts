import type { CommandSpec } from "./command-spec.ts";
import {
  CONNECTION_FLAGS,
  HISTORY_FLAG,
  inGroup,
  limitFlags,
  TARGET_FLAGS,
  VERDICT_FLAGS,
  WARM_CACHE_FLAG,
} from "./flags.ts";
import { UNTIMED_SOURCE_FLAGS } from "./workload-flags.ts";

export const AB_COMMAND: CommandSpec = {
  group: "Measure",
  syntax: "ab",
  summary: "which of two set-ups is cheaper, by taking turns until it is clear",
  example: "throttle ab --baseline-url http://localhost:8000 --candidate-url http://localhost:8001",
  flags: [
    ...inGroup("Two live servers", [
      { syntax: "--baseline-url <url>", help: "the server as it is" },
      { syntax: "--candidate-url <url>", help: "the server with the change" },
      { syntax: "--max-blocks <n>", help: "for each side, if there is no verdict sooner (48)" },
      { syntax: "--hosts <same|separate>", help: "whether they share a machine (told from the URLs)" },
      { syntax: "--calibrate", help: "keep this as an A/A run: separate hosts, one configuration" },
      { syntax: "--candidate-api-key-env <name>", help: "its own key; on another host it never gets the baseline's" },
    ]),
    ...inGroup("One server at --url, switched", [
      {
        syntax: "--baseline-cmd <command>",
        help: "a line of shell that serves the baseline, or restarts it and exits",
      },
      { syntax: "--candidate-cmd <command>", help: "the same for the candidate" },
      { syntax: "--max-launches <n>", help: "of each side, if there is no verdict sooner (6)" },
      { syntax: "--blocks-per-launch <n>", help: "measured after each start (5)" },
      { syntax: "--ready-timeout <seconds>", help: "how long a server may take to start", default: "900" },
    ]),
    ...inGroup("Servers", [
      ...TARGET_FLAGS,
      { syntax: "--baseline-model <name>", help: "in place of --model, for that side" },
      { syntax: "--candidate-model <name>", help: "likewise" },
      {
        syntax: "--baseline-config <key=value>",
        help: "record a setting; gpu=NAME and gpus=N are hardware",
        repeatable: true,
      },
      { syntax: "--candidate-config <key=value>", help: "likewise", repeatable: true },
      { syntax: "--candidate-hourly-rate <dollars>", help: "the price of its hardware, if that differs" },
      ...CONNECTION_FLAGS,
    ]),
    ...inGroup("Load", [
      { syntax: "--concurrency <n>", help: "requests at once; use your real load", default: "2" },
      { syntax: "--requests-per-block <n>", help: "by default twice the concurrency, and at least 4" },
      { syntax: "--max-tokens <n>", help: "output cap of each request (64, or the workload's longest)" },
      ...UNTIMED_SOURCE_FLAGS,
      { syntax: "--ignore-eos", help: "make every answer run to the cap" },
      WARM_CACHE_FLAG,
      { syntax: "--warmup <n>", help: "unmeasured requests sent to each server first (the concurrency)" },
    ]),
    ...limitFlags(undefined, "time (1800, or as long as --max-estimated-spend lasts)"),
    ...VERDICT_FLAGS,
    HISTORY_FLAG,
  ],
  action: "ab",
  needs: { ledger: "later" },
};
