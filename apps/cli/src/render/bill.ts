import { utcMinute } from "@throttle/ledger";
import type { BillComparison, ComparedLine, ComparedSums } from "@throttle/ledger/bills";
import { formatUsd, toDecimal } from "@throttle/pricing";
import { table } from "../terminal/table.ts";
import { clipped, count, floorText, isoTime, plural } from "./figures.ts";

const MOST_ROWS = 200;

const RESULTS: Record<ComparedLine["status"], string> = {
  matches: "matches",
  "unknown-calls": "could be unknown calls",
  differs: "differs",
  "only-in-bill": "only in the bill",
  "only-in-ledger": "only in the ledger",
};

export function billDocument(comparison: BillComparison): object {
  const { matches, format, provider, byModel, ledgerProviders, totals, lines } = comparison;
  return {
    matches,
    format,
    provider,
    from: isoTime(comparison.fromMs),
    to: isoTime(comparison.toMs),
    byModel,
    ledgerProviders,
    totals: sumsDocument(totals),
    lines: lines.map((line) => ({ day: line.day, model: line.model, status: line.status, ...sumsDocument(line) })),
  };
}

function sumsDocument({ billed, known, difference, rounding, calls, unknownCalls, unknownHeld }: ComparedSums): object {
  return {
    billedUsd: toDecimal(billed),
    knownUsd: toDecimal(known),
    differenceUsd: toDecimal(difference),
    roundingUsd: toDecimal(rounding),
    calls,
    unknownCalls,
    unknownHeldUsd: toDecimal(unknownHeld),
  };
}

export function renderBill(comparison: BillComparison): string {
  const { format, fromMs, toMs, byModel, ledgerProviders, lines, totals, matches } = comparison;
  const differing = lines.filter(({ status }) => status !== "matches");
  const shown = lines.length > MOST_ROWS ? differing.slice(0, MOST_ROWS) : lines;
  const [first, last] = [fromMs, toMs - 1].map((ms) => utcMinute(ms).slice(0, 10));
  const notes = [
    shown.length < lines.length &&
      `The table has ${count(shown.length)} of ${plural(lines.length, "line")}, and none that match. Add --json for all.`,
    totals.unknownCalls > 0 &&
      `A + after an amount marks a floor: it leaves out ${plural(totals.unknownCalls, "unknown call")}.`,
    !byModel && "The bill names no models, so whole days are compared.",
    ledgerProviders.length > 1 &&
      `These calls went to ${ledgerProviders.join(", ")}. Add --provider NAME to compare one provider's calls.`,
  ];
  return [
    [
      matches ? "The bill matches the ledger." : verdict(differing, lines.length),
      `Billed ${formatUsd(totals.billed)}, recorded ${recorded(totals)} (${format}, ${first === last ? first : `${first} to ${last}`}).`,
    ].join("\n"),
    shown.length > 0 &&
      table(
        ["DAY (UTC)", "MODEL", ">BILL", ">LEDGER", ">DIFFERENCE", "RESULT"],
        shown.map((line) => row(line, byModel)),
      ),
    notes.filter(Boolean).join("\n"),
  ]
    .filter(Boolean)
    .join("\n\n");
}

function verdict(differing: readonly ComparedLine[], lines: number): string {
  const explained = differing.filter(({ status }) => status === "unknown-calls").length;
  const answer = `The bill differs from the ledger on ${count(differing.length)} of ${plural(lines, "line")}.`;
  if (explained === 0) return answer;
  return `${answer} Unknown calls could explain ${explained === differing.length ? "the whole difference" : `${count(explained)} of them`}.`;
}

function recorded({ known, unknownCalls }: ComparedSums): string {
  return floorText(known, unknownCalls);
}

function row(line: ComparedLine, byModel: boolean): string[] {
  const { day, model = byModel ? "(none)" : "(all)", status, billed, difference, unknownCalls, unknownHeld } = line;
  const held = unknownHeld > 0n ? `, ${formatUsd(unknownHeld)} held` : "";
  return [
    day,
    clipped(model),
    status === "only-in-ledger" ? "-" : formatUsd(billed),
    status === "only-in-bill" ? "-" : recorded(line),
    difference === 0n ? "-" : `${difference > 0n ? "+" : ""}${formatUsd(difference)}`,
    [
      RESULTS[status],
      status === "matches" && difference !== 0n && "within rounding",
      unknownCalls > 0 && `(${count(unknownCalls)} unknown${held})`,
    ]
      .filter(Boolean)
      .join(" "),
  ];
}
