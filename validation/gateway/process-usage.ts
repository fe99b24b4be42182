import { readdirSync, readFileSync } from "node:fs";
import { sum } from "@throttle/stats";

function threadsOf(pid: number): string[] {
  return readdirSync(`/proc/${pid}/task`).map((thread) => `/proc/${pid}/task/${thread}`);
}

/** The process and all that it has started. */
function family(pid: number): number[] {
  const children = threadsOf(pid).flatMap((thread) => readFileSync(`${thread}/children`, "utf8").match(/\d+/g) ?? []);
  return [pid, ...children.map(Number).flatMap(family)];
}

/** Time on the CPU so far, user and system, over every thread. */
export function cpuUs(pid: number): number {
  const threads = family(pid).flatMap(threadsOf);
  return sum(threads.map((thread) => Number.parseInt(readFileSync(`${thread}/schedstat`, "utf8"), 10) / 1000));
}

/** The kernel's high-water mark of resident memory, in millions of bytes. */
export function peakMegabytes(pid: number): number {
  const kibibytes = family(pid).map((each) =>
    Number(/VmHWM:\s*(\d+)/.exec(readFileSync(`/proc/${each}/status`, "utf8"))?.[1]),
  );
  return (sum(kibibytes) * 1024) / 1e6;
}
