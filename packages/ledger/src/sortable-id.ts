import { randomBytes } from "node:crypto";

const PROCESS = (randomBytes(4).readUInt32BE() % 36 ** 6).toString(36).padStart(6, "0");
const PER_MILLISECOND = 36 ** 3;

let lastMs = 0;
let sequence = 0;

/** 18 characters that sort by time, and in order of creation within one process. New rows then append to an index. */
export function sortableId(nowMs: number): string {
  if (nowMs > lastMs || ++sequence === PER_MILLISECOND) {
    lastMs = Math.max(nowMs, lastMs + 1);
    sequence = 0;
  }
  return firstIdAt(lastMs) + sequence.toString(36).padStart(3, "0") + PROCESS;
}

/** Every id made from this moment on sorts after this. */
export function firstIdAt(atMs: number): string {
  return Math.max(0, atMs).toString(36).padStart(9, "0");
}
