import { sum } from "@throttle/stats";
import type { Counters, Cumulative, HistogramName, Histograms, Series } from "./reading.ts";

/** Keeps a table's keys, less those for which `convert` has nothing. */
export function mapDefined<Key extends string, From, To>(
  table: Partial<Record<Key, From>>,
  convert: (value: From, key: Key) => To | undefined,
): Partial<Record<Key, To>> {
  const converted = (Object.entries(table) as [Key, From][]).map(([key, value]) => [key, convert(value, key)]);
  return Object.fromEntries(converted.filter(([, value]) => value !== undefined));
}

/** One series that is not a number leaves the whole unknown. */
export function combine(series: Series | undefined, how: (values: number[]) => number = sum): number | undefined {
  const whole = series && how([...series.values()].map(({ value }) => value));
  return Number.isFinite(whole) ? whole : undefined;
}

export function totalsOf({ counters, sums, counts }: Cumulative): { counters: Counters; histograms: Histograms } {
  return {
    counters: mapDefined(counters, (series: Series) => combine(series)),
    histograms: mapDefined(sums, (series: Series, name: HistogramName) => {
      const [sumSeconds, count] = [combine(series), combine(counts[name])];
      return sumSeconds === undefined || count === undefined ? undefined : { sumSeconds, count };
    }),
  };
}
