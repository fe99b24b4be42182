import * as z from "zod";
import type { RunRecord } from "../evidence/assemble.ts";
import type { Condition, Latency } from "../evidence/run-report.ts";
import { closedLoad, foreignRecord } from "./foreign-run.ts";
import { amount, count, runSeconds } from "./numbers.ts";
import { disagreement, parseAs, Refusal } from "./refusal.ts";

const WHAT = "a vllm bench result";
/** Gaps between arrivals vary by 1/√burstiness of their mean, so from here they are nearly even. */
const EVEN_BURSTINESS = 10;
/** Room for a file whose figures were rounded. */
const RATE_TOLERANCE = 0.01;

const ms = amount.nullish();
const unlimited = z.union(
  [z.number().positive(), z.literal(["inf", Infinity]).transform(() => "inf" as const)],
  'expected a number above zero, or "inf"',
);

const resultSchema = z.object({
  label: z.string().nullish(),
  model_id: z.string().nullish(),
  num_prompts: z.int().min(1),
  request_rate: unlimited,
  burstiness: unlimited.default(1),
  max_concurrency: z.int().min(1).nullish(),
  ramp_up_strategy: z.string().nullish(),
  duration: runSeconds,
  completed: count,
  failed: count.default(0),
  total_input_tokens: count,
  total_output_tokens: count,
  output_throughput: z.number().optional(),
  request_throughput: z.number().optional(),
  total_token_throughput: z.number().optional(),
});

type Result = z.infer<typeof resultSchema>;

/** One result of `vllm bench serve`, or of benchmark_serving.py before it. Its date has no zone, and is left out. */
export function vllmBenchRecord(json: unknown): RunRecord {
  const result = parseAs(resultSchema, json, WHAT);
  const { duration: seconds, completed: valid, total_output_tokens: outputTokens, burstiness } = result;
  if (result.ramp_up_strategy) {
    throw new Refusal("is a ramp-up run, which has no one load to price. Run it at a fixed rate or concurrency");
  }
  if (valid > result.num_prompts) throw disagreement("completed");
  const inputTokens = result.total_input_tokens;
  const stated = {
    output_throughput: outputTokens / seconds,
    request_throughput: valid / seconds,
    total_token_throughput: (inputTokens + outputTokens) / seconds,
  };
  for (const [field, rate] of Object.entries(stated) as [keyof typeof stated, number][]) {
    if (Math.abs((result[field] ?? rate) - rate) > RATE_TOLERANCE * rate) throw disagreement(field);
  }
  const latencies = {
    e2eMs: latencyOf(json, "e2el", valid),
    ttftMs: latencyOf(json, "ttft", valid),
    firstAnswerMs: null,
    tpotMs: latencyOf(json, "tpot", valid),
    // Its ITL is the gap between chunks.
    chunkGapMs: latencyOf(json, "itl", null),
  };
  // Old files do not count failures.
  const failed = Math.max(result.failed, result.num_prompts - valid);
  return foreignRecord({
    tool: { name: "vllm-bench", version: null },
    model: result.model_id ?? null,
    label: result.label ?? null,
    ...{ startedAt: null, endedAt: null, stream: true },
    settings: burstiness === "inf" ? {} : { burstiness },
    loads: [{ load: loadOf(result), seconds, valid, failed, cancelled: 0, inputTokens, outputTokens, latencies }],
  });
}

function loadOf({ request_rate, burstiness, max_concurrency = null, num_prompts }: Result): Condition["load"] {
  if (request_rate === "inf") return closedLoad(Math.min(max_concurrency ?? num_prompts, num_prompts));
  const even = burstiness === "inf" || burstiness >= EVEN_BURSTINESS;
  return { kind: even ? "constant" : "poisson", value: request_rate, maxInFlight: max_concurrency };
}

function latencyOf(json: unknown, metric: string, count: number | null): Latency | null {
  const fields = ["mean", "median", "p90", "p95", "p99"].map((figure) => `${figure}_${metric}_ms`);
  const figures = parseAs(z.object(Object.fromEntries(fields.map((field) => [field, ms]))), json, WHAT);
  const [mean = null, p50 = null, p90 = null, p95 = null, p99 = null] = fields.map((field) => figures[field]);
  return mean === null || p50 === null ? null : { count, mean, p50, p90, p95, p99, intervals: null };
}
