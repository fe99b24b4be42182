import { sum } from "@throttle/stats";
import { loadName } from "../../evidence/load-names.ts";
import type { BlockReport } from "../../evidence/run-report.ts";
import { type Caption, chartCard, type Point } from "../parts/chart.ts";
import { alone, amount, CHANGE, change, counted, duration, exact, type Format } from "../parts/figures.ts";
import { type Content, tag } from "../parts/markup.ts";
import { type Run, sourceOf } from "./run.ts";

/** Without it, the axis would stretch the steadiest run's noise to look like drift. */
const LEAST_SPAN_PERCENT = 5;
const MOST_LABELS = 15;

const MEASURES = {
  Throughput: { read: (block) => block.outputTokens / block.seconds, format: (rate) => `${amount(rate)} tokens/s` },
  "p95 latency": { read: (block) => block.e2eMs?.p95, format: duration },
} satisfies Record<string, { read: (block: BlockReport) => number | null | undefined; format: Format }>;

export interface Reading {
  block: BlockReport;
  /** From 0. */
  order: number;
  /** Blocks of one group would be alike, but for noise and drift. */
  group: string;
  name: string;
  series: number;
  label?: string;
}

export function driftCharts({ report, series }: Run): Content {
  const readings = report.conditions.flatMap(({ id, load, blocks }) =>
    blocks.map((block) => ({
      block,
      order: block.position,
      group: id,
      name: loadName(load),
      series,
      label: exact(load.value),
    })),
  );
  const labelled = report.conditions.length > 1 && readings.length <= MOST_LABELS;
  const shown = labelled ? readings : readings.map((reading) => ({ ...reading, label: "" }));
  const unit = `Each block against its load's mean${labelled ? ", with its load" : ""}. A slope is drift`;
  const caption = { unit, tags: tag(sourceOf(report)) };
  return [driftCard("Throughput", shown, caption), driftCard("p95 latency", shown, caption)];
}

/** Each block against the mean of its group, so that groups of any size show drift on one axis. */
export function driftCard(measure: keyof typeof MEASURES, readings: readonly Reading[], caption: Caption): Content {
  const { read, format } = MEASURES[measure];
  const known = readings.flatMap((reading) => {
    const value = read(reading.block);
    return reading.block.valid && value && Number.isFinite(value) ? { ...reading, value } : [];
  });
  const points = [...new Set(known.map(({ group }) => group))].flatMap((id) => {
    const alike = known.filter(({ group }) => group === id);
    if (alike.length < 2) return [];
    const mean = sum(alike.map(({ value }) => value)) / alike.length;
    return alike.map(({ block, order, name, series, label, value }): Point => {
      const percent = (value / mean - 1) * 100;
      return {
        ...{
          x: alone(order + 1),
          y: alone(percent),
          series,
          label,
          doubt: block.clientBound ? "Client-bound" : undefined,
        },
        tip: `Block ${order + 1}, ${name}: ${format(value)} (${change(percent)})`,
      };
    });
  });
  const span = points.reduce((most, { y }) => Math.max(most, Math.abs(y.mean)), LEAST_SPAN_PERCENT);
  const absent = readings.length - points.length;
  return chartCard(
    {
      title: `${measure} in run order`,
      x: { label: "Block", format: exact, scale: { ticks: Math.min(8, points.length - 1) } },
      y: { format: CHANGE.tick, scale: { domain: [-span, span] } },
      points: points.sort((a, b) => a.x.mean - b.x.mean),
      zero: "y",
      stems: true,
      height: 230,
    },
    {
      ...caption,
      notes: [absent > 0 && `Not drawn: ${counted(absent, "block")}, not valid or with none to set against.`],
    },
  );
}
