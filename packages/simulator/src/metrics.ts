import { Counter, Gauge, Histogram, Registry } from "prom-client";
import type { Engine, Sequence } from "./engine.ts";
import { BLOCK_TOKENS } from "./prefix-cache.ts";

const BUCKETS_SECONDS = [0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 5, 10, 30, 60];

/** The engine's counts under vLLM's names, so that whatever reads a real server can read this one. */
export class Metrics {
  readonly registry = new Registry();
  readonly #labels: { model_name: string };
  readonly #prompt = this.#counter("prompt_tokens_total", "Prompt tokens, cached ones included.");
  readonly #cached = this.#counter("prompt_tokens_cached_total", "Prompt tokens found in the prefix cache.");
  readonly #generated = this.#counter("generation_tokens_total", "Output tokens.");
  readonly #finished = this.#counter("request_success_total", "Requests that ran to their end.", "finished_reason");
  readonly #firstToken = this.#histogram("time_to_first_token", "From arrival to the first token.");
  readonly #betweenTokens = this.#histogram("inter_token_latency", "From one token of a request to its next.");
  readonly #queue = this.#histogram("request_queue_time", "From reaching the scheduler to first running.");
  readonly #prefill = this.#histogram("request_prefill_time", "From first running to the first token.");
  readonly #decode = this.#histogram("request_decode_time", "From the first token to the last.");
  readonly #whole = this.#histogram("e2e_request_latency", "From arrival to the last token.");

  constructor(engine: Engine, model: string) {
    const registers = [this.registry];
    const labels = { model_name: model };
    this.#labels = labels;
    for (const counter of [this.#prompt, this.#cached, this.#generated]) counter.inc(labels, 0);
    for (const finished_reason of ["stop", "length"]) this.#finished.inc({ ...labels, finished_reason }, 0);
    const histograms = [this.#firstToken, this.#betweenTokens, this.#queue, this.#prefill, this.#decode, this.#whole];
    for (const histogram of histograms) histogram.zero(labels);

    const gauge = (name: string, help: string, own: Record<string, string | number>, read: () => number): Gauge =>
      new Gauge({
        ...{ name, help, registers, labelNames: Object.keys(own) },
        collect(): void {
          this.set(own, read());
        },
      });
    const config = {
      block_size: BLOCK_TOKENS,
      enable_prefix_caching: engine.settings.prefixCaching ? "True" : "False",
      num_gpu_blocks: engine.blocks,
    };
    const startedAt = Date.now() / 1000;
    gauge("vllm:num_requests_running", "Requests that are running.", labels, () => engine.running.size);
    gauge("vllm:num_requests_waiting", "Requests that are waiting.", labels, () => engine.waiting.size);
    gauge("vllm:kv_cache_usage_perc", "KV cache in use, from 0 to 1.", labels, () => engine.usedBlocks / engine.blocks);
    gauge("vllm:cache_config_info", "The KV cache's settings.", config, () => 1);
    gauge("process_start_time_seconds", "When the server started, in Unix time.", {}, () => startedAt);
    gauge("throttle_simulator", "Says that these figures are simulated.", {}, () => 1);
    new Counter({
      ...{ name: "vllm:num_preemptions_total", help: "Evictions.", registers, labelNames: ["model_name"] },
      collect(): void {
        this.reset();
        this.inc(labels, engine.preemptions);
      },
    });
  }

  /** Before the sequence's own times take in this token. */
  countToken(sequence: Sequence, nowMs: number): void {
    const { arrivedMs, queuedMs = nowMs, scheduledMs = nowMs, firstTokenMs = nowMs, lastTokenMs } = sequence;
    const labels = this.#labels;
    const observe = (histogram: Histogram, ms: number): void => histogram.observe(labels, ms / 1000);
    this.#generated.inc(labels);
    if (lastTokenMs === undefined) {
      this.#prompt.inc(labels, sequence.promptTokens);
      this.#cached.inc(labels, sequence.cachedTokens);
      observe(this.#firstToken, nowMs - arrivedMs);
    } else observe(this.#betweenTokens, nowMs - lastTokenMs);
    if (sequence.generated < sequence.outputTokens) return;
    this.#finished.inc({ ...labels, finished_reason: sequence.capped ? "length" : "stop" });
    observe(this.#queue, scheduledMs - queuedMs);
    observe(this.#prefill, firstTokenMs - scheduledMs);
    observe(this.#decode, nowMs - firstTokenMs);
    observe(this.#whole, nowMs - arrivedMs);
  }

  #counter(name: string, help: string, ...labels: string[]): Counter {
    return new Counter({
      name: `vllm:${name}`,
      help,
      labelNames: ["model_name", ...labels],
      registers: [this.registry],
    });
  }

  #histogram(name: string, help: string): Histogram {
    return new Histogram({
      ...{ name: `vllm:${name}_seconds`, help, buckets: BUCKETS_SECONDS },
      labelNames: ["model_name"],
      registers: [this.registry],
    });
  }
}
