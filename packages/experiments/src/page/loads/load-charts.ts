import { loadName } from "../../evidence/load-names.ts";
import { type Axis, chartCard, legend, MAX_SERIES, type Point } from "../parts/chart.ts";
import { alone, duration, exact, listed, withBounds } from "../parts/figures.ts";
import { intervalRows } from "../parts/interval-rows.ts";
import { type Content, tag } from "../parts/markup.ts";
import { loadAxis, logScaleIfWide } from "./axes.ts";
import { COST, latencyMeasures, type Measure, THROUGHPUT } from "./measures.ts";
import type { Tested } from "./tested.ts";

const MOST_LABELS = 12;

/** A concurrency and a rate cannot share an axis, and a chart holds only as many series as can be told apart. */
export function loadCharts(all: readonly Tested[], overlaid: boolean): Content {
  const setOf = ({ load, series }: Tested): string => `${load.kind} ${Math.floor(series / MAX_SERIES)}`;
  return [...new Set(all.map(setOf))].map((set) => {
    const tested = all.filter((each) => setOf(each) === set).sort((a, b) => a.load.value - b.load.value);
    const oneLoad = tested.every(({ load }) => load.value === tested[0]?.load.value);
    const pairs = [[COST, THROUGHPUT], latencyMeasures(tested)];
    // A lone point says the same in each chart of a pair.
    const measures = pairs.flatMap((pair) =>
      tested.length > 1 ? pair : (pair.find(({ quantity }) => tested[0]?.values[quantity]) ?? []),
    );
    return measures.map((measure) =>
      overlaid && oneLoad && measure.against === "load"
        ? sideBySide(measure, tested)
        : measureCard(measure, tested, overlaid),
    );
  });
}

/** For configurations that were all tested at one load. */
export function latencyCharts(tested: readonly Tested[]): Content {
  return latencyMeasures(tested).map((measure) => measureCard(measure, tested, true));
}

function tagsOf({ quantity }: Measure, tested: readonly Tested[]): Content {
  return [[...new Set(tested.map(({ source }) => source))].map(tag), quantity === "cost" && tag("ASSUMED")];
}

/** Against one load, the points would hide each other. */
function sideBySide(measure: Measure, tested: readonly Tested[]): Content {
  const rows = tested.map(({ name, series, values, doubt }) => ({
    ...{ name, series, doubt },
    estimate: values[measure.quantity] ?? null,
  }));
  const title = `${measure.name}${tested[0] ? ` at ${loadName(tested[0].load)}` : ""}`;
  return intervalRows(title, rows, measure, { unit: measure.unit, tags: tagsOf(measure, tested) });
}

function measureCard(measure: Measure, tested: readonly Tested[], overlaid: boolean): Content {
  const { quantity, format, against } = measure;
  const nameOf = ({ name, load }: Tested): string => `${overlaid ? `${name}, ` : ""}${loadName(load)}`;
  const drawn = tested.flatMap((each) => {
    const x = against === "load" ? alone(each.load.value) : each.values.throughput;
    const y = each.values[quantity];
    return x && y ? { ...each, x, y } : [];
  });
  const kind = drawn[0]?.load.kind;
  if (kind === undefined) return false;
  const names = new Map(drawn.map(({ series, name }) => [series, name]));
  const swept = new Set(drawn.map(({ load }) => load.value)).size > 1;
  const labelled = against === "throughput" && swept && names.size === 1 && drawn.length <= MOST_LABELS;
  const points = drawn.map((each): Point => {
    const { x, y, series, chosen, doubt, load } = each;
    return {
      ...{ x, y, series, chosen, doubt, line: swept ? series : undefined, label: labelled ? exact(load.value) : "" },
      tip: `${nameOf(each)}: ${withBounds(y, format)}`,
    };
  });
  const slos = new Set(drawn.flatMap(({ slo }) => (measure.limit && slo?.[measure.limit]) ?? []));
  const limits = [...slos].map((y) => ({ y, label: `SLO ${duration(y)}` }));
  const log =
    measure === THROUGHPUT
      ? undefined
      : logScaleIfWide([...drawn.map(({ y }) => y), ...limits.map(({ y }) => alone(y))]);
  const x: Axis =
    against === "load"
      ? loadAxis(
          kind,
          tested.map(({ load }) => load.value),
        )
      : { label: THROUGHPUT.unit, format: THROUGHPUT.tick, scale: { zero: true, nice: 5, insetLeft: 0 } };
  const absent = tested.flatMap((each) => {
    if (each.values[quantity]) return [];
    const lack = measure === COST ? "no price" : "not recorded";
    return `${names.has(each.series) ? nameOf(each) : each.name} (${each.valid ? lack : "not valid"})`;
  });
  return chartCard(
    {
      title: `${measure.name} against ${against}`,
      ...{ x, points, limits },
      y: { format: measure.tick, scale: log ?? { zero: true } },
    },
    {
      unit: `${measure.unit}${log ? ", log scale" : ""}${labelled ? ". Each point has its load" : ""}`,
      tags: tagsOf(measure, drawn),
      key: overlaid && legend([...names].sort(([a], [b]) => a - b)),
      notes: [
        log !== undefined &&
          drawn.some(({ y }) => y.low !== null && y.low < log.domain[0]) &&
          "A whisker that meets the floor goes on below it.",
        absent.length > 0 && `Not drawn: ${listed(absent)}.`,
      ],
    },
  );
}
