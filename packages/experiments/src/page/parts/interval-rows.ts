import type { Estimate } from "../../evidence/run-report.ts";
import { type Caption, chartCard } from "./chart.ts";
import { alone, listed, type Scale, withBounds } from "./figures.ts";
import type { Content } from "./markup.ts";

export interface IntervalRow {
  name: string;
  estimate: Estimate | null;
  series: number;
  doubt?: string;
}

/** Intervals one above another, on an axis that includes 0. */
export function intervalRows(
  title: string,
  rows: readonly IntervalRow[],
  { format, tick }: Scale,
  caption: Caption,
): Content {
  const known = rows.flatMap(({ estimate, ...row }) => (estimate ? { ...row, estimate } : []));
  const unknown = rows.filter(({ estimate }) => estimate === null).map(({ name }) => name);
  return chartCard(
    {
      title,
      x: { format: tick, scale: { nice: 5, insetLeft: 8 } },
      y: known.map(({ name, estimate }) => `${name}: ${format(estimate.mean)}`),
      zero: "x",
      stems: true,
      points: known.map(({ name, estimate, series, doubt }, row) => ({
        ...{ x: estimate, y: alone(row), series, doubt },
        tip: `${name}: ${withBounds(estimate, format)}`,
      })),
    },
    { ...caption, notes: [...(caption.notes ?? []), unknown.length > 0 && `Not known: ${listed(unknown)}.`] },
  );
}
