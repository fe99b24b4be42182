import type { ClientCache } from "../plan/plan.ts";
import type { Prompt } from "../workload/prompt.ts";

interface Entry {
  expiresMs: number;
  words: Set<string> | undefined;
}

/** Tells which prompts a response cache would have answered. It keeps no answer, so it can give no wrong one. */
export class RepeatCache {
  /** Oldest first. */
  readonly #entries = new Map<string, Entry>();

  constructor(private readonly settings: ClientCache) {}

  has(prompt: Prompt, nowMs: number): boolean {
    for (const [text, { expiresMs }] of this.#entries) {
      if (expiresMs > nowMs) break;
      this.#entries.delete(text);
    }
    const { similarity } = this.settings;
    if (this.#entries.has(JSON.stringify(prompt))) return true;
    if (similarity === undefined) return false;
    const asked = wordsOf(prompt);
    return [...this.#entries.values()].some(({ words = new Set() }) => {
      const shared = [...asked].filter((word) => words.has(word)).length;
      return shared >= similarity * (asked.size + words.size - shared);
    });
  }

  add(prompt: Prompt, nowMs: number): void {
    const { ttlSeconds, maxSize, similarity } = this.settings;
    const text = JSON.stringify(prompt);
    this.#entries.delete(text);
    this.#entries.set(text, {
      expiresMs: nowMs + ttlSeconds * 1000,
      words: similarity === undefined ? undefined : wordsOf(prompt),
    });
    const [oldest = ""] = this.#entries.keys();
    if (this.#entries.size > maxSize) this.#entries.delete(oldest);
  }
}

function wordsOf(prompt: Prompt): Set<string> {
  return new Set(prompt.flatMap(({ content }) => content.toLowerCase().match(/\S+/g) ?? []));
}
