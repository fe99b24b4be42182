import type { Condition, RunReport } from "../evidence/run-report.ts";

export interface Sides<Item> {
  baseline: readonly Item[];
  candidate: readonly Item[];
}

export function both<Item>({ baseline, candidate }: Sides<Item>): Item[] {
  return [...baseline, ...candidate];
}

/** Each load that every run has, from the lowest. */
export function sharedLoads(sides: Sides<RunReport>): (Sides<Condition> & { id: string })[] {
  const at = (runs: readonly RunReport[], id: string): Condition[] =>
    runs.flatMap(({ conditions }) => conditions.find((condition) => condition.id === id) ?? []);
  return (sides.baseline[0]?.conditions ?? [])
    .toSorted((a, b) => a.load.value - b.load.value)
    .map(({ id }) => ({ id, baseline: at(sides.baseline, id), candidate: at(sides.candidate, id) }))
    .filter((load) => both(load).length === both(sides).length);
}
