/** What `vllm bench serve --save-result` writes for 400 requests that wrote `rate` tokens a second. */
export function vllmResult({ rate = 1000, answerTokens = 100, ...fields } = {}) {
  const { num_prompts = 400, completed = num_prompts } = fields;
  const duration = (completed * answerTokens) / rate;
  return {
    ...{ date: "20270101-120000", backend: "openai", label: null, model_id: "org/m", tokenizer_id: "org/m" },
    ...{ num_prompts, request_rate: "inf", burstiness: 1, max_concurrency: 8, duration, completed, failed: 0 },
    ...{ total_input_tokens: completed * 50, total_output_tokens: completed * answerTokens },
    ...{ request_throughput: completed / duration, output_throughput: rate },
    total_token_throughput: (completed * (50 + answerTokens)) / duration,
    ...{ mean_ttft_ms: 41, median_ttft_ms: 40, p99_ttft_ms: 70, "p99.9_ttft_ms": 90 },
    ...{ mean_tpot_ms: 8, median_tpot_ms: 7, mean_itl_ms: 16, median_itl_ms: 15 },
    ...fields,
  };
}

const metric = (mean, count) => ({
  successful: {
    ...{ mean, median: mean, count, total_sum: mean * count },
    percentiles: { p90: mean * 1.2, p95: mean * 1.3, p99: mean * 1.5 },
  },
});

/** A GuideLLM report with one benchmark for each strategy. */
export function guidellmResult({
  rate = 1000,
  requests = 400,
  strategies = [{ type_: "concurrent", streams: 8 }],
  model = "org/m",
  legacy = false,
} = {}) {
  const benchmarks = strategies.map((strategy, index) => {
    const [start_time, duration] = [1.8e9 + index * 600, (requests * 100) / rate];
    const request_totals = { successful: requests, errored: 0, incomplete: 3, total: requests + 3 };
    const metrics = {
      ...{ prompt_token_count: metric(50, requests), output_token_count: metric(100, requests) },
      ...{ request_latency: metric(0.8, requests), time_to_first_token_ms: metric(40, requests) },
      ...{ inter_token_latency_ms: metric(7, requests), time_per_output_token_ms: metric(8, requests) },
    };
    const target = "https://private.invalid";
    return {
      ...{ start_time, end_time: start_time + duration, duration },
      requests: { successful: [{ prompt: "A private prompt" }] },
      ...(legacy
        ? { args: { strategy }, worker: { backend_model: model, backend_target: target }, request_totals, metrics }
        : { config: { strategy, backend: { model, target } }, metrics: { ...metrics, request_totals } }),
    };
  });
  return legacy ? { benchmarks } : { metadata: { version: 2, guidellm_version: "0.7.3" }, benchmarks };
}
