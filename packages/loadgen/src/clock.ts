const ORIGIN_MS = Number(process.hrtime.bigint()) / 1e6 - performance.now();

/** A monotonic time that every thread of the process agrees on. */
export function nowMs(): number {
  return ORIGIN_MS + performance.now();
}
