import { peek } from "../files/text-stream.ts";
import type { ReadTime } from "./csv-cells.ts";
import { readCsvTrace } from "./read-csv.ts";
import { readMooncake } from "./read-mooncake.ts";
import type { Trace, TracePart } from "./trace.ts";

/** Reads a Mooncake, Azure or BurstGPT file. */
export async function readTrace(text: AsyncIterable<string>, readTime: ReadTime, part: TracePart = {}): Promise<Trace> {
  const stream = await peek(text);
  return /^\s*(\[\s*)?\{|"input_length"\s*:/.test(stream.head)
    ? readMooncake(stream, part)
    : readCsvTrace(stream, part, readTime);
}
