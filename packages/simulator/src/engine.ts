import { BLOCK_TOKENS, PrefixCache } from "./prefix-cache.ts";
import type { EngineSettings } from "./settings.ts";

export interface Job {
  prompt: string;
  promptTokens: number;
  outputTokens: number;
  /** The caller's cap, and not the model, set that length. */
  capped?: boolean;
  onToken(sequence: Sequence): void;
}

export interface Sequence extends Job {
  cachedTokens: number;
  generated: number;
  arrivedMs: number;
  /** When the scheduler first saw it, and first ran it. */
  queuedMs?: number;
  scheduledMs?: number;
  firstTokenMs?: number;
  lastTokenMs?: number;
}

/** Continuous batching: sequences join and leave between steps, and a step gives each one token. It has no clock. */
export class Engine {
  waiting = new Set<Sequence>();
  readonly running = new Set<Sequence>();
  readonly blocks: number;
  preemptions = 0;
  readonly #cache = new PrefixCache();

  constructor(readonly settings: EngineSettings) {
    this.blocks = Math.floor(settings.kvCacheTokens / BLOCK_TOKENS);
  }

  get idle(): boolean {
    return this.waiting.size + this.running.size === 0;
  }

  /** With room for each sequence's next token. A prefix that two sequences share is counted twice. */
  get usedBlocks(): number {
    let used = 0;
    for (const sequence of this.running) used += blocksOf(sequence);
    return used;
  }

  add(sequence: Sequence): void {
    this.waiting.add(sequence);
  }

  abort(sequence: Sequence): void {
    this.waiting.delete(sequence);
    this.running.delete(sequence);
  }

  /** Fills the batch and says how long the GPU takes over it. Prefill shares the step, so it delays every sequence. */
  beginStep(nowMs: number): number {
    const { prefillTokensPerSecond, decodeStepMs, perSequenceMs } = this.settings;
    for (const sequence of this.waiting) sequence.queuedMs ??= nowMs;
    const prefillTokens = this.#evict() ? 0 : this.#admit(nowMs);
    const others = Math.max(0, this.running.size - 1);
    return (prefillTokens / prefillTokensPerSecond) * 1000 + decodeStepMs + others * perSequenceMs;
  }

  endStep(onToken: (sequence: Sequence) => void): void {
    for (const sequence of this.running) {
      if (++sequence.generated === sequence.outputTokens) this.running.delete(sequence);
      onToken(sequence);
    }
  }

  /** As in vLLM, the newest goes to the head of the queue, and a step that evicts admits nothing. */
  #evict(): boolean {
    const before = this.preemptions;
    while (this.usedBlocks > this.blocks) {
      const newest = [...this.running].at(-1) as Sequence;
      this.running.delete(newest);
      this.waiting = new Set([newest, ...this.waiting]);
      this.preemptions++;
    }
    return this.preemptions > before;
  }

  /** Gives the count of tokens to compute. */
  #admit(nowMs: number): number {
    const { maxNumSeqs, prefixCaching } = this.settings;
    let free = this.blocks - this.usedBlocks;
    let prefillTokens = 0;
    for (const sequence of this.waiting) {
      free -= blocksOf(sequence);
      if (this.running.size >= maxNumSeqs || free < 0) break;
      this.waiting.delete(sequence);
      this.running.add(sequence);
      // An evicted sequence's blocks went to the others, so none of it is found in the prefix cache.
      if (sequence.scheduledMs !== undefined) {
        prefillTokens += sequence.promptTokens + sequence.generated;
        continue;
      }
      sequence.scheduledMs = nowMs;
      sequence.cachedTokens = prefixCaching ? this.#cache.admit(sequence.prompt) : 0;
      prefillTokens += sequence.promptTokens - sequence.cachedTokens;
    }
    return prefillTokens;
  }
}

function blocksOf({ promptTokens, generated }: Sequence): number {
  return Math.ceil((promptTokens + generated + 1) / BLOCK_TOKENS);
}
