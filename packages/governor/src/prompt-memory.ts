import { hash } from "node:crypto";

const BLOCK_BYTES = 1_024;
const MAX_REMEMBERED = 32;
/** Tokens can join differently where the old text meets the new. */
const SEAM_TOKENS = 32;

/** Hashes of a body's blocks, from its start and from its end. */
interface Print {
  bytes: number;
  fromStart: string[];
  fromEnd: string[];
}

function printOf(body: Buffer): Print {
  const starts = Array.from({ length: Math.floor(body.length / BLOCK_BYTES) }, (_, index) => index * BLOCK_BYTES);
  const hashAt = (start: number): string => hash("sha1", body.subarray(start, start + BLOCK_BYTES), "base64");
  return {
    bytes: body.length,
    fromStart: starts.map(hashAt),
    fromEnd: starts.map((offset) => hashAt(body.length - offset - BLOCK_BYTES)),
  };
}

function sharedBytes(one: readonly string[], other: readonly string[]): number {
  const different = one.findIndex((block, index) => block !== other[index]);
  return (different === -1 ? one.length : different) * BLOCK_BYTES;
}

/**
 * What recent prompts were measured at. An agent sends nearly the same prompt again with a turn added, so the part that
 * repeats is bounded by its measured tokens and not by its bytes. It keeps hashes, never text.
 */
export class PromptMemory {
  readonly #recent: (Print & { kind: string; tokens: number })[] = [];

  /** `kind` is the same only for calls that are tokenized alike. */
  remember(kind: string, body: Buffer, tokens: number): void {
    if (this.#recent.push({ ...printOf(body), kind, tokens }) > MAX_REMEMBERED) this.#recent.shift();
  }

  knows(kind: string): boolean {
    return this.#recent.some((earlier) => earlier.kind === kind);
  }

  /** At least the tokens of a request whose bytes alone bound it at `maxInputTokens`. */
  bound(kind: string, body: Buffer, maxInputTokens: number): number {
    const print = printOf(body);
    let least = maxInputTokens;
    for (const earlier of this.#recent) {
      if (earlier.kind !== kind) continue;
      const shared = sharedBytes(print.fromStart, earlier.fromStart) + sharedBytes(print.fromEnd, earlier.fromEnd);
      least = Math.min(
        least,
        maxInputTokens - Math.min(shared, print.bytes, earlier.bytes) + earlier.tokens + SEAM_TOKENS,
      );
    }
    return least;
  }
}
