import { randomInt } from "node:crypto";
import type { Load } from "@throttle/loadgen";
import type { GuidellmChoice, RunSpec } from "../run/spec.ts";

export const RESULT_FILE = "result.json";

/** A run whose model and tokenizer have been found. */
export interface GuidellmRun extends Pick<RunSpec, "target" | "plan" | "limits" | "slo" | "workers">, GuidellmChoice {
  model: string;
  tokenizer: string;
}

/** What one launch sends. It ends at the first of its three bounds. */
export interface Batch {
  load: Omit<Load, "block">;
  requests: number;
  seconds: number;
  errors: number;
  /** Picks the prompts of a warm run. */
  draw: number;
}

/** The file that `guidellm run --config` takes. It has no key in it. */
export function scenarioOf(run: GuidellmRun, { load, requests, seconds, errors, draw }: Batch): object {
  const { target, model, plan, tokenizer, promptTokens } = run;
  return {
    spec: {
      backend: {
        ...{ kind: "openai_http", target: target.url.origin, request_format: "/v1/chat/completions", model },
        ...{ verify: true, follow_redirects: false, validate_backend: false, http2: false },
        ...{ stream: plan.stream, timeout: target.timeoutMs / 1000, max_tokens: plan.maxTokens },
        // It caps an answer with max_completion_tokens alone, which some servers do not read.
        extras: { body: { max_tokens: plan.maxTokens, temperature: 0 } },
      },
      profile:
        load.kind === "closed"
          ? { kind: "concurrent", streams: load.value }
          : { kind: load.kind, rate: load.value, max_concurrency: load.maxInFlight },
      constraints: [
        { kind: "max_requests", count: requests },
        { kind: "max_duration", seconds },
        { kind: "max_errors", count: errors },
      ],
      tokenizer: {
        kind: "huggingface_auto",
        model: tokenizer,
        load_kwargs: { local_files_only: true, trust_remote_code: false },
      },
      // Given an output length, it sends ignore_eos.
      data: [
        { kind: "synthetic_text", prompt_tokens: promptTokens, output_tokens: plan.ignoreEos ? plan.maxTokens : null },
      ],
      seed: { kind: "static", value: plan.promptCache === "cold" ? randomInt(1_000_000_000) : plan.seed + draw },
      // It then writes each request's numbers, and no prompt or answer.
      metrics: { kind: "generative", sample_size: 0 },
      outputs: [{ kind: "json", path: RESULT_FILE }],
    },
  };
}
