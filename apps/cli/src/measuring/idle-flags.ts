import type { RunSpec } from "@throttle/experiments";
import { type Context, kebab } from "../context/context.ts";

/** Names each typed flag that this run does not use. It is no error, so that one line can be run with and without a switch. */
export function warnOfIdleFlags(context: Context, { plan, guidellm }: RunSpec): void {
  const needs: [used: unknown, what: string, keys: string[]][] = [
    [plan.clientCache, "--enable-cache", ["cacheTtlSeconds", "cacheMaxSize", "cacheSimilarityThreshold"]],
    [guidellm, "--backend guidellm", ["guidellmTokenizer", "guidellmExecutable"]],
    [plan.loads.some(({ kind }) => kind !== "closed"), "--request-rate or a trace", ["openLoopMaxInFlight"]],
  ];
  for (const [used, what, keys] of needs) {
    for (const key of keys.filter((each) => !used && context.isGiven(each)))
      context.terminal.note(`warning: --${kebab(key)} does nothing without ${what}.`);
  }
}
