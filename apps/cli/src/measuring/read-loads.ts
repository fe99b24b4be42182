import type { Load, LoadPlan, Workload } from "@throttle/loadgen";
import type { Context } from "../context/context.ts";
import { arrivalFlags, loadFlags } from "../context/run-flags.ts";
import { UsageError } from "../context/usage-error.ts";

export type Shape = Pick<LoadPlan, "loads" | "blocks">;

/** A block ends with the server emptying, so a heavy load gets a longer one, in which that counts for little. */
const DEFAULTS = {
  smoke: { blocks: 1, requests: 8, rounds: 1, seconds: 0 },
  benchmark: { blocks: 3, requests: 67, rounds: 8, seconds: 30 },
};

export function defaultCount(mode: keyof typeof DEFAULTS, kind: Load["kind"], value: number): number {
  const { requests, rounds, seconds } = DEFAULTS[mode];
  return Math.max(requests, Math.ceil(value * (kind === "closed" ? rounds : seconds)));
}

/** A last round that is part empty would make some loads look dearer than others. */
function inFullRounds(count: number, users: number): number {
  return Math.ceil(count / users) * users;
}

/** The loads of a sweep. A trace keeps its own arrivals unless another load is named. */
export function readSweep(
  context: Context,
  mode: keyof typeof DEFAULTS,
  { arrivalsMs }: Workload,
  maxConcurrency: number,
): Shape {
  const flags = context.flags(loadFlags);
  const named = context.oneOf("concurrency", "requestRate", "replaySpeed");
  const level = arrivalsMs && !(named && context.isGiven(named)) ? "replaySpeed" : (named ?? "concurrency");
  if (level === "replaySpeed" && !arrivalsMs)
    throw new UsageError("--replay-speed needs a trace. Pass --trace or --replay-ledger.");
  if (level !== "requestRate" && context.isGiven("arrivals"))
    throw new UsageError("--arrivals needs a rate. Pass --request-rate.");
  const kind = ({ concurrency: "closed", requestRate: flags.arrivals, replaySpeed: "replay" } as const)[level];
  const blocks = flags.blocks ?? DEFAULTS[mode].blocks;
  const length = context.oneOf("requestsPerBlock", "blockSeconds");
  const blockOf = (value: number): Load["block"] => {
    if (length === "blockSeconds") return { seconds: flags.blockSeconds ?? 0 };
    if (flags.requestsPerBlock !== undefined) return { count: flags.requestsPerBlock };
    if (kind !== "replay")
      return {
        count: inFullRounds(defaultCount(mode, kind, value), kind === "closed" && mode === "benchmark" ? value : 1),
      };
    return { count: mode === "smoke" ? DEFAULTS.smoke.requests : Math.ceil((arrivalsMs?.length ?? 0) / blocks) };
  };
  const loads = (flags[level] ?? (kind === "closed" ? [1, 4, 8] : [1])).map((value) => ({
    kind,
    value,
    maxInFlight: kind === "closed" ? value : (flags.openLoopMaxInFlight ?? maxConcurrency),
    block: blockOf(value),
  }));
  return { loads, blocks };
}

/** The one load of `measure`. */
export function readArrivals(context: Context, maxConcurrency: number): Shape {
  const { arrivalRate, numRequests, repeat } = context.flags(arrivalFlags);
  const maxInFlight = context.flags(loadFlags).openLoopMaxInFlight ?? maxConcurrency;
  return {
    blocks: repeat,
    loads: [{ kind: "poisson", value: arrivalRate, maxInFlight, block: { count: numRequests } }],
  };
}
