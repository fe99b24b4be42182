import { utcMinute } from "@throttle/ledger";
import { formatUsd, type MeasuredProvenance, type Nanos, type Price, toDecimal, usdSchema } from "@throttle/pricing";
import { table } from "../terminal/table.ts";
import { count } from "./figures.ts";

const RATE_NAMES = {
  input: "Input",
  output: "Output",
  cacheRead: "Cache read",
  cacheWrite5m: "Cache write, 5 min",
  cacheWrite1h: "Cache write, 1 h",
} as const;
const RATES = Object.keys(RATE_NAMES) as (keyof typeof RATE_NAMES)[];

function basisOf({ provenance }: Price): string {
  if (provenance.source !== "check") return "ASSUMED";
  return `${provenance.simulated ? "SIMULATED" : "MEASURED"} x ASSUMED`;
}

export function priceDocument(price: Price): object {
  const { model, revision, rates, maxOutput, contextWindow, provenance } = price;
  const decimal = (rate: Nanos | undefined): string | undefined => (rate === undefined ? undefined : toDecimal(rate));
  const usdPerMillion = Object.fromEntries(RATES.map((rate) => [rate, decimal(rates[rate])]));
  return { model, revision, usdPerMillion, maxOutput, contextWindow, basis: basisOf(price), provenance };
}

export function renderPrice(price: Price): string {
  const { rates, maxOutput, contextWindow, provenance } = price;
  const rows = RATES.slice(2).flatMap((name) => {
    const rate = rates[name];
    return rate === undefined ? [] : [[RATE_NAMES[name], `${formatUsd(rate)} per million`]];
  });
  if (maxOutput) rows.push(["Longest answer", `${count(maxOutput)} tokens`]);
  if (contextWindow) rows.push(["Context window", `${count(contextWindow)} tokens`]);
  if (provenance.source === "check") rows.push(...measuredRows(provenance));
  else rows.push(["From", provenance.source === "file" ? "throttle.yaml" : "throttle prices set"]);
  rows.push(["Revision", price.revision]);
  const headline = `${price.model}: ${formatUsd(rates.input)} in and ${formatUsd(rates.output)} out, per million tokens`;
  return `${headline} [${basisOf(price)}]\n\n${table([], rows, "  ")}`;
}

/** With what the price leaves out, while it is still easy to add. */
export function renderNewPrice(price: Price): string {
  const gaps = [
    price.rates.cacheRead === undefined &&
      "Without --cache-read, a paid call that reads the prompt cache has an unknown cost.",
    !price.maxOutput &&
      !price.contextWindow &&
      "Without --max-output, a budget caps a call that sets no limit at 4,096 tokens.",
  ].filter(Boolean);
  return [renderPrice(price), gaps.join("\n")].filter(Boolean).join("\n\n");
}

function measuredRows({
  checkId,
  measuredAt,
  gpuHourlyRateUsd,
  load,
  bill,
  inputShare,
  splitBy,
}: MeasuredProvenance): string[][] {
  const usd = (amount: string): string => formatUsd(usdSchema.parse(amount));
  const share = `${(inputShare * 100).toFixed(1)}% of it on the input`;
  return [
    ["From", `check ${checkId}, ${utcMinute(measuredAt)} UTC, at ${usd(gpuHourlyRateUsd)}/hr`],
    [
      "Holds at",
      `${load.concurrency} at a time, ${load.promptCache} prompts, up to ${count(load.maxTokens)} tokens each`,
    ],
    [
      "Adds up to",
      `the check's bill: ${usd(bill.usd)} for ${count(bill.inputTokens)} in and ${count(bill.outputTokens)} out`,
    ],
    [
      "Split",
      splitBy === "time"
        ? `${share}, by time to the first token`
        : `${share}, by token count: replies came all at once`,
    ],
  ];
}

export function renderPrices(prices: readonly Price[]): string {
  if (prices.length === 0) return 'There are no prices yet. "throttle prices set MODEL --from-check" adds one.';
  const rows = prices.map((price) => {
    const rates = RATES.map((name) => price.rates[name]).map((rate) => (rate === undefined ? "-" : formatUsd(rate)));
    return [price.model, ...rates, basisOf(price), price.revision];
  });
  const headings = ["MODEL", ">INPUT", ">OUTPUT", ">CACHE READ", ">WRITE 5M", ">WRITE 1H", "BASIS", "REVISION"];
  return `${table(headings, rows)}\n\nDollars per million tokens.`;
}
