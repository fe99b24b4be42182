import type { Detail, Line, RequestRecord } from "@throttle/ledger";
import { EXTRA_COUNTS, formatUsd, inputTokens, type Usage } from "@throttle/pricing";
import { table } from "../terminal/table.ts";
import { count, plural } from "./figures.ts";
import { costText, countText, notesOn, utcSecond } from "./requests.ts";

/** One call in full. */
export function renderRequest(record: RequestRecord): string {
  const { id, model, servedModel, outcome, route, labels, detail, usage, lines, endedMs, startedMs } = record;
  const facts = [
    ["Note", notesOn(record).join(", ")],
    ["Started", `${utcSecond(startedMs)} UTC`],
    ["Caller", pairs(record.caller)],
    ["Budget", `${record.budget} (${record.posture})`],
    ["Model", servedModel && servedModel !== model ? `${model}, served as ${servedModel}` : model],
    ["Through", [record.protocol, record.provider, route && `${route.pool}/${route.account}`, record.billing]],
    ["Region", detail?.region],
    ["Usage", usage && usageText(usage)],
    ...computeRows(detail?.compute),
    ["Billed in", detail?.billedWith],
    ["Held", record.hold > 0n && `${formatUsd(record.hold)}${endedMs === undefined ? "" : " at admission"}`],
    ["Price", record.priceRevision],
    ["Controls", record.controls],
    ["Labels", pairs(labels)],
    ["Join keys", pairs(detail?.joinKeys)],
  ]
    .map((cells) => cells.map((cell) => [cell].flat().filter(Boolean).join(", ")))
    .filter(([, value]) => value);
  return [
    `${id}: ${outcome}, ${headline(record)}`,
    table([], facts, "  "),
    ...(detail?.steps?.length ? [renderSteps(detail.steps, model)] : []),
    ...(lines.length > 0 ? [renderLines(lines)] : []),
  ].join("\n\n");
}

function headline({ cost, detail }: RequestRecord): string {
  if (cost.state === "unknown") return "cost unknown";
  return detail?.billedWith && cost.amount === 0n
    ? "billed with its session"
    : `${formatUsd(cost.amount)} ${cost.state}`;
}

function pairs(values: object = {}): string[] {
  return Object.entries(values).flatMap(([name, value]) => (value === undefined ? [] : [`${name}=${value}`]));
}

function usageText(usage: Usage): string[] {
  const parts = (["cacheRead", "cacheWrite5m", "cacheWrite1h", "reasoning", ...EXTRA_COUNTS] as const).flatMap(
    (name) => (usage[name] ? [countText(name, usage[name])] : []),
  );
  return [
    `${count(inputTokens(usage))} in and ${count(usage.output)} out${parts.length > 0 ? `, with ${parts.join(", ")}` : ""}`,
  ];
}

function computeRows(compute: Detail["compute"]): string[][] {
  if (compute === undefined) return [];
  const { vcpuHours, vcpuHourUsd, gbHours, gbHourUsd, rows, firstRowMs, lastRowMs } = compute;
  return [
    ["Compute", `${vcpuHours} vCPU-hours at $${vcpuHourUsd}, ${gbHours} GB-hours at $${gbHourUsd}`],
    ["Logs", `${plural(rows, "row")}, ${utcSecond(firstRowMs)} to ${utcSecond(lastRowMs)} UTC`],
  ];
}

function renderSteps(steps: NonNullable<Detail["steps"]>, ownModel: string): string {
  const rows = steps.map(({ kind, model = ownModel, usage, amount, revision = "-" }, index) => [
    String(index + 1),
    kind,
    model,
    count(inputTokens(usage)),
    count(usage.output),
    amount === undefined ? "unknown" : formatUsd(amount),
    revision,
  ]);
  return table([">STEP", "KIND", "MODEL", ">IN", ">OUT", ">COST", "PRICE"], rows);
}

function renderLines(lines: readonly Line[]): string {
  const rows = lines.map((line) => [
    String(line.number),
    utcSecond(line.endedMs),
    line.outcome,
    line.cost.state,
    costText(line),
    line.cost.reason ?? "",
  ]);
  return table([">LINE", "TIME (UTC)", "OUTCOME", "STATE", ">COST", "WHY"], rows);
}
