import { utcMinute } from "@throttle/ledger";
import {
  FEE_NAMES,
  type FeeName,
  formatUsd,
  type ListProvenance,
  type MeasuredProvenance,
  type Price,
  RATE_NAMES,
  type RateName,
  type Tariff,
  termsToWritten,
  usdSchema,
} from "@throttle/pricing";
import { table } from "../terminal/table.ts";
import { count, decimalUsd } from "./figures.ts";

export const RATE_LABELS: Record<RateName, string> = {
  input: "Input",
  output: "Output",
  cacheRead: "Cache read",
  cacheWrite5m: "Cache write, 5 min",
  cacheWrite1h: "Cache write, 1 h",
  reasoning: "Reasoning",
  inputAudio: "Audio in",
  inputImage: "Image in",
  inputVideo: "Video in",
  cacheReadAudio: "Cached audio",
  cacheReadImage: "Cached image",
  outputAudio: "Audio out",
  outputImage: "Image out",
};
const FEE_LABELS: Record<FeeName, string> = {
  webSearch: "Web searches",
  groundedPrompt: "Calls that search",
  fileSearch: "File searches",
  request: "Calls",
};
const RATES = Object.keys(RATE_NAMES) as RateName[];
const FEES = Object.keys(FEE_NAMES) as FeeName[];

/** A stored revision has lost its empty fields, which JSON gives as null. */
const EMPTY_FIELDS = { region: undefined, from: undefined, hours: undefined, weekdays: undefined };

export function basisOf({ provenance }: Price): string {
  if (provenance.source !== "check") return "ASSUMED";
  return `${provenance.simulated ? "SIMULATED" : "MEASURED"} x ASSUMED`;
}

function tariffDocument({ rates, longContext }: Tariff): object {
  return {
    usdPerMillion: Object.fromEntries(RATES.map((name) => [name, decimalUsd(rates[name])])),
    longContext: longContext && { above: longContext.above, ...tariffDocument(longContext) },
  };
}

export function priceDocument(price: Price): object {
  const { model, revision, fees, tiers = [], maxOutput, contextWindow, provenance } = price;
  const { publisher, family, controls, inputs, cache, reasoningReplay } = price;
  return {
    model,
    revision,
    ...tariffDocument(price),
    usdPerThousand: Object.fromEntries(FEES.map((name) => [name, decimalUsd(fees?.[name])])),
    tiers: Object.fromEntries([...tiers].map(([name, tier]) => [name, tariffDocument(tier)])),
    regions: termsToWritten(price).regions ?? {},
    ...{ maxOutput, contextWindow, publisher, family, controls, inputs, cache, reasoningReplay },
    basis: basisOf(price),
    provenance: provenance.source === "list" ? { ...EMPTY_FIELDS, ...provenance } : provenance,
  };
}

export function renderPrice(price: Price): string {
  const { rates, fees, tiers, longContext, maxOutput, contextWindow } = price;
  const tiered = Boolean(longContext || tiers?.size);
  const regions = Object.entries(termsToWritten(price).regions ?? {});
  const rows = [
    ...(tiered ? [] : RATES.slice(2)).map((name) => [RATE_LABELS[name], per(rates[name], "million")]),
    ...FEES.map((name) => [FEE_LABELS[name], per(fees?.[name], "thousand")]),
    ["Regions", regions.map(([name, multiple]) => `${name} x${Number(multiple)}`).join(", ")],
    ["Longest answer", maxOutput && `${count(maxOutput)} tokens`],
    ["Context window", contextWindow && `${count(contextWindow)} tokens`],
    ["Publisher", price.publisher],
    ["Family", price.family],
    ["Takes", price.inputs?.join(", ")],
    ["Controls", price.controls?.join(", ")],
    ["Prompt cache", price.cache],
    ["Reasoning replay", price.reasoningReplay],
    ...provenanceRows(price),
    ["Revision", price.revision],
  ].filter((row): row is string[] => Boolean(row[1]));
  const headline = `${price.model}: ${formatUsd(rates.input)} in and ${formatUsd(rates.output)} out, per million tokens`;
  return [`${headline} [${basisOf(price)}]`, ...(tiered ? [tariffTable(price)] : []), table([], rows, "  ")].join(
    "\n\n",
  );
}

function per(amount: Tariff["rates"][RateName], unit: string): string | undefined {
  return amount === undefined ? undefined : `${formatUsd(amount)} per ${unit}`;
}

/** A row for each tier and length of prompt. */
function tariffTable(price: Price): string {
  const bands = (tier: string, { rates, longContext }: Tariff, label = tier): [string, Tariff["rates"]][] => [
    [label, rates],
    ...(longContext ? bands(tier, longContext, `${tier}, over ${count(longContext.above)} in`) : []),
  ];
  const tiers = [...(price.tiers ?? [])].sort(([one], [other]) => one.localeCompare(other));
  const all = [...bands("standard", price), ...tiers.flatMap(([name, tier]) => bands(name, tier))];
  const names = RATES.filter((name) => all.some(([, rates]) => rates[name] !== undefined));
  const rows = all.map(([label, rates]) => [label, ...names.map((name) => rateCell(rates[name]))]);
  return table(["Per million", ...names.map((name) => `>${RATE_LABELS[name]}`)], rows, "  ");
}

export function rateCell(rate: Tariff["rates"][RateName]): string {
  return rate === undefined ? "-" : formatUsd(rate);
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

function provenanceRows({ provenance }: Price): string[][] {
  if (provenance.source === "check") return measuredRows(provenance);
  if (provenance.source === "list") return listRows(provenance);
  if (provenance.source === "file") return [["From", "throttle.yaml"]];
  return [["From", `throttle prices set${provenance.like ? `, like ${provenance.like}` : ""}`]];
}

function listRows({ provider, entry, region, origin, from, hours, weekdays }: ListProvenance): string[][] {
  const when = [from && `since ${from}`, hours && `${hours} UTC`, weekdays && "Monday to Friday"];
  return [
    ["From", `the list price of ${entry} at ${provider}${region ? ` in ${region}` : ""}`],
    ["Origin", origin],
    ["Effective", when.filter(Boolean).join(", ") || "no start date is given"],
  ];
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
