import type { Flag } from "./command-spec.ts";

export const JSON_FLAG: Flag = { syntax: "--json", help: "print one JSON document" };

export const LOCATION_FLAGS: readonly Flag[] = [
  { syntax: "--config-file <path>", help: "the throttle.yaml to read", env: "THROTTLE_CONFIG" },
  { syntax: "--db <path|url>", help: "the ledger: a SQLite file or postgres://...", env: "THROTTLE_LEDGER" },
];

export const LISTED_CHECKS = 20;

export const HISTORY_FLAG: Flag = {
  syntax: "--history-dir <path>",
  help: "where checks are kept",
  env: "THROTTLE_CHECK_HISTORY_DIR",
};

export const TARGET_FLAGS: readonly Flag[] = [
  { syntax: "--url <url>", help: "an OpenAI-compatible server", aliases: ["--endpoint-url"] },
  { syntax: "--model <name>", help: "needed only if the server lists several" },
  {
    syntax: "--gpu-hourly-rate <dollars>",
    help: "what the whole server costs you an hour",
    aliases: ["--gpu-rate-per-hour", "--total-hourly-price"],
  },
];

export const CONNECTION_FLAGS: readonly Flag[] = [
  { syntax: "--api-key-env <name>", help: "the variable that holds the server's key" },
  { syntax: "--allow-insecure-http", help: "allow http:// to another machine" },
  { syntax: "--request-timeout <seconds>", help: "for one request", default: "120", aliases: ["--timeout-seconds"] },
];

export const WARM_CACHE_FLAG: Flag = {
  syntax: "--warm-cache",
  help: "resend prompts unchanged, so a prefix cache can serve them",
};

export const API_KEY_FLAG: Flag = {
  syntax: "--api-key <key>",
  help: "the key itself, which other users of this machine can see",
};

export const WORKLOAD_FLAGS: readonly Flag[] = [
  { syntax: "--max-tokens <n>", help: "output cap of each request", default: "64" },
  { syntax: "--prompts <file>", help: "JSON Lines prompts, in place of the built-in ones" },
  WARM_CACHE_FLAG,
  { syntax: "--warmup <n>", help: "unmeasured requests sent first", default: "1" },
  ...CONNECTION_FLAGS,
];

export const VERDICT_FLAGS: readonly Flag[] = [
  { syntax: "--monthly-tokens <n>", help: "project a month's bill for this many, such as 500M" },
  { syntax: "--fail-if-costlier <percent>", help: "exit 4 if this much dearer, 5 if it cannot be judged" },
];

export function inGroup(group: string, flags: readonly Flag[]): Flag[] {
  return flags.map((flag) => ({ ...flag, group }));
}

/** With no `seconds`, the time limit's default depends on another flag. */
export function limitFlags(seconds: string | undefined, otherwise = "time (smoke 120, benchmark 900)"): Flag[] {
  return inGroup("Limits", [
    { syntax: "--max-requests <n>", help: "requests, with warm-ups", default: "10000" },
    { syntax: "--max-tokens-per-request <n>", help: "output tokens in one request", default: "1024" },
    { syntax: "--max-total-requested-tokens <n>", help: "all output asked for", default: "2000000" },
    { syntax: "--max-concurrency <n>", help: "requests at once", default: "64" },
    {
      syntax: "--max-elapsed-seconds <n>",
      help: seconds ? "time" : otherwise,
      default: seconds,
    },
    { syntax: "--max-response-bytes <n>", help: "one reply's size (2000000, or 1024 a token if that is more)" },
    { syntax: "--max-estimated-spend <dollars>", help: "the cost of running until the time limit", default: "3" },
  ]);
}

export const GATEWAY_FLAGS: readonly Flag[] = [
  { syntax: "--posture <name>", help: "enforce, wait for the pacing curve, or only monitor", default: "enforce" },
  { syntax: "--max-wait-seconds <n>", help: "how long a call may wait under --posture wait", default: "300" },
  { syntax: "--alert-webhook <url>", help: "where to post threshold alerts", env: "THROTTLE_ALERT_WEBHOOK" },
  { syntax: "--workload <name>", help: "the workload of calls that name none" },
  { syntax: "--backend-url <url>", help: "one self-hosted server, in place of the file's pools", aliases: ["--url"] },
  { syntax: "--allow-insecure-http", help: "let a key go to another machine over http://" },
  { syntax: "--backend-timeout-seconds <n>", help: "how long a server may stay silent", default: "600" },
  { syntax: "--max-body-mib <n>", help: "limit on a request body", default: "50" },
  { syntax: "--drain-seconds <n>", help: "how long calls in flight get to finish at the end", default: "30" },
];
