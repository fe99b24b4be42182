import { html } from "hono/html";
import { loadName } from "../../evidence/load-names.ts";
import type { Condition, RunReport } from "../../evidence/run-report.ts";
import { alone, amount, capitalised, duration, exact, UNKNOWN, usd } from "../parts/figures.ts";
import { type Badge, badge, type Column, type Content, figure, table } from "../parts/markup.ts";
import { doubtOf } from "./run.ts";

const SLO_BADGES: Record<NonNullable<Condition["slo"]>, Badge> = {
  met: ["SLO met", "good"],
  missed: ["SLO missed", "bad"],
  unproven: ["SLO unproven", "warn"],
};

const median = (name: "e2eMs" | "ttftMs" | "tpotMs") => (row: Condition) => figure(alone(row[name]?.p50), duration);

/** What the overview shows of each run's chosen load, too. */
export const MAIN_COLUMNS: readonly Column<Condition | undefined>[] = [
  { title: "$/M output", cell: (row) => figure(row?.usdPerMillion?.output, usd) },
  { title: "Output tokens/s", cell: (row) => figure(row?.outputTokensPerSecond, amount) },
  { title: "p95 latency", cell: (row) => figure(row?.blockP95Ms.e2e, duration), optional: true },
  { title: "p95 TTFT", cell: (row) => figure(row?.blockP95Ms.ttft, duration), optional: true },
];

const COLUMNS: readonly Column<Condition>[] = [
  { title: "Load", cell: (row) => html`<b>${capitalised(loadName(row.load))}</b>${standing(row)}`, isText: true },
  ...MAIN_COLUMNS,
  { title: "p50 TTFT", cell: median("ttftMs"), optional: true },
  { title: "p50 TPOT", cell: median("tpotMs"), optional: true },
  { title: "Sent/s", cell: ({ openLoop }) => (openLoop ? amount(openLoop.achievedRate) : UNKNOWN), optional: true },
  { title: "Goodput/s", cell: (row) => figure(row.goodputPerSecond, amount), optional: true },
  { title: "Valid", cell: validReplies },
];

export function loadsTable({ conditions, best }: RunReport): Content {
  const rows = conditions.toSorted((a, b) => a.load.kind.localeCompare(b.load.kind) || a.load.value - b.load.value);
  const isChosen = ({ id }: Condition): boolean => rows.length > 1 && id === best.conditionId;
  return rows.length > 0 && html`<div class="card">${table("Every load", COLUMNS, rows, isChosen)}</div>`;
}

function standing(condition: Condition): Content {
  const { valid, slo, requests } = condition;
  const doubt = doubtOf(condition);
  if (!valid) return html`<small>${badge(requests.failed > 0 ? ["Not valid", "bad"] : ["Unfinished", "warn"])}</small>`;
  return (slo || doubt) && html`<small>${slo && badge(SLO_BADGES[slo])} ${doubt && badge([doubt, "warn"])}</small>`;
}

function validReplies({ requests: { valid, sent, errors } }: Condition): Content {
  const failures = Object.entries(errors).map(([code, count]) => html`<small>${exact(count)} × ${code}</small>`);
  return html`${exact(valid)} of ${exact(sent)}${failures}`;
}
