import * as z from "zod";
import type { RunRecord } from "../evidence/assemble.ts";
import type { Condition, Latency } from "../evidence/run-report.ts";
import { closedLoad, type ForeignLoad, foreignRecord } from "./foreign-run.ts";
import { amount, count, runSeconds } from "./numbers.ts";
import { disagreement, orRefused, parseAs, Refusal, type Refused, refuseNewer } from "./refusal.ts";

const WHAT = "a GuideLLM report";
const NEWEST_VERSION = 2;
/** What GuideLLM's settings allowed in flight, when its files did not say. */
const LEGACY_CONCURRENCY = 512;
const CLOCK_SLACK_SECONDS = 0.01;
const SUM_TOLERANCE = 0.01;

const unixSeconds = amount.max(1e11);
const cap = z.int().min(1).nullish();

const metricSchema = z.object({
  successful: z.object({
    mean: amount,
    median: amount,
    count,
    total_sum: amount,
    percentiles: z.object({ p90: amount, p95: amount, p99: amount }),
  }),
});

const strategySchema = z.discriminatedUnion("type_", [
  z.object({ type_: z.literal("synchronous") }),
  z.object({ type_: z.literal("concurrent"), streams: z.int().min(1) }),
  z.object({ type_: z.literal("throughput"), max_concurrency: cap }),
  z.object({ type_: z.enum(["constant", "poisson"]), rate: z.number().positive(), max_concurrency: cap }),
]);

const totalsSchema = z.object({ successful: count, errored: count, incomplete: count, total: count });

const modelName = z.string().max(500).nullable().catch(null);

/** Numbers, the model, and names from a fixed list. The file also holds the server's URL, paths, prompts and answers. */
const benchmarkSchema = z.object({
  config: z.object({ strategy: strategySchema, backend: z.object({ model: modelName }).optional() }).optional(),
  worker: z.object({ backend_model: modelName }).optional(),
  args: z.object({ strategy: strategySchema }).optional(),
  request_totals: totalsSchema.optional(),
  start_time: unixSeconds,
  end_time: unixSeconds,
  duration: runSeconds,
  metrics: z.object({
    request_totals: totalsSchema.optional(),
    prompt_token_count: metricSchema,
    output_token_count: metricSchema,
    request_latency: metricSchema,
    time_to_first_token_ms: metricSchema,
    inter_token_latency_ms: metricSchema,
  }),
});

const versionSchema = z.object({ metadata: z.object({ version: z.int().optional() }).optional() });

const reportSchema = z.object({
  metadata: z
    .object({
      guidellm_version: z
        .string()
        .regex(/^\d[\w.+]{0,39}$/)
        .nullable()
        .catch(null),
    })
    .optional(),
  benchmarks: z.array(benchmarkSchema).min(1).max(1000),
});

/** A GuideLLM report, from the layout of 2025 to version 2. Each of its benchmarks is a condition with one block. */
export function guidellmRecord(json: unknown): { kind: "record"; record: RunRecord } | Refused {
  return orRefused(() => ({ kind: "record", record: readGuidellm(json) }));
}

export function readGuidellm(json: unknown): RunRecord {
  refuseNewer(parseAs(versionSchema, json, WHAT).metadata?.version, NEWEST_VERSION, WHAT);
  const { metadata, benchmarks } = parseAs(reportSchema, json, WHAT);
  const loads = benchmarks.map(loadOf);
  const iso = (seconds: number): string => new Date(seconds * 1000).toISOString();
  return foreignRecord({
    tool: { name: "guidellm", version: metadata?.guidellm_version ?? null },
    model: benchmarks[0]?.config?.backend?.model || benchmarks[0]?.worker?.backend_model || null,
    ...{ label: null, settings: {}, loads },
    stream: loads.some(({ latencies }) => latencies.ttftMs !== null),
    startedAt: iso(Math.min(...benchmarks.map((each) => each.start_time))),
    endedAt: iso(Math.max(...benchmarks.map((each) => each.end_time))),
  });
}

function loadOf(benchmark: z.infer<typeof benchmarkSchema>, index: number): ForeignLoad {
  const { metrics, duration, start_time, end_time } = benchmark;
  const strategy = (benchmark.config ?? benchmark.args)?.strategy;
  const totals = metrics.request_totals ?? benchmark.request_totals;
  if (strategy === undefined || totals === undefined) {
    throw new Refusal(`looks like ${WHAT}, but benchmarks.${index} lacks its strategy or totals. Give the whole file`);
  }
  const { successful: valid, errored: failed, incomplete: cancelled } = totals;
  const output = metrics.output_token_count.successful;
  if (valid + failed + cancelled !== totals.total) throw disagreement(`benchmarks.${index}'s request_totals`);
  for (const name of ["prompt_token_count", "output_token_count"] as const) {
    const { mean, count, total_sum } = metrics[name].successful;
    if (Math.abs(mean * count - total_sum) > SUM_TOLERANCE * total_sum) {
      throw disagreement(`benchmarks.${index}.metrics.${name}`);
    }
  }
  if (Math.abs(end_time - start_time - duration) > CLOCK_SLACK_SECONDS)
    throw disagreement(`benchmarks.${index}.duration`);
  const latency = ({ successful }: z.infer<typeof metricSchema>, toMs = 1): Latency | null => {
    const { mean, median, percentiles } = successful;
    const [p90, p95, p99] = [percentiles.p90 * toMs, percentiles.p95 * toMs, percentiles.p99 * toMs];
    // What it could not observe is all zeros.
    return mean === 0 ? null : { count: valid, mean: mean * toMs, p50: median * toMs, p90, p95, p99, intervals: null };
  };
  return {
    ...{ load: scheduleOf(strategy), seconds: duration, valid, failed, cancelled },
    inputTokens: Math.round(metrics.prompt_token_count.successful.total_sum),
    outputTokens: Math.round(output.total_sum),
    latencies: {
      e2eMs: latency(metrics.request_latency, 1000),
      ttftMs: latency(metrics.time_to_first_token_ms),
      firstAnswerMs: null,
      // Its own time per output token includes the first token's wait.
      tpotMs: latency(metrics.inter_token_latency_ms),
      chunkGapMs: null,
    },
  };
}

function scheduleOf(strategy: z.infer<typeof strategySchema>): Condition["load"] {
  switch (strategy.type_) {
    case "synchronous":
      return closedLoad(1);
    case "concurrent":
      return closedLoad(strategy.streams);
    case "throughput":
      return closedLoad(strategy.max_concurrency ?? LEGACY_CONCURRENCY);
    default:
      // A sweep's rates are worked out to sixteen digits.
      return {
        kind: strategy.type_,
        value: Number(strategy.rate.toPrecision(6)),
        maxInFlight: strategy.max_concurrency ?? null,
      };
  }
}
