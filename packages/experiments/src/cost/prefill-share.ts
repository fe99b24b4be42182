import type { Sample } from "@throttle/loadgen";
import { sum } from "@throttle/stats";

/** A reply that takes less than this from its first token to its last, per token, was buffered and not streamed. */
const BUFFERED_MS_PER_TOKEN = 0.05;

/**
 * The share of the server's working time that came before each first token. Undefined when the replies arrived all at
 * once, so that reading and writing cannot be told apart.
 */
export function prefillShare(samples: readonly Sample[]): number | undefined {
  const decodeMs = sum(samples.map((sample) => sample.lastOutputMs - sample.firstOutputMs));
  if (decodeMs <= sum(samples.map((sample) => sample.outputTokens)) * BUFFERED_MS_PER_TOKEN) return undefined;
  const prefillMs = sum(prefillTimes(samples));
  return prefillMs / (prefillMs + decodeMs);
}

/**
 * A server with fewer slots than there were requests made some of them queue, and waiting for another's answer is not
 * the cost of reading a prompt. With k slots, the nth request to be served got its slot when the (n − k)th was done.
 */
function prefillTimes(samples: readonly Sample[]): number[] {
  const served = samples.toSorted((a, b) => a.firstOutputMs - b.firstOutputMs);
  const doneMs = samples.map((sample) => sample.lastOutputMs).sort((a, b) => a - b);
  let slots = 1;
  let done = 0;
  for (const [index, { firstOutputMs }] of served.entries()) {
    while ((doneMs[done] ?? Infinity) <= firstOutputMs) done++;
    slots = Math.max(slots, index + 1 - done);
  }
  return served.map(({ sentMs, firstOutputMs }, index) => firstOutputMs - Math.max(sentMs, doneMs[index - slots] ?? 0));
}
