import { isDeepStrictEqual } from "node:util";
import { sum } from "@throttle/stats";
import { assembleReport } from "../evidence/assemble.ts";
import type { RunReport } from "../evidence/run-report.ts";
import type { NamedRun } from "./named-run.ts";

type Sweep = [NamedRun, ...NamedRun[]];

/** `vllm bench serve` saves each load by itself. The first result at each load makes one run, the second another. */
export function joinSweeps(runs: readonly NamedRun[]): NamedRun[] {
  const sweeps: Sweep[] = [];
  for (const each of runs) {
    const sweep = sweeps.find((others) => continues(each.run, others));
    if (sweep) sweep.push(each);
    else sweeps.push([each]);
  }
  return sweeps.map((sweep) => (sweep.length === 1 ? sweep[0] : joined(sweep)));
}

function continues(run: RunReport, sweep: Sweep): boolean {
  const setup = ({ manifest }: RunReport): unknown => ({ ...manifest, traffic: null });
  return (
    run.manifest.tool.name === "vllm-bench" &&
    sweep.every((other) => other.run.conditions[0]?.id !== run.conditions[0]?.id) &&
    isDeepStrictEqual(setup(run), setup(sweep[0].run))
  );
}

function joined(sweep: Sweep): NamedRun {
  const [{ name, run: first }] = sweep;
  const conditions = sweep.flatMap(({ run }) => run.conditions);
  const total = (key: "seconds" | "requests" | "failed"): number => sum(sweep.map(({ run }) => run.totals[key]));
  const traffic = { ...first.manifest.traffic, loads: conditions.map(({ load }) => load) };
  return {
    name: `${name} and ${sweep.length - 1} more`,
    run: assembleReport({
      ...first,
      manifest: { ...first.manifest, traffic },
      totals: { ...first.totals, seconds: total("seconds"), requests: total("requests"), failed: total("failed") },
      conditions,
    }),
  };
}
