import { closeSync, fsyncSync, mkdirSync, openSync, rmSync, writeSync } from "node:fs";
import { cpus } from "node:os";
import { join } from "node:path";
import { percentile } from "@throttle/stats";
import { CACHE } from "./processes.ts";

export function median(values: readonly number[]): number {
  return percentile(values, 0.5);
}

/** Such as `4.2x (3.9 to 4.4)`: the median of the rounds' ratios, and their range. */
export function describeRatios(ratios: readonly number[]): string {
  const [middle, low, high] = [median(ratios), Math.min(...ratios), Math.max(...ratios)].map((ratio) =>
    ratio.toFixed(ratio < 2 ? 2 : 1),
  );
  return `${middle}x (${low} to ${high})`;
}

/** The hardware that a result belongs to, with the time that its disk takes to sync one page. */
export function describeMachine(): string {
  mkdirSync(CACHE, { recursive: true });
  const path = join(CACHE, `sync-${process.pid}`);
  const file = openSync(path, "w");
  const syncsMs = Array.from({ length: 200 }, () => {
    writeSync(file, Buffer.alloc(4096), 0, 4096, 0);
    const startMs = performance.now();
    fsyncSync(file);
    return performance.now() - startMs;
  });
  closeSync(file);
  rmSync(path);
  return `${cpus().length} cores of ${cpus()[0]?.model}, Node ${process.versions.node}, ${median(syncsMs).toFixed(2)} ms a disk sync`;
}
