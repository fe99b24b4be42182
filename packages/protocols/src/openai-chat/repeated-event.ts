import type { Loose } from "../json/loose.ts";
import { bytesOf } from "../meters/reading.ts";

const TEXT_FIELD = /"(content|reasoning|reasoning_content)": ?"/g;
/** What JSON takes between quotes as it stands. Text is undecoded, so nothing lies above \xff. */
const PLAIN = /^[ !#-[\]-\xff]+$/;
/** OpenAI pads each event with random characters, so some streams never repeat. */
const MOST_MISSES = 8;

/** Nearly every event of a stream is the one before it with other text, and comparing the two is faster than parsing. */
export class RepeatedEvent {
  #before = "";
  #after = "";
  #misses = 0;

  /** Takes an event that was parsed, and did nothing but add this delta and this much output. */
  learn(event: string, delta: Loose, outputBytes: number): void {
    if (this.#misses++ >= MOST_MISSES) return;
    TEXT_FIELD.lastIndex = 0;
    const field = TEXT_FIELD.exec(event)?.[1];
    if (field === undefined) return;
    const start = TEXT_FIELD.lastIndex;
    const text = event.slice(start, event.indexOf('"', start));
    if (TEXT_FIELD.test(event) || delta[field] !== text || bytesOf(text) !== outputBytes) return;
    this.#before = event.slice(0, start);
    this.#after = event.slice(start + text.length);
  }

  /** The size of its text if that is all that differs from the event just before. Otherwise 0. */
  outputBytesOf(event: string): number {
    const start = this.#before.length;
    const end = event.length - this.#after.length;
    if (start > 0 && end > start && event.slice(end) === this.#after && event.slice(0, start) === this.#before) {
      const text = event.slice(start, end);
      if (PLAIN.test(text)) {
        this.#misses = 0;
        return bytesOf(text);
      }
    }
    this.#before = "";
    return 0;
  }
}
