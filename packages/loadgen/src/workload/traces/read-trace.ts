import { peek } from "../files/text-stream.ts";
import type { ReadTime } from "./csv-cells.ts";
import { readCsvTrace } from "./read-csv.ts";
import { readMooncake } from "./read-mooncake.ts";
import type { Trace } from "./trace.ts";

/** Reads a Mooncake, Azure or BurstGPT file, as far as `maxRows`. */
export async function readTrace(text: AsyncIterable<string>, readTime: ReadTime, maxRows = Infinity): Promise<Trace> {
  const stream = await peek(text);
  return /^\s*[[{]/.test(stream.head) ? readMooncake(stream, maxRows) : readCsvTrace(stream, maxRows, readTime);
}
