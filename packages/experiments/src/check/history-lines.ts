import { fstatSync, readSync } from "node:fs";

const NEWLINE = 0x0a;
/** Far more than a check takes. It bounds the memory that a file of junk can use. */
const WINDOW_BYTES = 256 * 1024;

/**
 * The lines of an open file that are not blank, last first, each read only when it is needed. After `unfiltered` of
 * them, those that do not hold `text` are passed over undecoded. A line too long to be a check comes out as undefined.
 */
export function* linesFromEnd(file: number, text: string, unfiltered: number): Generator<string | undefined> {
  const wanted = Buffer.from(text);
  let given = 0;
  for (const lines of wholeLinesFromEnd(file)) {
    if (lines === undefined) yield undefined;
    for (let rest = lines; rest?.length; ) {
      const found = given < unfiltered ? rest.length : rest.lastIndexOf(wanted);
      if (found === -1) break;
      const start = found === 0 ? 0 : rest.lastIndexOf(NEWLINE, found - 1) + 1;
      const end = rest.indexOf(NEWLINE, found);
      // Trimming also takes off a byte order mark and a carriage return.
      const line = rest.toString("utf8", start, end === -1 ? rest.length : end).trim();
      rest = rest.subarray(0, Math.max(0, start - 1));
      if (line === "") continue;
      given++;
      yield line;
    }
  }
}

/** Pieces that start and end between lines, or undefined for a line that fits no piece. Each overwrites the last. */
function* wholeLinesFromEnd(file: number): Generator<Buffer | undefined> {
  const window = Buffer.allocUnsafe(WINDOW_BYTES);
  let inLongLine = false;
  for (let end = fstatSync(file).size; end > 0; ) {
    const start = Math.max(0, end - window.length);
    const bytes = window.subarray(0, readSync(file, window, 0, end - start, start));
    // What comes before the first line break may have begun earlier, so the next piece ends with it.
    const firstBreak = start === 0 ? -1 : bytes.indexOf(NEWLINE);
    if (start > 0 && firstBreak === -1) {
      if (!inLongLine) yield undefined;
      [inLongLine, end] = [true, start];
    } else {
      yield bytes.subarray(firstBreak + 1, inLongLine ? bytes.lastIndexOf(NEWLINE) + 1 : bytes.length);
      [inLongLine, end] = [false, start + firstBreak];
    }
  }
}
