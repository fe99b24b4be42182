import { WorkloadError } from "../workload-error.ts";
import { Column } from "./column.ts";
import { Trace, type TracePart } from "./trace.ts";

export interface TraceWindow extends TracePart {
  /** Longer prompts keep only their start. */
  maxInputTokens?: number;
}

/** The rows to replay, in order of arrival and timed from the first of them. */
export function windowOf(trace: Trace, window: TraceWindow): { rows: Trace; clipped: number } {
  const { skipSeconds = 0, windowSeconds = Infinity, maxInputTokens = Infinity } = window;
  const { atMs, firstMs, lastMs } = trace;
  if (trace.length === 0)
    throw new WorkloadError("It has no request with both input and output tokens. Use one that has");
  const fromMs = firstMs + skipSeconds * 1000;
  const inWindow = new Column(Uint32Array);
  for (let row = 0; row < trace.length; row++) {
    if (atMs.get(row) >= fromMs && atMs.get(row) < fromMs + windowSeconds * 1000) inWindow.push(row);
  }
  const chosen = inWindow.values;
  // Sorting copies the rows to the heap, and most traces are in order.
  if (chosen.some((row, at) => atMs.get(row) < atMs.get(chosen[at - 1] ?? row)))
    chosen.sort((a, b) => atMs.get(a) - atMs.get(b));
  const [first] = chosen;
  if (first === undefined) {
    throw new WorkloadError(
      `No request arrives in that window of its ${Math.ceil((lastMs - firstMs) / 1000)} seconds. Lower --skip-seconds, or raise --window-seconds`,
    );
  }
  const rows = new Trace(trace.kind);
  let clipped = 0;
  for (const row of chosen) {
    const inputTokens = Math.min(trace.inputTokens.get(row), maxInputTokens);
    if (inputTokens < trace.inputTokens.get(row)) clipped++;
    rows.add({
      // To the microsecond, so that the digest does not depend on where the clock started.
      atMs: Math.round((atMs.get(row) - atMs.get(first)) * 1000) / 1000,
      inputTokens,
      outputTokens: trace.outputTokens.get(row),
      cachedTokens: Math.min(trace.cachedTokens.get(row), inputTokens),
      blocks: trace.blocksOf(row),
    });
  }
  return { rows, clipped };
}
