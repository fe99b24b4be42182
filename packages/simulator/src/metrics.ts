import { Counter, Gauge, Histogram, Registry } from "prom-client";
import type { Engine, Sequence } from "./engine.ts";

/** The engine's counts under vLLM's names, so that whatever reads a real server can read this one. */
export class Metrics {
  readonly registry = new Registry();
  readonly #prompt = this.#counter("prompt_tokens_total", "Prompt tokens, cached ones included.");
  readonly #cached = this.#counter("prompt_tokens_cached_total", "Prompt tokens found in the prefix cache.");
  readonly #generated = this.#counter("generation_tokens_total", "Output tokens.");
  readonly #finished = this.#counter("request_success_total", "Requests that ran to their end.");
  readonly #firstToken = new Histogram({
    name: "vllm:time_to_first_token_seconds",
    help: "Time from arrival to the first token.",
    registers: [this.registry],
  });

  constructor(engine: Engine, model: string) {
    this.registry.setDefaultLabels({ model_name: model });
    for (const state of ["running", "waiting"] as const) {
      new Gauge({
        name: `vllm:num_requests_${state}`,
        help: `Requests that are ${state}.`,
        registers: [this.registry],
        collect(): void {
          this.set(engine[state].size);
        },
      });
    }
  }

  countToken(sequence: Sequence, arrivedMs: number): void {
    this.#generated.inc();
    if (sequence.generated === sequence.outputTokens) this.#finished.inc();
    if (sequence.generated > 1) return;
    this.#prompt.inc(sequence.promptTokens);
    this.#cached.inc(sequence.cachedTokens);
    this.#firstToken.observe((performance.now() - arrivedMs) / 1000);
  }

  #counter(name: string, help: string): Counter {
    return new Counter({ name: `vllm:${name}`, help, registers: [this.registry] });
  }
}
