import type { Estimate } from "../../evidence/run-report.ts";
import { type Caption, chartCard } from "../parts/chart.ts";
import { alone, type Format, withBounds } from "../parts/figures.ts";
import type { Content } from "../parts/markup.ts";

export interface IntervalRow {
  name: string;
  estimate: Estimate | null;
  series: number;
}

export interface Scale {
  format: Format;
  tick: Format;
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
      x: { format: tick, scale: { nice: 5 } },
      y: known.map(({ name, estimate }) => `${name}: ${format(estimate.mean)}`),
      zero: "x",
      points: known.map(({ name, estimate, series }, row) => ({
        ...{ x: estimate, y: alone(row), series },
        tip: `${name}: ${withBounds(estimate, format)}`,
      })),
    },
    { ...caption, notes: [...(caption.notes ?? []), unknown.length > 0 && `Not known: ${unknown.join("; ")}.`] },
  );
}
