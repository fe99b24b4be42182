import { pipeline, Readable } from "node:stream";
import { createGunzip } from "node:zlib";
import { BillProblem } from "../bills/problem.ts";

export type Bytes = AsyncIterable<Uint8Array> | Iterable<Uint8Array>;

/** For one line, and for one JSON value over many lines. Either is parsed whole. */
export const LONGEST_VALUE = 128 * 2 ** 20;
export const TOO_LONG = "One JSON value is over 128 MiB. Export a shorter period, or put one log event on each line";

const ENCODINGS: Record<string, string> = { fffe: "utf-16le", feff: "utf-16be" };

/** The lines of a file, a few at a time, unzipped and in the encoding that its byte-order mark names. */
export async function* readLines(bytes: Bytes): AsyncGenerator<string[]> {
  let { start, all } = await peek(bytes);
  try {
    if (start === "1f8b") ({ start, all } = await peek(pipeline(Readable.from(all), createGunzip(), () => {})));
    const decoder = new TextDecoder(ENCODINGS[start]);
    let unfinished = "";
    for await (const chunk of all) {
      const lines = decoder.decode(chunk, { stream: true }).split("\n");
      lines[0] = unfinished + lines[0];
      unfinished = lines.pop() ?? "";
      if (unfinished.length > LONGEST_VALUE) throw new BillProblem(TOO_LONG);
      yield lines;
    }
    yield [unfinished + decoder.decode()];
  } catch (error) {
    if (!String((error as NodeJS.ErrnoException).code).startsWith("Z_")) throw error;
    throw new BillProblem("The gzip data is damaged or cut short. Download the file again");
  }
}

/** The first two bytes in hex, and all of the bytes. */
async function peek(bytes: Bytes): Promise<{ start: string; all: AsyncIterable<Uint8Array> }> {
  const rest = (async function* () {
    yield* bytes;
  })();
  let head = Buffer.alloc(0);
  while (head.length < 2) {
    const { done, value } = await rest.next();
    if (done) break;
    head = Buffer.concat([head, value]);
  }
  async function* all(): AsyncGenerator<Uint8Array> {
    try {
      yield head;
      yield* rest;
    } finally {
      await rest.return();
    }
  }
  return { start: head.toString("hex", 0, 2), all: all() };
}
