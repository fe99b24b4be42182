import { overlap } from "../evidence/estimates.ts";
import type { Condition } from "../evidence/run-report.ts";

type Cost = Condition["usdPerMillion"];

/** From 1, for each cost whose input and output intervals both lie apart from every other's, on the same side. */
export function ranksOf(costs: readonly Cost[]): (number | null)[] {
  const below = (a: Cost, b: Cost): boolean =>
    (["input", "output"] as const).every(
      (metric) => a !== null && b !== null && a[metric].mean < b[metric].mean && !overlap(a[metric], b[metric]),
    );
  return costs.map((cost) => {
    const cheaper = costs.filter((other) => below(other, cost)).length;
    const dearer = costs.filter((other) => below(cost, other)).length;
    return cheaper + dearer === costs.length - 1 ? cheaper + 1 : null;
  });
}
