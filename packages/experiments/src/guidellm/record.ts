import type { Load, LoadPlan } from "@throttle/loadgen";
import { sum } from "@throttle/stats";
import { addTallies, type Observed } from "../evidence/condition.ts";
import { type Observations, statusOf } from "../run/record.ts";
import { type BatchResult, latenciesOf } from "./result.ts";

export interface Launched extends Omit<BatchResult, "block"> {
  load: Load;
  warmup: boolean;
  /** Undefined when it was lost, so that only `mostSent` is known. */
  block: BatchResult["block"] | undefined;
  /** It ran to its end, and GuideLLM found no fault in any reply. */
  valid: boolean;
}

export function observationsOfLaunches(
  { loads, maxTokens }: LoadPlan,
  launches: readonly Launched[],
  stopReason: string | null,
  seconds: number,
): Observations {
  const mostSent = (some: readonly Launched[]): number => sum(some.map((each) => each.mostSent));
  const counts = launches.flatMap(({ block }) => block?.requests ?? []);
  const measured = launches.filter(({ warmup }) => !warmup).map((each, position) => ({ ...each, position }));
  return {
    ...statusOf(stopReason),
    totals: {
      exact: launches.every((each) => each.block?.requests.sent === each.mostSent),
      seconds,
      requests: mostSent(launches),
      warmups: mostSent(launches.filter(({ warmup }) => warmup)),
      failed: sum(counts.map(({ failed }) => failed)),
      cancelled: sum(counts.map(({ cancelled }) => cancelled)),
      requestedOutputTokens: mostSent(launches) * maxTokens,
      errors: addTallies(counts.map(({ errors }) => errors)),
    },
    conditions: loads.map((load): Observed => {
      const own = measured.filter((each) => each.load === load);
      return {
        load: { kind: load.kind, value: load.value, maxInFlight: load.maxInFlight },
        ...latenciesOf(own.flatMap(({ replies }) => replies)),
        openLoop: null,
        blocks: own.flatMap(({ block, valid, replies, position }, index) =>
          block ? { index, position, valid, ...block, ...latenciesOf(valid ? replies : []) } : [],
        ),
      };
    }),
  };
}
