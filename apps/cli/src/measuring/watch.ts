import type { NotRun, Watcher } from "@throttle/experiments";
import type { Context } from "../context/context.ts";
import { tuneCollector } from "../context/tune-runtime.ts";
import { progressBar } from "../terminal/progress.ts";

export const CANCELLED = 130;

/** A closed terminal or a stopped CI job must leave a report too. */
const SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP"] as const;

export interface Watching extends Required<Watcher> {
  /** Writes a line to stderr, clear of the progress bar. */
  say(text: string): void;
}

/** Shows progress, and turns a signal into a cancellation until `work` has saved what it has. */
export async function watching<Result>(
  { terminal }: Context,
  work: (watcher: Watching) => Promise<Result>,
): Promise<Result> {
  tuneCollector();
  const cancelled = new AbortController();
  const cancel = (): void => cancelled.abort();
  const bar = progressBar();
  const say = (text: string): void => {
    bar.stop();
    terminal.note(text);
  };
  const warned = new Set<string>();
  const onWarning = (warning: string): void => {
    if (!warned.has(warning)) say(`warning: ${warning}`);
    warned.add(warning);
  };
  for (const signal of SIGNALS) process.on(signal, cancel);
  try {
    return await work({ signal: cancelled.signal, onProgress: bar.update, onWarning, say });
  } finally {
    bar.stop();
    for (const signal of SIGNALS) process.off(signal, cancel);
  }
}

export function failNotRun({ terminal }: Pick<Context, "terminal">, result: NotRun): number {
  if (result.kind === "cancelled") return terminal.fail("Cancelled. Nothing was recorded.", CANCELLED);
  return terminal.fail(result.problem, result.kind === "refused" ? 2 : 1);
}
