import type { LoadPlan, Workload } from "@throttle/loadgen";
import type { Measurement } from "./measurement.ts";

export interface MeasurePlan extends Pick<LoadPlan, "promptCache" | "warmup" | "blocks" | "maxTokens"> {
  workload: Workload;
  requestsPerBlock: number;
  concurrency: number;
  /** Leave the cold tags out of the input, at the price of a short request for each prompt. */
  netTags?: boolean;
}

export function usualRequestsPerBlock(concurrency: number): number {
  return Math.max(4, 2 * concurrency);
}

/** Streamed blocks that keep `concurrency` requests in flight. */
export function closedPlan(plan: MeasurePlan): LoadPlan {
  const { concurrency, requestsPerBlock } = plan;
  const load = {
    kind: "closed",
    value: concurrency,
    maxInFlight: concurrency,
    block: { count: requestsPerBlock },
  } as const;
  return { ...plan, loads: [load], stream: true, ignoreEos: false, seed: 0 };
}

export function workloadOf(plan: MeasurePlan): Measurement["workload"] {
  const { workload, promptCache, requestsPerBlock, concurrency, maxTokens } = plan;
  return { promptsSha256: workload.summary.sha256, promptCache, requestsPerBlock, concurrency, maxTokens };
}

/** These blocks are short, and the first has code to compile, so one that Throttle held back is not enough. */
export function mostlyClientBound(blocks: readonly { clientBound: boolean }[]): boolean {
  return blocks.filter((block) => block.clientBound).length > blocks.length / 2;
}
