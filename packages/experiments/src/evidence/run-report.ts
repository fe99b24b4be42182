import * as z from "zod";
import { dollarsSchema, loadSchema, manifestSchema } from "./manifest.ts";

export const RUN_FORMAT = 1;

const count = z.int().min(0);
const amount = z.number().min(0);
const bound = z.number().nullable();
const tally = z.record(z.string(), count);

/** In UTC, whatever offset it was saved with. */
export const timeSchema = z.iso.datetime({ offset: true }).transform((text) => new Date(text).toISOString());

/** With its 95% interval over blocks. One block has none. */
export const estimateSchema = z.object({ mean: z.number(), low: bound, high: bound });

/** Why a gate was not passed: a stable code, and a sentence with the cure. */
export const reasonSchema = z.object({ code: z.string(), message: z.string() });

const range = z.object({ low: bound, high: bound });

/** In milliseconds. Another tool's file may lack some percentiles. */
const latencySchema = z.object({
  count: count.nullable(),
  mean: amount,
  p50: amount,
  p90: amount.nullable(),
  p95: amount.nullable(),
  p99: amount.nullable(),
  /** 95% intervals that treat requests as independent, so they decide nothing. A bound is null with too few. */
  intervals: z.object({ p50: range, p90: range, p95: range, p99: range }).nullable(),
});

/** Each is null if a reply was not valid, the run was cut short, or it cannot be seen, as TTFT cannot unstreamed. */
const latencies = {
  /** From when the request was due to its last byte. */
  e2eMs: latencySchema.nullable(),
  ttftMs: latencySchema.nullable(),
  /** To the first text or tool call, after any reasoning. */
  firstAnswerMs: latencySchema.nullable(),
  /** (last output − first output) / (output tokens − 1). */
  tpotMs: latencySchema.nullable(),
  /** Between chunks, which need not be single tokens. */
  chunkGapMs: latencySchema.nullable(),
};

const counts = {
  requests: z.object({
    sent: count,
    valid: count,
    failed: count,
    cancelled: count,
    /** Answered by the load generator's own cache, and counted nowhere else. */
    cacheHits: count,
    /** Valid, and within every SLO. Null when none is set. */
    withinSlo: count.nullable(),
    errors: tally,
    finishReasons: tally,
  }),
  seconds: amount,
  /** Of valid replies, as the server counted them. Input includes what its cache served. */
  inputTokens: count,
  cachedInputTokens: count.nullable(),
  outputTokens: count,
  /** Null where it was not observed. */
  peakInFlight: count.nullable(),
};

const openLoopSchema = z.object({
  targetRate: amount,
  achievedRate: amount,
  /** How late arrivals left, for any reason. */
  schedulerLagMs: latencySchema.nullable(),
  /** Arrivals that had to wait for a place in flight. */
  backpressured: count,
});

export const blockSchema = z.object({
  /** From 0, within its condition. */
  index: count,
  /** From 0, among all the run's blocks in the order that they ran. */
  position: count,
  /** It ran to its end, and every reply was valid. */
  valid: z.boolean(),
  ...counts,
  ...latencies,
  openLoop: openLoopSchema.nullable(),
  /** From 0 to 1: how much its first answers repeat themselves. */
  repetition: amount.nullable(),
  /** The share of the block for which the load generator's busiest thread was working. */
  clientBusy: amount.nullable(),
  /** The load generator, and not the server, limited this block. */
  clientBound: z.boolean(),
});

export const conditionSchema = z.object({
  /** Such as `closed:8` or `poisson:2.5`. */
  id: z.string(),
  load: loadSchema,
  /** Every planned block is there and valid. Otherwise only the counts are given. */
  valid: z.boolean(),
  ...counts,
  ...latencies,
  /** The mean of the blocks' rates. Of a replay, the total over the time. */
  outputTokensPerSecond: estimateSchema.nullable(),
  requestsPerSecond: estimateSchema.nullable(),
  goodputPerSecond: estimateSchema.nullable(),
  /** All dollars over all tokens. Each carries the whole bill. Only an hourly price can be divided among conditions. */
  usdPerMillion: z.object({ output: estimateSchema, input: estimateSchema, blended: estimateSchema }).nullable(),
  /** The mean of the blocks' p95s. An SLO is met when its upper bound is. */
  blockP95Ms: z.object({ e2e: estimateSchema.nullable(), ttft: estimateSchema.nullable() }),
  slo: z.enum(["met", "missed", "unproven"]).nullable(),
  openLoop: openLoopSchema.nullable(),
  decisionGrade: z.boolean(),
  reasons: z.array(reasonSchema),
  blocks: z.array(blockSchema),
});

/** The cheapest tested load that meets the SLO. It is never a claim about loads that were not tested. */
export const bestSchema = z.object({
  state: z.enum(["supported", "inconclusive", "descriptive", "none"]),
  conditionId: z.string().nullable(),
  boundaryReached: z.boolean(),
  reasons: z.array(reasonSchema),
});

/** What one run measured. It holds no URL, key, prompt, answer or error text. Other tools' files are read into it. */
export const runReportSchema = z.object({
  format: z.literal("throttle-run"),
  version: z.literal(RUN_FORMAT),
  mode: z.enum(["smoke", "benchmark", "measure"]),
  label: z.string().nullable(),
  note: z.string().nullable(),
  /** The server was Throttle's simulator. */
  simulated: z.boolean(),
  status: z.enum(["complete", "stopped", "cancelled"]),
  /** The limit that stopped it, such as `max-errors`. */
  stopReason: z.string().nullable(),
  startedAt: timeSchema.nullable(),
  endedAt: timeSchema.nullable(),
  manifest: manifestSchema,
  /** With warm-ups. */
  totals: z.object({
    /** False when the counts are upper bounds, because a child process was lost. */
    exact: z.boolean(),
    seconds: amount,
    requests: count,
    warmups: count,
    failed: count,
    cancelled: count,
    requestedOutputTokens: count.nullable(),
    errors: tally,
    costUsd: dollarsSchema.nullable(),
    /** The whole run's cost over its measured output. */
    usdPerMillionOutput: amount.nullable(),
  }),
  clientCache: z.object({ hits: count, misses: count, hitRate: amount }).nullable(),
  conditions: z.array(conditionSchema),
  best: bestSchema,
  decisionEligible: z.boolean(),
  reasons: z.array(reasonSchema),
});

export type RunReport = z.infer<typeof runReportSchema>;
export type Condition = z.infer<typeof conditionSchema>;
export type BlockReport = z.infer<typeof blockSchema>;
export type Estimate = z.infer<typeof estimateSchema>;
export type Latency = z.infer<typeof latencySchema>;
export type Reason = z.infer<typeof reasonSchema>;
export type Best = z.infer<typeof bestSchema>;
