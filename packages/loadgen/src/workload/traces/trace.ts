import { WorkloadError } from "../workload-error.ts";
import { Column } from "./column.ts";

export const BLOCK_TOKENS = 512;
export const MAX_ROW_TOKENS = 10_000_000;
const MAX_ROWS = 50_000_000;

/** One recorded request, without its content. */
export interface TraceRow {
  /** On any clock. */
  atMs: number;
  inputTokens: number;
  outputTokens: number;
  /** How much of the input a prefix cache served. */
  cachedTokens?: number;
  /** Names the input's blocks of `BLOCK_TOKENS`. Equal names stand for equal text. */
  blocks?: readonly number[];
}

/** Which rows of a trace to replay. */
export interface TracePart {
  /** Counted from the top of the file. */
  maxRows?: number;
  /** Counted from the trace's first arrival. */
  skipSeconds?: number;
  windowSeconds?: number;
}

/** Rows in the order that they were added, kept by column, since a week of traffic is tens of millions. */
export class Trace {
  /** Rows that have no input or no output, which is how failures are recorded. */
  skipped = 0;
  /** Rows that were added, kept or not. */
  added = 0;
  firstMs = Infinity;
  lastMs = -Infinity;
  readonly atMs: Column = new Column(Float64Array);
  readonly inputTokens: Column = new Column(Uint32Array);
  readonly outputTokens: Column = new Column(Uint32Array);
  readonly cachedTokens: Column = new Column(Uint32Array);
  readonly #blockEnds = new Column(Uint32Array);
  readonly #blocks = new Column(Float64Array);

  readonly #keptMs: number;

  /** Rows that are known to come after the window are not kept. */
  constructor(
    readonly kind: string,
    { skipSeconds = 0, windowSeconds = Infinity }: TracePart = {},
  ) {
    this.#keptMs = (skipSeconds + windowSeconds) * 1000;
  }

  get length(): number {
    return this.atMs.length;
  }

  add({ atMs, inputTokens, outputTokens, cachedTokens = 0, blocks = [] }: TraceRow): void {
    this.added++;
    if (atMs > this.firstMs + this.#keptMs) {
      this.lastMs = Math.max(this.lastMs, atMs);
      return;
    }
    if (inputTokens === 0 || outputTokens === 0) {
      this.skipped++;
      return;
    }
    if (this.length === MAX_ROWS) {
      throw new WorkloadError(
        `It has over ${MAX_ROWS.toLocaleString("en")} rows, the limit. Keep fewer with --window-seconds or --max-rows`,
      );
    }
    this.firstMs = Math.min(this.firstMs, atMs);
    this.lastMs = Math.max(this.lastMs, atMs);
    this.atMs.push(atMs);
    this.inputTokens.push(inputTokens);
    this.outputTokens.push(outputTokens);
    this.cachedTokens.push(cachedTokens);
    for (const block of blocks) this.#blocks.push(block);
    this.#blockEnds.push(this.#blocks.length);
  }

  /** Everything that it holds, for a digest. */
  get columns(): Column[] {
    return [this.atMs, this.inputTokens, this.outputTokens, this.cachedTokens, this.#blockEnds, this.#blocks];
  }

  blocksOf(row: number): number[] {
    const [start, end] = [row === 0 ? 0 : this.#blockEnds.get(row - 1), this.#blockEnds.get(row)];
    return start === end ? [] : [...this.#blocks.values.subarray(start, end)];
  }
}
