import * as z from "zod";

const interval = z.object({ mean: z.number(), low: z.number(), high: z.number() });
const count = z.int().positive();
const dollars = z.string().regex(/^\d{1,10}\.\d{2,9}$/);

/** What a server's tokens cost under one load. It holds no key, prompt or answer. */
export const measurementSchema = z.object({
  endpoint: z.string(),
  model: z.string(),
  simulated: z.boolean(),
  /** What the server's model list says of the model. */
  server: z.object({ ownedBy: z.string().optional(), root: z.string().optional(), contextWindow: count.optional() }),
  /** What its /metrics say, if they could be read. `startedAt` changes when it restarts. */
  metrics: z
    .object({ engine: z.string(), settings: z.record(z.string(), z.string()), startedAt: z.number().optional() })
    .optional(),
  /** ASSUMED: the user typed it. */
  gpuHourlyRateUsd: dollars,
  workload: z.object({
    promptsSha256: z.string(),
    promptCache: z.enum(["cold", "warm"]),
    requestsPerBlock: count,
    concurrency: count,
    maxTokens: count,
  }),
  blocks: z.array(z.object({ seconds: z.number(), inputTokens: count, outputTokens: count })),
  totals: z.object({ requests: count, seconds: z.number(), inputTokens: count, outputTokens: count, costUsd: dollars }),
  /** The cold tags' tokens that were netted out of the input. */
  tagTokens: z.int().optional(),
  /** Each charges the whole bill to one kind of token, so they do not add up. */
  usdPerMillion: z.object({ output: interval, input: interval, blended: interval }),
  outputTokensPerSecond: z.number(),
  /** The load generator, and not the server, limited most blocks. */
  clientBound: z.boolean().optional(),
  ttftMs: z.object({ p50: z.number() }),
  e2eMs: z.object({ p50: z.number(), p95: z.number() }).optional(),
  /** The share of an answer that it had said before: near 0 for prose, and near 1 for a model in a loop. */
  repetition: z.number().optional(),
  /** The share of answers that ran into the output cap. */
  capHitShare: z.number(),
  /** The share of the bill that reading prompts accounts for, by time where it could be told apart. */
  inputShare: z.number().min(0).max(1),
  splitBy: z.enum(["time", "tokens"]),
});

export type Measurement = z.infer<typeof measurementSchema>;
export type Metric = keyof Measurement["usdPerMillion"];
