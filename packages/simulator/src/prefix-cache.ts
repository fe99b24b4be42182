import { hash } from "node:crypto";

export const CHARACTERS_PER_TOKEN = 4;
export const BLOCK_TOKENS = 16;
const BLOCK_CHARACTERS = BLOCK_TOKENS * CHARACTERS_PER_TOKEN;
const MAX_BLOCKS = 32_768;

/** Remembers prompts in blocks, each named by everything before it, and forgets the least recently used. */
export class PrefixCache {
  readonly #blocks = new Set<string>();

  /** Remembers the prompt, and says how many of its leading tokens were already known. */
  admit(prompt: string): number {
    let key = "";
    let cached = 0;
    for (let start = 0; start + BLOCK_CHARACTERS < prompt.length; start += BLOCK_CHARACTERS) {
      key = hash("sha1", key + prompt.slice(start, start + BLOCK_CHARACTERS), "base64");
      if (this.#blocks.delete(key) && cached * CHARACTERS_PER_TOKEN === start) cached += BLOCK_TOKENS;
      this.#blocks.add(key);
    }
    for (const oldest of this.#blocks) {
      if (this.#blocks.size <= MAX_BLOCKS) break;
      this.#blocks.delete(oldest);
    }
    return cached;
  }
}
