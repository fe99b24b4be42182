import { uniformFloat64 } from "pure-rand/distribution/uniformFloat64";
import { xoroshiro128plus } from "pure-rand/generator/xoroshiro128plus";
import type { Clock } from "./clock.ts";
import { Engine, type Job, type Sequence } from "./engine.ts";
import { Metrics } from "./metrics.ts";
import { BLOCK_TOKENS } from "./prefix-cache.ts";
import { type EngineSettings, settingsOf } from "./settings.ts";

/** The engine with its host and its metrics, on any clock and with no HTTP. */
export class Machine {
  /** The most that a prompt and its answer may come to. */
  readonly mostTokens: number;
  readonly #engine: Engine;
  readonly #metrics: Metrics;
  readonly #random: ReturnType<typeof xoroshiro128plus>;
  #stepping = false;
  #frontEndFreeMs = 0;

  constructor(
    settings: Partial<EngineSettings>,
    private readonly clock: Clock,
    model = "simulated-model",
  ) {
    this.#engine = new Engine(settingsOf(settings));
    this.#metrics = new Metrics(this.#engine, model);
    this.mostTokens = this.#engine.blocks * BLOCK_TOKENS;
    this.#random = xoroshiro128plus(this.#engine.settings.seed);
    // Its first numbers follow a small seed closely.
    this.#random.jump();
  }

  /** What `/metrics` serves. */
  metrics(): Promise<string> {
    return this.#metrics.registry.metrics();
  }

  /** Gives a function that aborts the job. */
  submit(job: Job): () => void {
    if (job.promptTokens + job.outputTokens > this.mostTokens) throw new RangeError("The job outgrows the KV cache.");
    const { hostRequestMs } = this.#engine.settings;
    const sequence: Sequence = { ...job, cachedTokens: 0, generated: 0, arrivedMs: this.clock.nowMs };
    let aborted = false;
    const enqueue = (): void => {
      if (aborted) return;
      this.#engine.add(sequence);
      if (!this.#stepping) this.#step(this.clock.nowMs);
    };
    this.#frontEndFreeMs = Math.max(this.#frontEndFreeMs, sequence.arrivedMs) + this.#hostMs(hostRequestMs);
    if (hostRequestMs === 0) enqueue();
    else this.clock.at(this.#frontEndFreeMs, enqueue);
    return () => {
      aborted = true;
      this.#engine.abort(sequence);
    };
  }

  /** Steps are due at absolute times, so a late timer does not slow the ones after it. */
  #step(fromMs: number): void {
    const engine = this.#engine;
    this.#stepping = !engine.idle;
    if (engine.idle) return;
    const dueMs = fromMs + engine.beginStep(this.clock.nowMs) + this.#hostMs(engine.settings.hostStepMs);
    this.clock.at(dueMs, () => {
      engine.endStep((sequence) => {
        const { nowMs } = this.clock;
        this.#metrics.countToken(sequence, nowMs);
        sequence.firstTokenMs ??= nowMs;
        sequence.lastTokenMs = nowMs;
        sequence.onToken(sequence);
      });
      this.#step(dueMs);
    });
  }

  #hostMs(meanMs: number): number {
    const { jitter } = this.#engine.settings;
    if (meanMs === 0 || jitter === 0) return meanMs;
    const [radius, turn] = [uniformFloat64(this.#random), uniformFloat64(this.#random)];
    const normal = Math.sqrt(-2 * Math.log(1 - radius)) * Math.cos(2 * Math.PI * turn);
    return meanMs * Math.exp(jitter * normal - jitter ** 2 / 2);
  }
}
