import type { Flag } from "./command-spec.ts";
import { CONNECTION_FLAGS, inGroup, TARGET_FLAGS, WARM_CACHE_FLAG } from "./flags.ts";
import { SOURCE_FLAGS } from "./workload-flags.ts";

export const SERVER_FLAGS: readonly Flag[] = inGroup("Server", [...TARGET_FLAGS, ...CONNECTION_FLAGS]);

export const COST_FLAGS: readonly Flag[] = inGroup("Other ways to pay", [
  {
    syntax: "--cost-model <name>",
    help: "dedicated-hourly, serverless-active-seconds, user-supplied or unknown (by default, whichever has a price)",
  },
  { syntax: "--gpus <n>", help: "how many GPUs the server has", default: "1" },
  { syntax: "--per-gpu-hourly-price <dollars>", help: "multiplied by --gpus" },
  { syntax: "--active-second-price <dollars>", help: "serverless: one worker for one second" },
  { syntax: "--max-active-workers <n>", help: "serverless: the most workers that can be billed at once" },
  { syntax: "--billed-active-seconds <n>", help: "serverless: what the provider billed" },
  { syntax: "--user-supplied-total <dollars>", help: "the whole run's cost, as you know it" },
  { syntax: "--allow-unknown-cost", help: "run with no price, and so with no limit on spend" },
]);

export const CLOSED_LOOP_FLAG: Flag = {
  syntax: "--concurrency <n...>",
  help: "closed loop: requests at once, for each load (1 4 8)",
};

export const OPEN_LOOP_FLAGS: readonly Flag[] = [
  { syntax: "--request-rate <n...>", help: "open loop: arrivals a second, for each load" },
  { syntax: "--arrivals <name>", help: "constant or poisson", default: "constant" },
  { syntax: "--replay-speed <n...>", help: "open loop: multiples of a trace's own speed (1)" },
  { syntax: "--block-seconds <n>", help: "blocks by time, not by count" },
];

export const IN_FLIGHT_FLAG: Flag = {
  syntax: "--open-loop-max-in-flight <n>",
  help: "past this, arrivals wait (--max-concurrency)",
};

export const BLOCK_FLAGS: readonly Flag[] = [
  { syntax: "--blocks <n>", help: "repeats that the intervals come from (3; smoke 1)" },
  { syntax: "--requests-per-block <n>", help: "(67 or more, to suit the load; smoke 8)", aliases: ["--requests"] },
];

export const SENDING_FLAGS: readonly Flag[] = [
  { syntax: "--warmup-requests <n>", help: "unmeasured, before each load (3; smoke 1)" },
  { syntax: "--p95-slo-ms <ms>", help: "the SLO for a whole request's p95" },
  { syntax: "--ttft-slo-ms <ms>", help: "the SLO for the first token's p95" },
  { syntax: "--workers <n>", help: "threads that send; auto adds them while they are busy", default: "auto" },
];

export const REQUEST_FLAGS: readonly Flag[] = inGroup("Workload", [
  ...SOURCE_FLAGS,
  { syntax: "--max-tokens <n>", help: "output cap of each request (128, or the workload's lengths)" },
  {
    syntax: "--ignore-eos",
    help: "run every answer to its cap; on for fixed lengths, unless --no-ignore-eos",
    negatable: true,
  },
  { syntax: "--stream", help: "on, unless --no-stream", negatable: true },
  WARM_CACHE_FLAG,
  { syntax: "--seed <n>", help: "for the order of prompts, and arrivals", default: "42" },
]);

export const MAX_ERRORS_FLAG: Flag = {
  syntax: "--max-errors <n>",
  help: "failures that stop the run",
  default: "1",
  group: "Limits",
};

