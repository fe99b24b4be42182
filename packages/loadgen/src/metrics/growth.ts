import type { Counters, Cumulative, Histograms, Reading, Series } from "./reading.ts";
import { mapDefined, totalsOf } from "./totals.ts";

export interface Growth {
  /** If so, the counts are those since the restart. What the old process did after `before` is lost. */
  restarted: boolean;
  counters: Counters;
  histograms: Histograms;
}

type Table = Partial<Record<string, Series>>;

/** How much each counter and histogram grew. A series that is new grew from zero, as servers add them on first use. */
export function growth(before: Reading, after: Reading): Growth {
  const dated = before.startedAt !== undefined && after.startedAt !== undefined;
  const replaced = before.engine !== after.engine || (dated && before.startedAt !== after.startedAt);
  const reset = resetScopes(before.series, after.series, dated);
  const since = (earlier: Table) => (series: Series, name: string) =>
    new Map(
      [...series].map(([key, { scope, value }]) => {
        const start = replaced || reset.has(scope) ? 0 : (earlier[name]?.get(key)?.value ?? 0);
        return [key, { scope, value: Math.max(0, value - start) }];
      }),
    );
  const grown = totalsOf({
    counters: mapDefined(after.series.counters, since(before.series.counters)),
    sums: mapDefined(after.series.sums, since(before.series.sums)),
    counts: mapDefined(after.series.counts, since(before.series.counts)),
  });
  return { restarted: replaced || reset.size > 0, ...grown };
}

/** When one count falls, all of its engine's began again, even those that have since passed their old values. */
function resetScopes(before: Cumulative, after: Cumulative, dated: boolean): Set<string> {
  const scopes = new Set<string>();
  for (const kind of ["counters", "counts"] as const) {
    const later: Table = after[kind];
    for (const [name, series] of Object.entries(before[kind])) {
      for (const [key, { scope, value }] of series) {
        const now = later[name]?.get(key)?.value;
        // With no start time to go by, a series that has gone is the sign of a process that has not yet used it.
        if (now === undefined ? !dated : now < value) scopes.add(scope);
      }
    }
  }
  return scopes;
}
