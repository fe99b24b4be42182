import { PrefixCache } from "./prefix-cache.ts";

export interface EngineSettings {
  /** How many sequences decode together. The rest queue, first in, first out. */
  maxNumSeqs: number;
  prefillTokensPerSecond: number;
  /** One decode step with a single sequence. It takes twice as long with a full batch. */
  decodeStepMs: number;
  prefixCaching: boolean;
}

export interface Sequence {
  prompt: string;
  promptTokens: number;
  outputTokens: number;
  /** Set by the engine. */
  cachedTokens: number;
  generated: number;
  onToken(): void;
}

/** Continuous batching: sequences join and leave between steps, and a step gives each one token. It has no clock. */
export class Engine {
  readonly waiting = new Set<Sequence>();
  readonly running = new Set<Sequence>();
  readonly #cache = new PrefixCache();

  constructor(private readonly settings: EngineSettings) {}

  get idle(): boolean {
    return this.waiting.size + this.running.size === 0;
  }

  add(sequence: Sequence): void {
    this.waiting.add(sequence);
  }

  abort(sequence: Sequence): void {
    this.waiting.delete(sequence);
    this.running.delete(sequence);
  }

  /** Fills the batch and says how long the step takes. Prefill shares the step, so it delays every sequence. */
  beginStep(): number {
    const { maxNumSeqs, prefillTokensPerSecond, decodeStepMs, prefixCaching } = this.settings;
    let prefillTokens = 0;
    for (const sequence of this.waiting) {
      if (this.running.size >= maxNumSeqs) break;
      this.waiting.delete(sequence);
      this.running.add(sequence);
      sequence.cachedTokens = prefixCaching ? this.#cache.admit(sequence.prompt) : 0;
      prefillTokens += sequence.promptTokens - sequence.cachedTokens;
    }
    const fill = Math.max(0, this.running.size - 1) / Math.max(1, maxNumSeqs - 1);
    return (prefillTokens / prefillTokensPerSecond) * 1000 + decodeStepMs * (1 + fill);
  }

  endStep(): void {
    for (const sequence of this.running) {
      if (++sequence.generated === sequence.outputTokens) this.running.delete(sequence);
      sequence.onToken();
    }
  }
}
