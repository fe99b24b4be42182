import type { Period, Tick } from "@throttle/experiments";
import { table } from "../terminal/table.ts";
import { count, figure } from "./figures.ts";
import { labelsOf } from "./labels.ts";
import { caveatsOf, duration, percent, priceOf, serverOf, stateOf, tokensOf, UNKNOWN, usd } from "./watch-figures.ts";

const orUnknown = (value: number | undefined): string => (value === undefined ? UNKNOWN : figure(value));

/** A row with a third part is shown only once that part of the total is above zero. */
const ROWS: [string, (period: Period) => string, (keyof Period)?][] = [
  ["Per million output", (period) => priceOf(period, "output")],
  ["  without idle time", (period) => priceOf(period, "outputWithoutIdle"), "idleSeconds"],
  ["Per million, in + out", (period) => priceOf(period, "blended")],
  ["Input tokens", (period) => tokensOf(period, period.inputTokens)],
  ["Output tokens", (period) => tokensOf(period, period.outputTokens)],
  ["Output tokens/s", ({ outputTokensPerSecond }) => orUnknown(outputTokensPerSecond)],
  ["Bill", ({ costUsd }) => usd(costUsd)],
  ["  while idle", ({ idleShare, idleCostUsd }) => (idleShare === undefined ? UNKNOWN : usd(idleCostUsd))],
  ["Idle time", ({ idleShare }) => percent(idleShare)],
  ["Utilisation", ({ utilisation }) => percent(utilisation)],
  ["Mean running", ({ meanRunning }) => orUnknown(meanRunning)],
  ["Batch fill", ({ batchFill }) => percent(batchFill), "batchFill"],
  ["Preemptions", ({ preemptions }) => orUnknown(preemptions), "preemptions"],
  ["Not observed", ({ unobservedSeconds }) => duration(unobservedSeconds), "unobservedSeconds"],
  ["Restarts", ({ restarts }) => count(restarts), "restarts"],
];

/** The screen of a terminal. */
export function renderWatchFrame(tick: Tick, intervalSeconds: number): string {
  const now = `${new Date(tick.time).toTimeString().slice(0, 8)}  ${stateOf(tick)}`;
  if (tick.state === "started") {
    const wait = `The first figures come in ${duration(intervalSeconds)}. Ctrl-C stops.`;
    return [`Watching ${serverOf(tick)}`, now, wait].join("\n");
  }
  return render(tick, [now], tick.interval ? [[`last ${duration(tick.interval.seconds)}`, tick.interval]] : []);
}

export function renderWatchSummary(tick: Tick): string {
  if (tick.state === "started") return "Stopped before the second scrape, so there are no figures.";
  return render(tick, [], []);
}

function render(tick: Tick, status: string[], latest: [string, Period][]): string {
  const { total, window, advice } = tick;
  const recent: [string, Period][] = [[`last ${duration(window.seconds)}`, window]];
  // The window is the whole watch until it has filled.
  const periods = [...latest, ...(total.seconds - window.seconds > 0.001 ? recent : [])];
  periods.push([`all ${duration(total.seconds)}`, total]);
  const shown = ROWS.filter(([, , needs]) => needs === undefined || total[needs]);
  const rows = shown.map(([name, cell]) => [name, ...periods.map(([, period]) => cell(period))]);
  const notes = [...advice.map(({ text }) => text), ...caveatsOf(tick)];
  return [
    headline(tick),
    serverOf(tick),
    ...status,
    "",
    table(["", ...periods.map(([heading]) => `>${heading}`)], rows, "  "),
    ...(notes.length > 0 ? ["", ...notes] : []),
  ].join("\n");
}

function headline(tick: Tick): string {
  const { total } = tick;
  const basis = `at ${usd(tick.gpuHourlyRateUsd)} an hour [${labelsOf(tick).usdPerMillion}]`;
  if (total.usdPerMillion.output === undefined) return `No output counted, for ${usd(total.costUsd)} ${basis}`;
  return `${priceOf(total, "output").replace(/^at/, "At")} per million output tokens, ${basis}`;
}
