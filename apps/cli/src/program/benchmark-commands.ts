import {
  BLOCK_FLAGS,
  CLIENT_CACHE_FLAGS,
  CLOSED_LOOP_FLAG,
  COST_FLAGS,
  GOLDEN_FLAGS,
  GUIDELLM_FLAGS,
  IN_FLIGHT_FLAG,
  MAX_ERRORS_FLAG,
  NAME_FLAGS,
  OPEN_LOOP_FLAGS,
  PLACE_FLAGS,
  PROVENANCE_FLAGS,
  REQUEST_FLAGS,
  SENDING_FLAGS,
  SERVER_FLAGS,
} from "./benchmark-flags.ts";
import type { CommandSpec, Flag } from "./command-spec.ts";
import { API_KEY_FLAG, inGroup, limitFlags } from "./flags.ts";

/** `plan` takes them all, so that the same line can be planned and then run. */
function runFlags(seconds: string | undefined): Flag[] {
  return [
    ...SERVER_FLAGS,
    ...inGroup("Load", [CLOSED_LOOP_FLAG, ...OPEN_LOOP_FLAGS, IN_FLIGHT_FLAG, ...BLOCK_FLAGS, ...SENDING_FLAGS]),
    ...REQUEST_FLAGS,
    ...COST_FLAGS,
    ...limitFlags(seconds),
    MAX_ERRORS_FLAG,
    ...PROVENANCE_FLAGS,
    ...CLIENT_CACHE_FLAGS,
    ...GUIDELLM_FLAGS,
    { syntax: "--output <file>", help: "a new file for the report (throttle-report.json)" },
    ...NAME_FLAGS,
    ...PLACE_FLAGS,
  ];
}

const SERVER = "--url http://localhost:8000 --gpu-hourly-rate 1.50";
const MEASURING = { group: "Measure", needs: { ledger: "later" } } as const;

export const BENCHMARK_COMMANDS: readonly CommandSpec[] = [
  {
    ...MEASURING,
    syntax: "benchmark",
    summary: "sweep loads, and find the cheapest that meets your SLO",
    example: `throttle benchmark ${SERVER} --concurrency 1 4 8 16 --ttft-slo-ms 500`,
    flags: runFlags("900"),
    action: "benchmark",
  },
  {
    ...MEASURING,
    syntax: "smoke",
    summary: "a short run, to see that a server's replies are valid",
    example: `throttle smoke ${SERVER}`,
    flags: runFlags("120"),
    action: "smoke",
  },
  {
    ...MEASURING,
    syntax: "plan",
    summary: "what a smoke run or benchmark would send and could cost; sends nothing",
    example: `throttle plan --run-mode benchmark ${SERVER}`,
    flags: [{ syntax: "--run-mode <name>", help: "smoke or benchmark", default: "smoke" }, ...runFlags(undefined)],
    action: "plan",
  },
  {
    ...MEASURING,
    syntax: "measure",
    summary: "cost under random arrivals at one rate, saved for compare",
    example: `throttle measure ${SERVER} --label before`,
    flags: [
      ...SERVER_FLAGS,
      ...inGroup("Server", [API_KEY_FLAG]),
      ...inGroup("Load", [
        { syntax: "--arrival-rate <n>", help: "requests a second", default: "10" },
        { syntax: "--num-requests <n>", help: "in each repeat", default: "100" },
        { syntax: "--repeat <n>", help: "repeats that the intervals come from", default: "10" },
        IN_FLIGHT_FLAG,
        ...SENDING_FLAGS,
      ]),
      ...REQUEST_FLAGS,
      ...limitFlags("900"),
      MAX_ERRORS_FLAG,
      ...NAME_FLAGS,
      { syntax: "--output <file>", help: "a new file for the report (LABEL.json)" },
    ],
    action: "measure",
  },
  {
    ...MEASURING,
    syntax: "golden",
    summary: "test one change to a server, in six runs that cancel drift",
    example: `throttle golden ${SERVER} --baseline-config max_num_seqs=1 --candidate-config max_num_seqs=8 --dry-run`,
    flags: [
      ...GOLDEN_FLAGS,
      ...SERVER_FLAGS,
      ...inGroup("Load", [
        { syntax: "--concurrency <n>", help: "requests at once (the larger max_num_seqs, or 8)" },
        ...BLOCK_FLAGS,
        ...SENDING_FLAGS,
      ]),
      ...REQUEST_FLAGS,
      ...COST_FLAGS,
      ...limitFlags("5400"),
      MAX_ERRORS_FLAG,
      ...PROVENANCE_FLAGS,
      ...NAME_FLAGS,
    ],
    action: "golden",
  },
];
