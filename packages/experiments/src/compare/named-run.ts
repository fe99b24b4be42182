import { distinct } from "../evidence/gates.ts";
import type { Reason, RunReport } from "../evidence/run-report.ts";
import type { ListedRun } from "./comparison-report.ts";
import { hourlyUsdOf } from "./cost-basis.ts";
import { figuresOf } from "./figures.ts";

export interface NamedRun {
  /** Its file's name. */
  name: string;
  run: RunReport;
}

const MOST_NAMED = 6;

/** Each reason once, led by the files that it is true of. */
export function namedReasons(runs: readonly NamedRun[], reasonsIn: (run: RunReport) => Reason[]): Reason[] {
  const found = runs.map(({ name, run }) => ({ name, reasons: reasonsIn(run) }));
  return distinct(found.flatMap(({ reasons }) => reasons)).map(({ code, message }) => {
    const names = found.filter(({ reasons }) => reasons.some((each) => each.code === code)).map(({ name }) => name);
    const more = names.length > MOST_NAMED ? " and others" : "";
    return { code, message: `${names.slice(0, MOST_NAMED).join(", ")}${more}: ${message}` };
  });
}

/** A label is the better name, unless another run has it too. */
export function listed(
  { name, run }: NamedRun,
  among: readonly NamedRun[],
  side: ListedRun["side"],
  rank: number | null = null,
): ListedRun {
  const shared = among.filter((other) => other.run.label === run.label).length > 1;
  return {
    name: shared ? name : (run.label ?? name),
    side,
    rank,
    tool: run.manifest.tool.name,
    model: run.manifest.model,
    hourlyUsd: hourlyUsdOf(run),
    conditions: run.conditions.map((condition) => ({ conditionId: condition.id, ...figuresOf([condition]) })),
  };
}
