import * as z from "zod";
import { readJsonRecords } from "../files/json-records.ts";
import type { TextStream } from "../files/text-stream.ts";
import { BLOCK_TOKENS, MAX_ROW_TOKENS, Trace, type TracePart } from "./trace.ts";

const FORM = `Mooncake records look like {"timestamp": 0, "input_length": 600, "output_length": 50, "hash_ids": [0, 1]}, with milliseconds, and an id for each ${BLOCK_TOKENS} tokens`;

const tokens = z.int().min(0).max(MAX_ROW_TOKENS);

const recordSchema = z
  .object({
    timestamp: z.number().min(0).max(Number.MAX_SAFE_INTEGER),
    input_length: tokens,
    output_length: tokens,
    hash_ids: z.array(z.number()).nullish(),
  })
  // Other traces use these names with smaller blocks, and would be replayed with far too much in common.
  .refine(
    (row) => !row.input_length || (row.hash_ids?.length ?? 0) <= Math.ceil(row.input_length / BLOCK_TOKENS),
    "has more hash_ids than its input has blocks",
  );

export async function readMooncake(text: TextStream, { maxRows, ...window }: TracePart): Promise<Trace> {
  const trace = new Trace("mooncake", window);
  const add = (row: z.output<typeof recordSchema>): void =>
    trace.add({
      atMs: row.timestamp,
      inputTokens: row.input_length,
      outputTokens: row.output_length,
      blocks: row.hash_ids ?? [],
    });
  await readJsonRecords(text, { schema: recordSchema, form: FORM }, add, maxRows);
  return trace;
}
