import type { Condition, Estimate } from "../../evidence/run-report.ts";
import { type Axis, chartCard, legend, type Point } from "../parts/chart.ts";
import { alone, amount, duration, exact, type Format, TICKS, usd, withBounds } from "../parts/figures.ts";
import { type Content, tag } from "../parts/markup.ts";
import { doubtOf, LOAD_KINDS, type Load, loadName, type Run, sourceTags } from "./run.ts";

interface Tested {
  run: Run;
  condition: Condition;
}

interface Measure {
  title: string;
  unit: string;
  read: (condition: Condition) => Estimate | null | undefined;
  format: Format;
  tick: Format;
  /** What a valid load with no such figure lacks. */
  lack: string;
  against: "load" | "throughput";
  assumed?: boolean;
  limit?: (run: Run) => number | null;
}

const COST: Measure = {
  title: "Cost against load",
  unit: "Dollars per million output tokens",
  read: ({ usdPerMillion }) => usdPerMillion?.output,
  format: usd,
  tick: TICKS.usd,
  lack: "cost unknown",
  against: "load",
  assumed: true,
};

const THROUGHPUT: Measure = {
  title: "Throughput against load",
  unit: "Output tokens a second",
  read: ({ outputTokensPerSecond }) => outputTokensPerSecond,
  format: amount,
  tick: TICKS.amount,
  lack: "not recorded",
  against: "load",
};

const LATENCIES = [
  { metric: "e2e", title: "Latency against throughput", until: "last" },
  { metric: "ttft", title: "First token against throughput", until: "first" },
] as const;

/** One set of charts for each kind of load, since a concurrency and a rate cannot share an axis. */
export function loadCharts(runs: readonly Run[]): Content {
  const all = runs.flatMap((run) =>
    run.report.conditions.toSorted((a, b) => a.load.value - b.load.value).map((condition) => ({ run, condition })),
  );
  return [...new Set(all.map(({ condition }) => condition.load.kind))].map((kind) => {
    const tested = all.filter(({ condition }) => condition.load.kind === kind);
    const measures = [COST, THROUGHPUT, ...latencyMeasures(tested.map(({ condition }) => condition))];
    return measures.map((measure) => measureCard(measure, tested, kind, runs.length > 1));
  });
}

/** Medians are drawn as well where a file has no p95, and never on the same axis as one. */
function latencyMeasures(conditions: readonly Condition[]): Measure[] {
  return LATENCIES.flatMap(({ metric, title, until }) => {
    const shared = {
      title,
      format: duration,
      tick: TICKS.duration,
      lack: "not recorded",
      against: "throughput",
    } as const;
    const p95: Measure = {
      ...shared,
      unit: `p95 time to the ${until} token`,
      read: ({ blockP95Ms }) => blockP95Ms[metric],
      limit: ({ report }) => report.manifest.slo[`${metric}P95Ms`],
    };
    const median: Measure = {
      ...shared,
      unit: `Median time to the ${until} token`,
      read: ({ [`${metric}Ms` as const]: latency }) => latency && alone(latency.p50),
    };
    return conditions.some((condition) => median.read(condition) && !p95.read(condition)) ? [p95, median] : [p95];
  });
}

function measureCard(measure: Measure, tested: readonly Tested[], kind: Load["kind"], overlaid: boolean): Content {
  const { title, read, format, against } = measure;
  const nameOf = ({ run, condition }: Tested): string =>
    `${overlaid ? `${run.name}, ` : ""}${loadName(condition.load)}`;
  const drawn = tested.flatMap((each) => {
    const x = against === "load" ? alone(each.condition.load.value) : each.condition.outputTokensPerSecond;
    const y = read(each.condition);
    return x && y ? { ...each, x, y } : [];
  });
  const runs = [...new Set(drawn.map(({ run }) => run))];
  const points = drawn.map(({ run, condition, x, y }): Point => {
    const doubt = doubtOf(condition);
    return {
      ...{ x, y, series: run.series, line: run.series },
      tip: `${nameOf({ run, condition })}: ${withBounds(y, format)}${doubt ? `. ${doubt}` : ""}`,
      label: against === "throughput" && runs.length === 1 && drawn.length <= 12 ? exact(condition.load.value) : "",
      chosen: condition.id === run.report.best.conditionId && run.report.conditions.length > 1,
      doubtful: doubt !== undefined || condition.slo === "missed",
    };
  });
  const limits = [...new Set(runs.map((run) => measure.limit?.(run) ?? null))].flatMap((y) =>
    y === null ? [] : { y, label: `SLO ${duration(y)}` },
  );
  const heights = [...points.flatMap(({ y }) => [y.low ?? y.mean, y.mean]), ...limits.map(({ y }) => y)];
  const isLog = against === "throughput" || measure === COST ? spansDecades(heights) : false;
  const x: Axis =
    against === "load"
      ? loadAxis(kind, [...new Set(tested.map(({ condition }) => condition.load.value))])
      : { label: THROUGHPUT.unit, format: TICKS.amount, scale: { zero: true, nice: 5, insetLeft: 0 } };
  const y: Axis = { format: measure.tick, scale: isLog ? logScale(heights) : { zero: true } };
  const absent = tested.flatMap((each) => {
    if (!each.condition.valid) return `${nameOf(each)} (not valid)`;
    if (read(each.condition)) return [];
    return `${runs.includes(each.run) ? nameOf(each) : each.run.name} (${measure.lack})`;
  });
  const key = [
    points.some(({ chosen }) => chosen) && "A ring marks the chosen load.",
    points.some(({ doubtful }) => doubtful) && "A hollow point missed the SLO, or its load was in doubt.",
  ];
  return chartCard(
    { title, x, y, points, limits },
    {
      unit: `${measure.unit}${isLog ? ", log scale" : ""}${against === "load" ? "" : `, by ${kind === "closed" ? "concurrency" : "arrival rate"}`}`,
      tags: [sourceTags(runs.map(({ report }) => report)), measure.assumed && tag("ASSUMED")],
      key: overlaid && legend(runs.map(({ series, name }) => [series, name])),
      notes: [key.filter(Boolean).join(" "), absent.length > 0 && `Not drawn: ${[...new Set(absent)].join("; ")}.`],
    },
  );
}

/** On a linear axis, the cheap end of such a sweep would lie flat along the floor. */
function spansDecades(values: readonly number[]): boolean {
  const least = Math.min(...values);
  return least > 0 && Math.max(...values) / least > 20;
}

function logScale(values: readonly number[]): Axis["scale"] {
  return {
    type: "log",
    nice: false,
    inset: 12,
    ticks: Math.max(...values) / Math.min(...values) > 1000 ? 4 : undefined,
  };
}

/** Sweeps mostly double, so the axis is logarithmic. Its ticks are the tested loads, less those that would collide. */
function loadAxis(kind: Load["kind"], values: number[]): Axis {
  const [least, most] = [Math.min(...values), Math.max(...values)];
  const gap = (most / least) ** (1 / 11);
  const ticks: number[] = [];
  for (const value of values.sort((a, b) => a - b)) if (value >= (ticks.at(-1) ?? 0) * gap) ticks.push(value);
  return { label: LOAD_KINDS[kind].axis, format: exact, scale: { type: "log", domain: [least, most], ticks } };
}
