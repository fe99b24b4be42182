import { randomInt } from "node:crypto";
import { sum } from "@throttle/stats";
import { nowMs } from "../clock.ts";
import type { Load, LoadPlan } from "../plan/plan.ts";
import { scheduleOf } from "../plan/schedule.ts";
import type { Draw } from "../workload/workload.ts";
import { type ClientLoad, watchClient } from "./bottleneck.ts";
import { runClosedLoop } from "./closed-loop.ts";
import { type Arrivals, runOpenLoop } from "./open-loop.ts";
import type { RequestCounts } from "./tally.ts";
import { summariseTimings, type TimingSummaries } from "./timings.ts";
import type { Stage } from "./user.ts";

export interface BlockResult extends ClientLoad {
  /** It ran to its end, and every reply was valid. */
  valid: boolean;
  seconds: number;
  requests: RequestCounts;
  inputTokens: number;
  cachedInputTokens: number;
  outputTokens: number;
  peakInFlight: number;
  /** The mean over its first answers. */
  repetition: number | null;
  timings: TimingSummaries;
  arrivals: Arrivals | undefined;
}

/** A block starts with nothing in flight, and ends when its last reply does. */
export async function runBlock(stage: Stage, load: Load, index: number, salt: number): Promise<BlockResult> {
  const { plan, tally, guard, crew } = stage;
  const schedule = scheduleOf(plan, load, index);
  const conversations = plan.workload.conversations(drawOf(plan, schedule.first, salt));
  const judgeClient = watchClient(crew);
  const startMs = nowMs();
  const run = load.kind === "closed" ? runClosedLoop : runOpenLoop;
  const arrivals = (await run(stage, conversations, schedule, load.maxInFlight)) ?? undefined;
  const seconds = (nowMs() - startMs) / 1000;
  const client = judgeClient((plan.stream ? tally.timings.ttftMs : tally.timings.e2eMs).mean, arrivals);
  const { requests, inputTokens, cachedInputTokens, outputTokens, peakInFlight, repetitions } = tally;
  return {
    valid: !guard.stopped && requests.failed === 0,
    ...{ seconds, requests, inputTokens, cachedInputTokens, outputTokens, peakInFlight, arrivals },
    ...client,
    repetition: repetitions.length > 0 ? sum(repetitions) / repetitions.length : null,
    timings: summariseTimings(tally.timings),
  };
}

export function warmUp(stage: Stage, load: Load): Promise<void> {
  const { plan } = stage;
  const users = load.kind === "closed" ? load.maxInFlight : 1;
  return runClosedLoop(
    stage,
    plan.workload.warmups(drawOf(plan, 0, newSalt())),
    { count: plan.warmup, windowMs: Infinity },
    users,
  );
}

/** The salt does not come from the seed: a second run must not find the first one's prompts in the server's cache. */
export function newSalt(): number {
  return randomInt(1_000_000_000);
}

function drawOf({ seed, promptCache }: LoadPlan, first: number, salt: number): Draw {
  return { seed, first, salt: promptCache === "cold" ? salt : undefined };
}
