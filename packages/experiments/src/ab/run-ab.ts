import { toDecimal } from "@throttle/pricing";
import { type Interval, sum } from "@throttle/stats";
import { workloadOf } from "../cost/closed-plan.ts";
import type { Measurement } from "../cost/measurement.ts";
import { usdPerMillionOf } from "../evidence/estimates.ts";
import { withoutSecrets } from "../evidence/shareable.ts";
import type { NotRun } from "../run/find-model.ts";
import type { Switcher, Variant } from "../switching/switcher.ts";
import type { Behaviour } from "../verdict/behaviour.ts";
import type { HostGap } from "./across-hosts.ts";
import type { AbFinding, Design } from "./judge-pairs.ts";
import { type AbWatcher, LiveBench } from "./live-bench.ts";
import type { AbPlan, AbSpec } from "./spec.ts";
import { type Judged, takeTurns } from "./turns.ts";

export interface AbSideResult extends Behaviour {
  endpoint: string;
  config: Record<string, string>;
  gpuHourlyRateUsd: string | undefined;
  usdPerMillion: { output: Interval } | undefined;
  outputTokensPerSecond: number;
  turns: { seconds: number; outputTokens: number }[];
}

export interface AbResult extends Record<Variant, AbSideResult>, Pick<Judged, "stoppedBy"> {
  kind: "judged";
  finding: AbFinding;
  design: Design["kind"];
  simulated: boolean;
  workload: Measurement["workload"];
  /** With warm-ups. */
  requests: number;
  mostRequests: number;
}

export interface AbAids {
  /** For a plan of relaunches. */
  switcher?: Switcher;
  calibrations?: readonly HostGap[];
}

/** Runs a plan that `planAb` made. The first reply that is not valid stops it. */
export async function runAb(
  spec: AbSpec,
  plan: AbPlan,
  { switcher, calibrations = [] }: AbAids = {},
  watcher: AbWatcher = {},
): Promise<AbResult | NotRun> {
  const bench = new LiveBench(spec, plan, switcher, watcher);
  const judged = await takeTurns({ ...plan, calibrations }, bench).finally(() => bench.close());
  if (judged.kind !== "judged") return judged;
  const { finding, pairs, stoppedBy } = judged;
  const sideOf = (variant: Variant): AbSideResult => {
    const { target, config, hourlyRate = spec.baseline.hourlyRate } = spec[variant];
    const turns = pairs.map(({ [variant]: { seconds, outputTokens } }) => ({ seconds, outputTokens }));
    const rate = hourlyRate && toDecimal(hourlyRate);
    const behaviour = bench.behaviourOf(variant, pairs.length);
    const blocks = turns.map((turn) => ({ ...turn, inputTokens: 0 }));
    return {
      ...{ endpoint: target.url.display, config: withoutSecrets(config), ...behaviour, gpuHourlyRateUsd: rate },
      usdPerMillion: rate ? { output: usdPerMillionOf(blocks, Number(rate)).output as Interval } : undefined,
      outputTokensPerSecond: behaviour.totals.outputTokens / sum(turns.map(({ seconds }) => seconds)),
      turns,
    };
  };
  return {
    ...{ kind: "judged", finding, stoppedBy, design: plan.kind, workload: workloadOf(spec.plan) },
    ...{ baseline: sideOf("baseline"), candidate: sideOf("candidate") },
    simulated: bench.modelOf("baseline").simulated || bench.modelOf("candidate").simulated,
    ...{ requests: bench.requests, mostRequests: plan.mostRequests },
  };
}