export const PROVENANCE_FLAGS: readonly Flag[] = inGroup("What the server is, for decision-grade evidence", [
  { syntax: "--cache-policy <name>", help: "its prefix cache: disabled, cold, warm or representative" },
  { syntax: "--model-revision <hash>", help: "40 or 64 hex digits" },
  { syntax: "--image-digest <digest>", help: "its container, as NAME@sha256:..." },
  { syntax: "--software-environment-digest <digest>", help: "sha256:... of its software, where there is no container" },
  { syntax: "--gpu <name>", help: "the accelerator", aliases: ["--accelerator"] },
  {
    syntax: "--gpu-fingerprint <text>",
    help: "what tells this one from others; only its hash is kept",
    aliases: ["--accelerator-fingerprint"],
  },
  { syntax: "--accelerator-backend <name>", help: "cuda, rocm, metal or cpu", default: "cuda" },
  { syntax: "--cuda-version <version>", help: "needed on cuda" },
  { syntax: "--driver-version <version>", help: "needed on cuda" },
  { syntax: "--accelerator-runtime-version <version>", help: "needed on the others" },
  { syntax: "--host-os-version <version>", help: "needed on the others" },
  { syntax: "--server-name <name>", help: "such as vllm" },
  { syntax: "--server-version <version>", help: "such as 0.16.0" },
  { syntax: "--engine-flag <key=value>", help: "one of its settings; repeat for more", repeatable: true },
  {
    syntax: "--engine-flags-provenance <name>",
    help: "operator_attested, or runtime_verified if you read them from it",
  },
  { syntax: "--evidence-source <name>", help: "unverified_endpoint, live_inference or synthetic_validation" },
]);

export const NAME_FLAGS: readonly Flag[] = [
  { syntax: "--label <text>", help: "a name for this configuration" },
  { syntax: "--note <text>", help: "kept in the report" },
];

export const PLACE_FLAGS: readonly Flag[] = [
  { syntax: "--variant <name>", help: "baseline or candidate, for compare" },
  { syntax: "--sequence-position <name>", help: "B1 to C3, for a golden run made by hand" },
];

export const CLIENT_CACHE_FLAGS: readonly Flag[] = inGroup("How much a response cache would take", [
  { syntax: "--enable-cache", help: "count a repeated prompt as a hit, and do not send it" },
  { syntax: "--cache-ttl-seconds <n>", help: "how long a prompt is remembered", default: "3600" },
  { syntax: "--cache-max-size <n>", help: "how many are", default: "1000" },
  {
    syntax: "--cache-similarity-threshold <share>",
    help: "also count prompts with this share of words in common, as in 0.85",
  },
]);

export const GUIDELLM_FLAGS: readonly Flag[] = inGroup("Cross-check", [
  { syntax: "--backend <name>", help: "native or guidellm", default: "native" },
  { syntax: "--guidellm-prompt-tokens <n>", help: "the length of its generated prompts" },
  { syntax: "--guidellm-tokenizer <name|path>", help: "a tokenizer that is on this machine (the model's)" },
  { syntax: "--guidellm-executable <path>", help: "the program", default: "guidellm" },
  { syntax: "--allow-guidellm-validation-gaps", help: "accept that it cannot prove each reply valid" },
]);

export const GOLDEN_FLAGS: readonly Flag[] = [
  {
    syntax: "--baseline-config <key=value>",
    help: "the setting before, as in max_num_seqs=1 or model=NAME",
    repeatable: true,
  },
  { syntax: "--candidate-config <key=value>", help: "the setting after", repeatable: true },
  { syntax: "--baseline-cmd <command>", help: "a line of shell that serves the baseline, or restarts it and exits" },
  { syntax: "--candidate-cmd <command>", help: "the same for the candidate; with neither, you switch by hand" },
  { syntax: "--ready-timeout <seconds>", help: "how long a server may take to start", default: "900" },
  { syntax: "--dry-run", help: "show what all six runs would send and could cost; sends nothing", aliases: ["--plan"] },
  { syntax: "--output-dir <folder>", help: "a new folder for the evidence (throttle-golden)" },
  { syntax: "--no-result-store", help: "neither look for an earlier result nor keep this one" },
];
