import { anchorOf, formsOf, spansOf } from "./forms.ts";

/** Anything shorter is a placeholder such as `ollama`, and also an ordinary word. */
const SHORTEST_IN_ERRORS = 8;
/** In an answer, only text too long to be there by chance is taken for the key. */
const SHORTEST_IN_ANSWERS = 20;
/** A name that shares this many characters in a row with a credential was made from it. */
const TELLING_LENGTH = 16;
/** `\u002b` for a character of base64, which is a third longer than its text. */
const MOST_BYTES_A_CHARACTER = 8;
const IN_ANY_FORM = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/-_%\\";

export type Within = "error" | "answer";

/**
 * Stars out credentials that a server echoes: as they are or in base64, and URL-encoded or JSON-escaped. The length stays
 * the same, so a Content-Length stays true. Make one for a credential and keep it.
 */
export class Mask {
  static readonly NONE: Mask = new Mask([]);

  readonly isEmpty: boolean;
  readonly #forms: Record<Within, string[]>;
  /** An answer with none of these has no form, so nearly every answer is searched once. */
  readonly #anchors: RegExp | undefined;
  readonly #lowerCase: string[];
  readonly #characters: Set<number>;
  readonly #longestBytes: number;

  /** A `shared` credential is no placeholder, and its readers do not know it, so even a short one is masked in answers. */
  constructor(secrets: readonly string[], shared = false) {
    const formsFrom = (shortest: number): string[] =>
      secrets.filter(({ length }) => length >= shortest).flatMap(formsOf);
    const [error, answer] = [
      formsFrom(SHORTEST_IN_ERRORS),
      formsFrom(shared ? SHORTEST_IN_ERRORS : SHORTEST_IN_ANSWERS),
    ];
    this.isEmpty = error.length === 0;
    this.#forms = { error, answer };
    this.#anchors = answer.length > 0 ? new RegExp([...new Set(answer.map(anchorOf))].join("|")) : undefined;
    this.#lowerCase = error.map((form) => form.toLowerCase());
    this.#characters = new Set(Buffer.from(IN_ANY_FORM + secrets.join(""), "latin1"));
    this.#longestBytes = Math.max(0, ...secrets.map(({ length }) => length)) * MOST_BYTES_A_CHARACTER;
  }

  /** Gives the same buffer when there is nothing to hide. */
  bytes(bytes: Buffer, within: Within): Buffer {
    if (this.#forms[within].length === 0) return bytes;
    const text = bytes.toString("latin1");
    const masked = this.text(text, within);
    return masked === text ? bytes : Buffer.from(masked, "latin1");
  }

  /** For text with one character to a byte, such as a header's value. */
  text(text: string, within: Within): string {
    if (within === "answer" ? text.length < SHORTEST_IN_ERRORS || !this.#anchors?.test(text) : this.isEmpty)
      return text;
    const spans = spansOf(text, this.#forms[within]);
    if (spans.length === 0) return text;
    const masked = Buffer.from(text, "latin1");
    for (const [start, end] of spans) masked.fill("*", start, end);
    return masked.toString("latin1");
  }

  /** How many of the last bytes could be the start of a credential. A whole event or JSON document has none. */
  openEnd(bytes: Buffer): number {
    const most = this.isEmpty ? 0 : Math.min(bytes.length, this.#longestBytes);
    let count = 0;
    while (count < most && this.#characters.has(bytes[bytes.length - 1 - count] ?? 0)) count++;
    return count;
  }

  /** Whether a name from a server holds a credential, even one that was since cut short or put in lower case. */
  isIn(name: string): boolean {
    if (name.length < SHORTEST_IN_ERRORS) return false;
    const lower = name.toLowerCase();
    for (const form of this.#lowerCase) if (lower.includes(form)) return true;
    for (let at = 0; at + TELLING_LENGTH <= lower.length; at++) {
      const piece = lower.slice(at, at + TELLING_LENGTH);
      for (const form of this.#lowerCase) if (form.includes(piece)) return true;
    }
    return /[%\\]/.test(name) && spansOf(name, this.#forms.error).length > 0;
  }
}
