import { createHash } from "node:crypto";
import { endless } from "../endless.ts";
import { scopeOf } from "../generated/generated-workload.ts";
import { syntheticWorkload } from "../generated/synthetic.ts";
import { type Part, TEXT_VERSION, userText } from "../generated/words.ts";
import type { Prompt } from "../prompt.ts";
import type { Workload } from "../workload.ts";
import { recordedPrefixes } from "./recorded-cache.ts";
import { BLOCK_TOKENS, type Trace } from "./trace.ts";
import { type TraceWindow, windowOf } from "./trace-window.ts";

const WARMUP_INPUT_TOKENS = 200;
const WARMUP_OUTPUT_TOKENS = 32;

/** Random words in the shape of recorded traffic: its arrivals, its lengths and what its prompts had in common. */
export function traceWorkload(trace: Trace, window: TraceWindow = {}): Workload {
  const { rows, clipped } = windowOf(trace, window);
  const { kind, length, atMs, inputTokens, outputTokens } = rows;
  const prefixOf = recordedPrefixes(rows);
  const digest = createHash("sha256").update(`${TEXT_VERSION} ${length}`);
  for (const { values } of rows.columns) digest.update(values);
  const warmup = syntheticWorkload({
    inputTokens: Math.min(WARMUP_INPUT_TOKENS, inputTokens.get(0)),
    outputTokens: Math.min(WARMUP_OUTPUT_TOKENS, outputTokens.get(0)),
  });
  let longestOutput = 0;
  for (const tokens of outputTokens.values) longestOutput = Math.max(longestOutput, tokens);

  const promptOf = (row: number, scope: string): Prompt => {
    const blocks = rows.blocksOf(row).slice(0, Math.ceil(inputTokens.get(row) / BLOCK_TOKENS));
    const keyOf = (at: number): string => `${scope} ${at}`;
    const shared =
      blocks.length === 0
        ? prefixOf(row, keyOf)
        : blocks.map((block): Part => [`${scope} block ${block}`, BLOCK_TOKENS]);
    return [{ role: "user", content: userText(keyOf(row), inputTokens.get(row), shared) }];
  };
  return {
    summary: {
      ...warmup.summary,
      kind,
      sha256: digest.digest("hex"),
      size: length,
      settings: { spanSeconds: Math.round(atMs.get(length - 1)) / 1000, skipped: trace.skipped, clipped },
    },
    longestOutput,
    arrivalsMs: atMs.values,
    conversations: endless((index, draw) => {
      const row = index % length;
      // A second pass must not find the first in the server's cache.
      const use = `pass ${Math.floor(index / length)}`;
      return [{ messages: () => promptOf(row, scopeOf(use, draw)), outputTokens: outputTokens.get(row) }];
    }),
    warmups: warmup.warmups,
  };
}
