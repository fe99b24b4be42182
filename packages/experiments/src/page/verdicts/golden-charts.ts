import { variantOf } from "../../evidence/manifest.ts";
import type { RunReport } from "../../evidence/run-report.ts";
import type { GoldenReport } from "../../golden/golden-report.ts";
import { latencyCharts } from "../loads/load-charts.ts";
import { COST, THROUGHPUT } from "../loads/measures.ts";
import { testedOfFigures } from "../loads/tested.ts";
import { type Caption, chartCard, legend, type Point } from "../parts/chart.ts";
import { alone, CHANGE, capitalised, change, type Scale, UNKNOWN, withBounds } from "../parts/figures.ts";
import { intervalRows } from "../parts/interval-rows.ts";
import { type Content, tag } from "../parts/markup.ts";
import { driftCard } from "../runs/drift-charts.ts";
import { estimateOfChange, observed, SIDE_SERIES } from "./verdict-answer.ts";

type Side = keyof typeof SIDE_SERIES;

const SIDES: readonly Side[] = ["baseline", "candidate"];

export function sideName(side: Side, { treatment }: GoldenReport): string {
  return `${capitalised(side)}${treatment ? ` (${treatment[side] ?? "not set"})` : ""}`;
}

export function goldenCharts(golden: GoldenReport, runs: readonly RunReport[]): Content {
  const key = legend(SIDES.map((side) => [SIDE_SERIES[side], sideName(side, golden)]));
  const tags = tag(observed(golden));
  const tested = golden.positions.flatMap((figures) => {
    const side = variantOf(figures.position);
    const owner = { name: sideName(side, golden), series: SIDE_SERIES[side], source: observed(golden) };
    return testedOfFigures(figures, golden.conditionId ?? "", owner);
  });
  return [
    positionCard("Cost by position", golden, "usdPerMillionOutput", COST, {
      unit: COST.unit,
      tags: [tags, tag("ASSUMED")],
      key,
    }),
    positionCard("Throughput by position", golden, "outputTokensPerSecond", THROUGHPUT, {
      unit: THROUGHPUT.unit,
      tags,
      key,
    }),
    latencyCharts(tested),
    estimatesCard(golden),
    blocksCard(runs, { unit: "Each block against its side's mean. A slope is drift", tags, key }),
  ];
}

function positionCard(
  title: string,
  { positions }: GoldenReport,
  field: "usdPerMillionOutput" | "outputTokensPerSecond",
  { format, tick }: Scale,
  caption: Caption,
): Content {
  const points = positions.flatMap(({ position, [field]: y }, step): Point | [] => {
    const series = SIDE_SERIES[variantOf(position)];
    return y
      ? { x: alone(step), y, series, line: series, tip: `${position ?? UNKNOWN}: ${withBounds(y, format)}` }
      : [];
  });
  const absent = positions.filter((each) => each[field] === null).map(({ position }) => position);
  const steps = [...positions.keys()];
  return chartCard(
    {
      title,
      x: {
        label: "In run order",
        format: (step) => positions[step]?.position ?? UNKNOWN,
        scale: { domain: [0, steps.length - 1], ticks: steps },
      },
      y: { format: tick, scale: { zero: true } },
      points,
    },
    { ...caption, notes: [absent.length > 0 && `Not known: ${absent.join(", ")}.`] },
  );
}

function estimatesCard(golden: GoldenReport): Content {
  const { throughputChangePercent, phaseContrasts: phases, driftPercent } = golden;
  const contrasts = estimateOfChange(phases?.throughputChangePercent);
  const drift = estimateOfChange(driftPercent);
  return intervalRows(
    "Both estimates",
    [
      {
        name: "Regression on treatment and drift",
        estimate: estimateOfChange(throughputChangePercent),
        series: SIDE_SERIES.candidate,
      },
      { name: "Phase contrasts", estimate: contrasts, series: 7 },
    ],
    CHANGE,
    {
      unit: "Change in throughput. The verdict rests on the regression",
      tags: tag(observed(golden)),
      facts:
        phases && contrasts && drift
          ? [
              ["Phase contrasts", withBounds(contrasts, change)],
              ["C1 against B1 and B2", change(phases.firstPercent)],
              ["C2 and C3 against B3", change(phases.secondPercent)],
              ["Drift from one position to the next", withBounds(drift, change)],
            ]
          : [],
    },
  );
}

function blocksCard(runs: readonly RunReport[], caption: Caption): Content {
  const blocks = runs.flatMap(({ manifest: { provenance }, conditions }) =>
    conditions.flatMap(({ blocks }) => blocks).map((block) => ({ block, position: provenance.sequencePosition })),
  );
  const readings = blocks.map(({ block, position }, order) => ({
    ...{ block, order, group: variantOf(position), series: SIDE_SERIES[variantOf(position)] },
    name: position ?? UNKNOWN,
  }));
  return driftCard("Throughput", readings, caption);
}
