import { Distribution, sum } from "@throttle/stats";
import * as z from "zod";
import { type Latencies, NO_LATENCIES } from "../evidence/condition.ts";
import type { Slo } from "../evidence/manifest.ts";
import type { BlockReport, Latency } from "../evidence/run-report.ts";
import { GUIDELLM_VERSION } from "./release.ts";

const count = z.int().min(0);
const amount = z.number().min(0);

const replySchema = z
  .object({
    ...{ request_start_time: amount, request_end_time: amount, prompt_tokens: count, output_tokens: count },
    time_to_first_token_ms: amount.nullable(),
    inter_token_latency_ms: amount.nullable(),
  })
  .refine((reply) => reply.request_end_time > reply.request_start_time)
  .transform((reply) => ({
    ...{ startSeconds: reply.request_start_time, endSeconds: reply.request_end_time },
    ...{ inputTokens: reply.prompt_tokens, outputTokens: reply.output_tokens },
    e2eMs: (reply.request_end_time - reply.request_start_time) * 1000,
    ttftMs: reply.time_to_first_token_ms,
    tpotMs: reply.inter_token_latency_ms,
  }));

const countedRows = z.array(z.unknown()).transform((rows) => rows.length);

/**
 * Numbers only: the file also holds the URL and error messages. Its totals, which an imported file is read by, are not
 * used. They end with whichever reply its workers reported last, and so often leave out the last few.
 */
const resultSchema = z.object({
  metadata: z.object({ version: z.literal(2), guidellm_version: z.literal(GUIDELLM_VERSION) }),
  benchmarks: z.tuple([
    z.object({
      scheduler_state: z.object({ created_requests: count }),
      metrics: z.object({ request_concurrency: z.object({ total: z.object({ max: amount }) }) }),
      requests: z.object({ successful: z.array(replySchema), errored: countedRows, incomplete: countedRows }),
    }),
  ]),
});

export type Reply = z.infer<typeof replySchema>;

export interface BatchResult {
  block: Omit<BlockReport, "index" | "position" | "valid" | keyof Latencies>;
  replies: Reply[];
  /** When it stops early, it cannot say which of the requests that it had made ready were sent. */
  mostSent: number;
}

export const REQUEST_FAILED = "guidellm-error";

/** Undefined unless the file is a whole result, of no more requests than were `allowed`. */
export function readResult(json: unknown, allowed: number, { e2eP95Ms, ttftP95Ms }: Slo): BatchResult | undefined {
  const [benchmark] = resultSchema.safeParse(json).data?.benchmarks ?? [];
  if (benchmark === undefined) return undefined;
  const { successful: replies, errored: failed, incomplete: cancelled } = benchmark.requests;
  const [sent, mostSent] = [replies.length + failed + cancelled, benchmark.scheduler_state.created_requests];
  if (sent > mostSent || mostSent > allowed) return undefined;

  const inSlo = ({ e2eMs, ttftMs }: Reply): boolean =>
    e2eMs <= (e2eP95Ms ?? Infinity) && (ttftMs ?? e2eMs) <= (ttftP95Ms ?? Infinity);
  const first = replies.reduce((least, { startSeconds }) => Math.min(least, startSeconds), Infinity);
  const block: BatchResult["block"] = {
    requests: {
      ...{ sent, valid: replies.length, failed, cancelled, cacheHits: 0, finishReasons: {} },
      withinSlo: e2eP95Ms === null && ttftP95Ms === null ? null : replies.filter(inSlo).length,
      errors: failed > 0 ? { [REQUEST_FAILED]: failed } : {},
    },
    seconds: replies.reduce((most, { endSeconds }) => Math.max(most, endSeconds - first), 0),
    inputTokens: sum(replies.map(({ inputTokens }) => inputTokens)),
    outputTokens: sum(replies.map(({ outputTokens }) => outputTokens)),
    peakInFlight: Math.round(benchmark.metrics.request_concurrency.total.max),
    ...{ cachedInputTokens: null, openLoop: null, repetition: null, clientBusy: null, clientBound: false },
  };
  return { block, replies, mostSent };
}

export function latenciesOf(replies: readonly Reply[]): Latencies {
  const summary = (name: keyof Reply): Latency | null => {
    const all = new Distribution();
    for (const { [name]: ms } of replies) if (ms !== null) all.add(ms);
    return all.summary();
  };
  return { ...NO_LATENCIES, e2eMs: summary("e2eMs"), ttftMs: summary("ttftMs"), tpotMs: summary("tpotMs") };
}
