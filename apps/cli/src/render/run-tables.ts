import { type Condition, type Estimate, type Latency, loadName } from "@throttle/experiments";
import { filledTable } from "../terminal/table.ts";
import { count, dollars, figure } from "./figures.ts";

type Column = [heading: string, cell: (condition: Condition) => string | null | undefined];

const pair = (latency: Latency | null | undefined): string | undefined =>
  latency ? [latency.p50, latency.p95].map((ms) => (ms === null ? "-" : figure(ms))).join(" / ") : undefined;

function withMargin(estimate: Estimate | null | undefined, show: (value: number) => string): string | undefined {
  if (!estimate) return undefined;
  return (
    show(estimate.mean) + (estimate.high === null ? "" : ` ±${Math.ceil((estimate.high / estimate.mean - 1) * 100)}%`)
  );
}

function draw(conditions: readonly Condition[], first: Column, others: readonly Column[]): string {
  const columns = [first, ...others];
  return filledTable(
    columns.map(([heading]) => heading),
    conditions.map((condition) => columns.map(([, cell]) => cell(condition) ?? "-")),
  );
}

export function loadTable(conditions: readonly Condition[], bestId: string | null): string {
  const marked = (id: string): string => (conditions.length > 1 && id === bestId ? " *" : "");
  const drawn = draw(
    conditions,
    ["Load", ({ id, load }) => loadName(load) + marked(id)],
    [
      [">Valid", ({ requests: { valid, sent } }) => (valid === sent ? count(valid) : `${count(valid)}/${count(sent)}`)],
      [">$/M out", ({ usdPerMillion }) => withMargin(usdPerMillion?.output, dollars)],
      [
        ">Tokens/s",
        ({ outputTokensPerSecond: rate, usdPerMillion }) =>
          usdPerMillion && rate ? figure(rate.mean) : withMargin(rate, figure),
      ],
      [">TTFT", ({ ttftMs }) => pair(ttftMs)],
      [
        ">First answer",
        ({ ttftMs, firstAnswerMs }) => (firstAnswerMs?.mean === ttftMs?.mean ? undefined : pair(firstAnswerMs)),
      ],
      [">TPOT", ({ tpotMs }) => pair(tpotMs)],
      [">Request", ({ e2eMs }) => pair(e2eMs)],
      [">Good/s", ({ goodputPerSecond: rate }) => rate && figure(rate.mean)],
      ["SLO", ({ slo, valid }) => (valid ? slo : undefined)],
    ],
  );
  return conditions.some(({ e2eMs }) => e2eMs) ? `${drawn}\n  Times are p50 / p95, in ms.` : drawn;
}

export function openLoopTable(conditions: readonly Condition[]): string {
  return draw(
    conditions.filter(({ openLoop }) => openLoop),
    ["Load", ({ load }) => loadName(load)],
    [
      [">Due/s", ({ openLoop }) => openLoop && figure(openLoop.targetRate)],
      [">Left/s", ({ openLoop }) => openLoop && figure(openLoop.achievedRate)],
      [">Served/s", ({ requestsPerSecond: rate }) => rate && figure(rate.mean)],
      [">Lag", ({ openLoop }) => pair(openLoop?.schedulerLagMs)],
      [">Waited", ({ openLoop }) => openLoop && count(openLoop.backpressured)],
      [">Most in flight", ({ peakInFlight }) => peakInFlight?.toString()],
    ],
  );
}
