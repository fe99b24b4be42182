import type { CommandSpec, Flag } from "./command-spec.ts";
import { CONNECTION_FLAGS, TARGET_FLAGS } from "./flags.ts";

const SHARED = /^--(gpu-hourly-rate|api-key-env) /;
const sharedFlags: Flag[] = [...TARGET_FLAGS, ...CONNECTION_FLAGS].filter(({ syntax }) => SHARED.test(syntax));

export const WATCH_COMMAND: CommandSpec = {
  group: "Measure",
  syntax: "watch",
  summary: "live dollars per million tokens and idle cost, from a server's metrics",
  example: "throttle watch --url http://localhost:8000 --gpu-hourly-rate 1.50",
  flags: [
    { syntax: "--url <url>", help: "the server, with /metrics beside its /v1", aliases: ["--endpoint-url"] },
    { syntax: "--metrics-url <url>", help: "the metrics themselves; with neither, http://localhost:8000/metrics" },
    ...sharedFlags,
    { syntax: "--allow-insecure-http", help: "allow the key to go over http:// to another machine" },
    { syntax: "--interval <seconds>", help: "between scrapes", default: "15" },
    { syntax: "--scrapes <n>", help: "stop after this many; by default it runs until Ctrl-C" },
    { syntax: "--max-num-seqs <n>", help: "the server's cap on requests at once, to show how full its batch is" },
    { syntax: "--json", help: "print one line of JSON for each scrape" },
  ],
  action: "watch",
  needs: { ledger: "later" },
};
