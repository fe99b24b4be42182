import type { Compute, Detail, RequestRecord } from "@throttle/ledger";
import { EXTRA_COUNTS, formatUsd, inputTokens, toDecimal, type Usage } from "@throttle/pricing";
import { table } from "../terminal/table.ts";
import { clipped, count, decimalUsd, floorText, isoTime, plural } from "./figures.ts";

export function requestDocument(record: RequestRecord): object {
  const { id, model, servedModel, cost, usage, outcome, httpStatus, budget, protocol, streamed, route, controls } =
    record;
  const unknown = cost.state === "unknown";
  return {
    id,
    startedAt: isoTime(record.startedMs),
    endedAt: isoTime(record.endedMs),
    model,
    servedModel,
    outcome,
    httpStatus,
    cost: {
      state: cost.state,
      usd: unknown ? undefined : toDecimal(cost.amount),
      reason: cost.reason,
      floorUsd: unknown && cost.floor > 0n ? toDecimal(cost.floor) : undefined,
      heldUsd: unknown ? toDecimal(cost.stillHeld) : undefined,
      overrunUsd: record.overrun > 0n ? toDecimal(record.overrun) : undefined,
      listValueUsd: decimalUsd(record.listValue),
      listValueIsFloor: record.unvalued ?? false,
      billedWith: record.detail?.billedWith,
      priceRevision: record.priceRevision,
    },
    usage: usage && usageDocument(usage),
    detail: record.detail && detailDocument(record.detail),
    holdUsd: toDecimal(record.hold),
    estimateUsd: toDecimal(record.estimate),
    overshoots: record.overshoots.map(({ budget, amount }) => ({ budget, usd: toDecimal(amount) })),
    lines: record.lines.map(({ endedMs, cost, repricedAt }) => ({
      at: isoTime(endedMs),
      state: cost.state,
      usd: cost.state === "unknown" ? undefined : toDecimal(cost.amount),
      reason: cost.reason,
      repricedAt,
    })),
    budget,
    posture: record.posture,
    wouldRefuse: record.waived,
    provider: record.provider,
    publisher: record.publisher,
    family: record.family,
    billing: record.billing,
    protocol,
    streamed,
    route,
    controls,
    caller: record.caller,
    labels: record.labels ?? {},
  };
}

function usageDocument(usage: Usage): object {
  const { inputUncached, cacheRead, cacheWrite5m, cacheWrite1h, output, reasoning } = usage;
  const extras = EXTRA_COUNTS.filter((name) => usage[name]).map((name) => [name, usage[name]]);
  return { inputUncached, cacheRead, cacheWrite5m, cacheWrite1h, output, reasoning, ...Object.fromEntries(extras) };
}

function detailDocument({ tier, region, steps, joinKeys, compute }: Detail): object {
  return {
    tier,
    region,
    steps: steps?.map(({ kind, model, usage, revision, amount }) => ({
      kind,
      model,
      usage: usageDocument(usage),
      priceRevision: revision,
      usd: decimalUsd(amount),
    })),
    joinKeys,
    compute: compute && computeDocument(compute),
  };
}

export function computeDocument({ firstRowMs, lastRowMs, ...figures }: Compute): object {
  return { ...figures, firstRowAt: isoTime(firstRowMs), lastRowAt: isoTime(lastRowMs) };
}

const WHO: [string, (record: RequestRecord) => string | undefined][] = [
  ["PERSON", ({ caller }) => caller?.person],
  ["MACHINE", ({ caller }) => caller?.machine],
  ["TEAM", ({ caller }) => caller?.team],
  ["LANE", ({ labels }) => labels?.lane],
];

export function renderRequests(records: readonly RequestRecord[], filtered = false): string {
  if (records.length === 0 && filtered) return "No request matches.";
  if (records.length === 0)
    return 'There are no requests yet. Calls through "throttle proxy" or "throttle run" show here.';
  const who = WHO.filter(([, name]) => records.some(name));
  return table(
    ["REQUEST", "TIME (UTC)", ...who.map(([heading]) => heading), "MODEL", ">IN", ">OUT", ">COST", "OUTCOME", "NOTE"],
    records.map((record) =>
      row(
        record,
        who.map(([, name]) => clipped(name(record) ?? "-")),
      ),
    ),
  );
}

function row(record: RequestRecord, who: readonly string[]): string[] {
  const { id, startedMs, model, usage, outcome } = record;
  return [
    id,
    utcSecond(startedMs),
    ...who,
    clipped(model),
    usage ? count(inputTokens(usage)) : "-",
    usage ? count(usage.output) : "-",
    costText(record),
    outcome,
    notesOn(record).join(", "),
  ];
}

export function utcSecond(atMs: number): string {
  return new Date(atMs).toISOString().slice(0, 19).replace("T", " ");
}

export function costText({ cost, outcome, detail }: Pick<RequestRecord, "cost" | "outcome" | "detail">): string {
  if (cost.state === "unknown") return "unknown";
  if (outcome === "refused" || outcome === "not-run") return "-";
  return detail?.billedWith && cost.amount === 0n ? "in session" : formatUsd(cost.amount);
}

type Count = Exclude<keyof Usage, "inputUncached" | "output">;

const COUNT_NOUNS: Record<Count, string> = {
  cacheRead: "cached token",
  cacheWrite5m: "5-minute cache write token",
  cacheWrite1h: "1-hour cache write token",
  reasoning: "reasoning token",
  inputAudio: "audio input token",
  inputImage: "image input token",
  inputVideo: "video input token",
  cacheReadAudio: "cached audio token",
  cacheReadImage: "cached image token",
  outputAudio: "audio output token",
  outputImage: "image output token",
  webSearches: "web search",
  fileSearches: "file search",
  unpricedTools: "tool use",
  actionGroups: "action group",
  knowledgeBaseLookups: "knowledge base lookup",
  guardrailChecks: "guardrail check",
};

export function countText(name: Count, value: number): string {
  return plural(value, COUNT_NOUNS[name]).replace(/searchs$/, "searches");
}

export function notesOn(record: RequestRecord): string[] {
  const { usage, detail, cost, httpStatus, controls, overrun, overshoots, waived, listValue, unvalued } = record;
  const counted = (...names: Count[]): string[] =>
    names.flatMap((name) => (usage?.[name] ? [countText(name, usage[name])] : []));
  const unpriced = counted("unpricedTools", "actionGroups", "knowledgeBaseLookups", "guardrailChecks");
  const notes = [
    cost.reason,
    httpStatus && httpStatus >= 300 && `HTTP ${httpStatus}`,
    cost.state === "unknown" && cost.floor > 0n && `at least ${formatUsd(cost.floor)}`,
    cost.state === "unknown" && cost.stillHeld > 0n && `${formatUsd(cost.stillHeld)} held`,
    overrun > 0n && `${formatUsd(overrun)} over its hold`,
    ...overshoots.map(({ budget, amount }) => `${formatUsd(amount)} past ${budget}`),
    listValue !== undefined && `${floorText(listValue, unvalued ? 1 : 0)} at list price`,
    waived && `would be refused: ${waived}`,
    ...controls.filter((control) => control.startsWith("output-cap")),
    detail?.tier && `${detail.tier} tier`,
    detail?.steps?.length && plural(detail.steps.length, "step"),
    ...counted("webSearches", "fileSearches"),
    unpriced.length > 0 && `${unpriced.join(" and ")}, not priced`,
  ];
  return notes.filter(Boolean) as string[];
}
