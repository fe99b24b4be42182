import { sum } from "@throttle/stats";
import { estimateOf, ratioOf, usdPerMillionOf } from "./estimates.ts";
import { conditionReasons, nativeGate, reasonsOf } from "./gates.ts";
import type { Manifest, Slo } from "./manifest.ts";
import type { BlockReport, Condition, Estimate } from "./run-report.ts";

export type Latencies = Pick<Condition, "e2eMs" | "ttftMs" | "firstAnswerMs" | "tpotMs" | "chunkGapMs">;

export const NO_LATENCIES: Latencies = {
  e2eMs: null,
  ttftMs: null,
  firstAnswerMs: null,
  tpotMs: null,
  chunkGapMs: null,
};

/** What was observed at one load. Percentiles over all its requests cannot be worked out from the blocks' own. */
export interface Observed extends Latencies, Pick<Condition, "load" | "openLoop" | "blocks"> {}

/** Works out every figure and gate of a load from its blocks, whichever tool measured them. */
export function conditionOf(observed: Observed, { tool, traffic, cost, slo }: Manifest): Condition {
  const { load, blocks, openLoop, e2eMs, ttftMs, firstAnswerMs, tpotMs, chunkGapMs } = observed;
  const valid = blocks.length === traffic.blocks && blocks.every((block) => block.valid && block.requests.valid > 0);
  const total = (read: (block: BlockReport) => number): number => sum(blocks.map(read));
  const known = (read: (block: BlockReport) => number | null | undefined): number[] | null => {
    const values = blocks.map(read).filter((value) => typeof value === "number");
    return values.length > 0 && values.length === blocks.length ? values : null;
  };
  const knownTotal = (read: (block: BlockReport) => number | null): number | null =>
    known(read)?.reduce((a, b) => a + b) ?? null;
  const estimate = (read: (block: BlockReport) => number | null | undefined): Estimate | null => {
    const values = valid ? known(read) : null;
    return values && estimateOf(values);
  };
  // A trace's blocks differ in length, and a short burst must not count for as much as a long lull.
  const perSecond = (read: (block: BlockReport) => number | null): Estimate | null => {
    const counts = valid ? known(read) : null;
    if (counts && load.kind === "replay")
      return ratioOf(
        counts,
        blocks.map((block) => block.seconds),
      );
    return counts && estimate((block) => (read(block) ?? 0) / block.seconds);
  };
  const requests = {
    sent: total((block) => block.requests.sent),
    valid: total((block) => block.requests.valid),
    failed: total((block) => block.requests.failed),
    cancelled: total((block) => block.requests.cancelled),
    cacheHits: total((block) => block.requests.cacheHits),
    withinSlo: knownTotal((block) => block.requests.withinSlo),
    errors: addTallies(blocks.map((block) => block.requests.errors)),
    finishReasons: addTallies(blocks.map((block) => block.requests.finishReasons)),
  };
  const seconds = total((block) => block.seconds);
  const blockP95Ms = { e2e: estimate((block) => block.e2eMs?.p95), ttft: estimate((block) => block.ttftMs?.p95) };
  const priced =
    valid &&
    cost.model === "dedicated-hourly" &&
    blocks.every((block) => block.inputTokens > 0 && block.outputTokens > 0);
  const reasons = [...conditionReasons({ load, valid, blocks, requests, seconds }), ...reasonsOf([nativeGate(tool)])];
  return {
    id: `${load.kind}:${load.value}`,
    load,
    valid,
    decisionGrade: reasons.length === 0,
    reasons,
    usdPerMillion: priced ? usdPerMillionOf(blocks, Number(cost.hourlyUsd)) : null,
    outputTokensPerSecond: perSecond((block) => block.outputTokens),
    requestsPerSecond: perSecond((block) => block.requests.valid),
    goodputPerSecond: perSecond((block) => block.requests.withinSlo),
    slo: sloState(blockP95Ms, slo),
    blockP95Ms,
    ...(valid ? { e2eMs, ttftMs, firstAnswerMs, tpotMs, chunkGapMs } : NO_LATENCIES),
    requests,
    seconds,
    inputTokens: total((block) => block.inputTokens),
    cachedInputTokens: knownTotal((block) => block.cachedInputTokens),
    outputTokens: total((block) => block.outputTokens),
    peakInFlight: known((block) => block.peakInFlight)?.reduce((a, b) => Math.max(a, b)) ?? null,
    openLoop,
    blocks,
  };
}

export function addTallies(tallies: readonly Record<string, number>[]): Record<string, number> {
  const total = new Map<string, number>();
  for (const [name, count] of tallies.flatMap(Object.entries<number>)) total.set(name, (total.get(name) ?? 0) + count);
  return Object.fromEntries(total);
}

function sloState({ e2e, ttft }: Condition["blockP95Ms"], { e2eP95Ms, ttftP95Ms }: Slo): Condition["slo"] {
  const set = [
    { limit: e2eP95Ms, p95: e2e },
    { limit: ttftP95Ms, p95: ttft },
  ].flatMap(({ limit, p95 }) => (limit === null ? [] : [{ limit, p95 }]));
  if (set.length === 0) return null;
  if (set.some(({ limit, p95 }) => p95 !== null && p95.mean > limit)) return "missed";
  return set.every(({ limit, p95 }) => (p95?.high ?? Infinity) <= limit) ? "met" : "unproven";
}
