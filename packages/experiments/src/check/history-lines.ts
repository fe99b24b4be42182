import { fstatSync, readSync } from "node:fs";

const NEWLINE = 0x0a;
/** Far more than a check takes. It bounds the memory that a file of junk can use. */
export const MAX_LINE_BYTES = 256 * 1024;

/**
 * The lines of an open file that hold `text` and are not blank, last first. The rest are passed over undecoded, and
 * nothing is read until it is needed. A line too long to be a check comes out as undefined.
 */
export function* linesFromEnd(file: number, text: string): Generator<string | undefined> {
  const window = Buffer.allocUnsafe(MAX_LINE_BYTES + 1);
  let overlong = false;
  for (let end = fstatSync(file).size; end > 0; ) {
    const start = Math.max(0, end - window.length);
    let bytes = window.subarray(0, readSync(file, window, 0, end - start, start));
    // What comes before the first line break may have begun earlier, so the next window ends with it.
    const firstBreak = start === 0 ? -1 : bytes.indexOf(NEWLINE);
    if (start > 0 && firstBreak === -1) {
      if (!overlong) yield undefined;
      [overlong, end] = [true, start];
      continue;
    }
    end = start + firstBreak;
    bytes = bytes.subarray(firstBreak + 1);
    if (overlong) bytes = bytes.subarray(0, bytes.lastIndexOf(NEWLINE) + 1);
    overlong = false;
    yield* linesHolding(bytes, text);
  }
}

function* linesHolding(bytes: Buffer, text: string): Generator<string> {
  for (let rest = bytes; rest.length > 0; ) {
    const found = rest.lastIndexOf(text);
    if (found === -1) return;
    const lineStart = found === 0 ? 0 : rest.lastIndexOf(NEWLINE, found - 1) + 1;
    const lineEnd = rest.indexOf(NEWLINE, found);
    // Trimming also takes off a byte order mark and a carriage return.
    const line = rest.toString("utf8", lineStart, lineEnd === -1 ? rest.length : lineEnd).trim();
    if (line !== "") yield line;
    rest = rest.subarray(0, Math.max(0, lineStart - 1));
  }
}
