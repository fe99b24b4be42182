import type { Counters, EngineName, Gauges, HistogramName } from "./reading.ts";

/** A metric's name after the engine's prefix, several whose values add up, or those series with certain labels. */
export type Source = string | { sumOf: string[] } | { name: string; label: string; among: string[] };

/** Each list runs from the newest name to the oldest. A server may emit several, and only the first found counts. */
export interface Engine {
  name: EngineName;
  prefix: string;
  counters: Partial<Record<keyof Counters, Source[]>>;
  gauges: Partial<Record<keyof Gauges, Source[]>>;
  histograms: Partial<Record<HistogramName, string[]>>;
  /** Gauges that are set once, at launch. */
  settings?: string[];
  /** The label that tells data-parallel engines apart. */
  engineLabel?: string;
  /** Series that differ only in these labels describe the same requests. */
  repeatedBy?: string[];
  /** A gauge's total has this label empty, and its other series are parts of that total. */
  brokenDownBy?: string;
  countsAtEnd?: boolean;
  /** Its prompt counter leaves cached tokens out. */
  countsComputedInput?: boolean;
}

const VLLM: Engine = {
  name: "vllm",
  prefix: "vllm",
  counters: {
    inputTokens: ["prompt_tokens_total"],
    cachedInputTokens: ["prompt_tokens_cached_total"],
    outputTokens: ["generation_tokens_total"],
    finishedRequests: ["request_success_total"],
    completedRequests: [{ name: "request_success_total", label: "finished_reason", among: ["stop", "length"] }],
    failedRequests: [{ name: "request_success_total", label: "finished_reason", among: ["abort", "error"] }],
    preemptions: ["num_preemptions_total", "num_preemptions"],
    prefixHits: ["prefix_cache_hits_total", "gpu_prefix_cache_hits_total"],
    prefixQueries: ["prefix_cache_queries_total", "gpu_prefix_cache_queries_total"],
  },
  gauges: {
    running: ["num_requests_running"],
    waiting: ["num_requests_waiting"],
    swapped: ["num_requests_swapped"],
    kvUse: ["kv_cache_usage_perc", "gpu_cache_usage_perc"],
  },
  histograms: {
    queue: ["request_queue_time_seconds", "time_in_queue_requests"],
    prefill: ["request_prefill_time_seconds"],
    decode: ["request_decode_time_seconds"],
    e2e: ["e2e_request_latency_seconds"],
    ttft: ["time_to_first_token_seconds"],
    interToken: ["inter_token_latency_seconds", "time_per_output_token_seconds"],
    perOutputToken: ["request_time_per_output_token_seconds"],
  },
  engineLabel: "engine",
};

const SGLANG: Engine = {
  name: "sglang",
  prefix: "sglang",
  counters: {
    inputTokens: ["prompt_tokens_total"],
    cachedInputTokens: ["cached_tokens_total"],
    outputTokens: ["generation_tokens_total"],
    finishedRequests: ["num_requests_total"],
    failedRequests: ["num_aborted_requests_total"],
    preemptions: ["num_retracted_requests_total"],
    prefixHits: ["cached_tokens_total"],
    prefixQueries: ["prompt_tokens_total"],
    progress: ["realtime_tokens_total"],
  },
  gauges: { running: ["num_running_reqs"], waiting: ["num_queue_reqs"], kvUse: ["token_usage"] },
  histograms: {
    queue: ["queue_time_seconds"],
    e2e: ["e2e_request_latency_seconds"],
    ttft: ["time_to_first_token_seconds"],
    interToken: ["inter_token_latency_seconds", "time_per_output_token_seconds"],
  },
  settings: ["max_total_num_tokens", "context_len", "page_size"],
  engineLabel: "dp_rank",
  // Each pipeline stage reports the batch, and so does each tensor-parallel rank under --enable-metrics-for-all-schedulers.
  repeatedBy: ["tp_rank", "pp_rank", "moe_ep_rank", "pid"],
  brokenDownBy: "priority",
  countsAtEnd: true,
};

const LLAMA_PROMPT: Source = { sumOf: ["prompt_tokens_total", "prompt_tokens_cached_total"] };

const LLAMA_CPP: Engine = {
  name: "llama.cpp",
  prefix: "llamacpp",
  counters: {
    inputTokens: [LLAMA_PROMPT, "prompt_tokens_total"],
    cachedInputTokens: ["prompt_tokens_cached_total"],
    outputTokens: ["tokens_predicted_total"],
    prefixHits: ["prompt_tokens_cached_total"],
    prefixQueries: [LLAMA_PROMPT],
    progress: ["n_decode_total"],
  },
  gauges: { running: ["requests_processing"], waiting: ["requests_deferred"], kvUse: ["kv_cache_usage_ratio"] },
  histograms: {},
  countsAtEnd: true,
  countsComputedInput: true,
};

const LMDEPLOY: Engine = {
  ...VLLM,
  name: "lmdeploy",
  prefix: "lmdeploy",
  counters: {
    inputTokens: ["prompt_tokens_total"],
    cachedInputTokens: ["cached_tokens_total"],
    outputTokens: ["generation_tokens_total"],
    finishedRequests: ["request_success_total"],
    prefixHits: ["cached_tokens_total"],
    prefixQueries: ["prompt_tokens_total"],
  },
};

export const ENGINES: readonly Engine[] = [VLLM, SGLANG, LLAMA_CPP, LMDEPLOY];

export const HOW_TO_ENABLE: string =
  "vLLM and LMDeploy have metrics unless told not to, SGLang needs --enable-metrics, " +
  "llama.cpp needs --metrics, and Ollama has none";
