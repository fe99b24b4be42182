import { parseCharge, toDecimal } from "@throttle/pricing";
import * as z from "zod";
import { ACCELERATOR_BACKENDS, POSITIONS, provenanceSchema } from "../../evidence/manifest.ts";
import { timeSchema } from "../../evidence/run-report.ts";
import { amount, count } from "../numbers.ts";

const maybe = amount.nullable().default(null);
const tally = z.record(z.string(), count);

const told = z
  .string()
  .default("unknown")
  .transform((text) => (text === "unknown" ? null : text));
/** Without the registry's name, which may be a private host. */
const digest = told.transform((text) => /sha256:[0-9a-f]{64}$/.exec(text ?? "")?.[0] ?? null);

const dollars = z.number().transform((value, context) => {
  const parsed = parseCharge(value);
  if (parsed.kind === "amount") return toDecimal(parsed.amount);
  context.issues.push({ code: "custom", message: "not an amount of dollars", input: value });
  return z.NEVER;
});

const latency = z
  .object({ count, mean: maybe, p50: maybe, p90: maybe, p95: maybe, p99: maybe })
  .transform(({ mean, p50, ...rest }) =>
    mean === null || p50 === null ? null : { ...rest, mean, p50, intervals: null },
  );

const metrics = z.object({
  prompt_tokens: count,
  completion_tokens: count,
  valid_response_count: count,
  output_tokens_per_second: maybe,
  block_mean_output_tokens_per_second: maybe,
  cost_per_million_output_tokens: maybe,
  slo_goodput: z.object({ passing_requests: count }).nullish(),
  e2e_latency_ms: latency,
  ttft_ms: latency,
  tpot_ms: latency,
  inter_chunk_latency_ms: latency,
});

const requestCounts = z.object({
  attempted: count,
  valid: count,
  invalid: count,
  error_counts: tally,
  finish_reason_counts: tally,
});

/** What a block and a condition both have. `metrics` is null unless it was valid. */
const measured = {
  valid: z.boolean(),
  request_counts: requestCounts,
  metrics: metrics.nullable(),
  diagnostic_metrics: metrics,
  target_offered_request_rate: maybe,
  achieved_offered_request_rate: maybe,
  scheduler_lag_ms: latency.nullable().default(null),
};

const load = z
  .object({ kind: z.enum(["closed_loop", "open_loop"]), value: z.number().positive(), max_in_flight: count })
  .transform(({ kind, value, max_in_flight }) => ({
    kind: kind === "closed_loop" ? ("closed" as const) : ("constant" as const),
    value,
    maxInFlight: max_in_flight,
  }));

const manifest = z.object({
  tool: z.object({ version: told }),
  engine: z.object({
    backend: z.literal("native", "only its native backend is read"),
    server_version: told,
    effective_flags: provenanceSchema.shape.engineFlags,
    effective_flags_provenance: provenanceSchema.shape.engineFlagsProvenance,
  }),
  model: z.object({ id: z.string(), immutable_revision: told }),
  runtime: z.object({
    image_digest: digest,
    software_environment_digest: digest,
    gpu: told,
    gpu_fingerprint_sha256: told,
    gpu_fingerprint_supplied: z.boolean(),
    accelerator_backend: z.enum(ACCELERATOR_BACKENDS).default("cuda"),
    accelerator_runtime_version: told,
    cuda_version: told,
    driver_version: told,
    host_os_version: told,
  }),
  workload: z.object({
    seed: z.int(),
    measured_sha256: z.string(),
    measured_prompt_count: count,
    warmup_sha256: z.string(),
    warmup_prompts_disjoint: z.boolean(),
    cache_policy: provenanceSchema.shape.cachePolicy,
  }),
  request: z.object({ max_tokens: count, stream: z.boolean(), timeout_seconds: amount }),
  traffic: z.object({
    conditions: z.array(load),
    blocks: count,
    requests_per_block: count.nullable(),
    block_duration_seconds: maybe,
    warmup_requests_per_condition: count,
    p95_slo_ms: maybe,
    ttft_slo_ms: maybe,
  }),
  provenance: z.object({
    evidence_source: provenanceSchema.shape.evidenceSource,
    variant: provenanceSchema.shape.variant,
    sequence_position: z.enum(POSITIONS).nullable().catch(null),
  }),
  cost: z.discriminatedUnion("kind", [
    z.object({ kind: z.literal("unknown") }),
    z.object({ kind: z.literal("dedicated_hourly"), gpu_count: count, total_hourly_rate: dollars }),
    z.object({
      kind: z.literal("serverless_active_seconds"),
      active_second_rate: dollars,
      max_active_workers: count,
      billed_active_seconds: maybe,
    }),
    z.object({ kind: z.literal("user_supplied"), user_supplied_total: dollars }),
  ]),
});

const block = z.object({ ...measured, wall_duration_seconds: amount, observed_peak_in_flight: count.nullable() });

const condition = z.object({
  ...measured,
  condition: load,
  measured_wall_seconds: amount,
  warmup: requestCounts,
  blocks: z.array(block),
});

/** The parts of throttle-pro's schema 2.0 that are read. */
export const proReportSchema = z.object({
  mode: z.enum(["smoke", "benchmark"]),
  status: z.enum(["complete", "stopped", "cancelled"]),
  stop_reason: z.string().nullable(),
  started_at: timeSchema,
  completed_at: timeSchema,
  manifest,
  conditions: z.array(condition),
  run_totals: z.object({
    elapsed_seconds: amount,
    errors: count,
    requests_started: count,
    requests_completed: count,
    requests_cancelled: count,
    reserved_output_tokens: count,
    cache_enabled: z.boolean().default(false),
  }),
  cost_summary: z.object({ total_cost: maybe, cost_per_million_output_tokens: maybe }),
});

export type ProReport = z.infer<typeof proReportSchema>;
export type ProCondition = z.infer<typeof condition>;
export type ProBlock = z.infer<typeof block>;
