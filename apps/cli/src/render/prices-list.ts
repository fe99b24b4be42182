import type { Price } from "@throttle/pricing";
import { table } from "../terminal/table.ts";
import { count } from "./figures.ts";
import { basisOf, rateCell } from "./prices.ts";

const RATES = ["input", "output", "cacheRead", "cacheWrite5m", "cacheWrite1h"] as const;
const HEADINGS = ["MODEL", ">INPUT", ">OUTPUT", ">CACHE READ", ">WRITE 5M", ">WRITE 1H"];
const UNIT = 'Dollars per million tokens. "throttle prices show MODEL" gives tiers, fees and limits.';

function cells(price: Price): string[] {
  return [price.model, ...RATES.map((name) => rateCell(price.rates[name]))];
}

function ownTable(own: readonly Price[]): string {
  return table(
    [...HEADINGS, "BASIS", "REVISION"],
    own.map((price) => [...cells(price), basisOf(price), price.revision]),
  );
}

/** Before anyone asks for a model: their own prices, and whose lists there are. */
export function renderOverview(own: readonly Price[], modelsByProvider: ReadonlyMap<string, number>): string {
  const providers = [...modelsByProvider].map(([provider, models]) => `${provider} (${count(models)})`).join(", ");
  return [
    own.length > 0 ? `${ownTable(own)}\n\n${UNIT}` : 'You have no prices of your own. "throttle prices set" adds one.',
    `There are list prices for the models of:\n${providers.replace(/(.{1,96}\)(?:,|$)) ?/g, "  $1\n").trimEnd()}`,
    'Find one with "throttle prices list sonnet" or "throttle prices list --provider openai".',
  ].join("\n\n");
}

export function renderMatches(own: readonly Price[], listed: readonly Price[]): string {
  if (own.length + listed.length === 0)
    return 'No price matches. Try a shorter text, or add one with "throttle prices set".';
  const rows = oneNameEach(listed).map(([seller, price]) => [...cells(price), seller]);
  return [
    own.length > 0 && `Your prices, which win over the lists:\n${ownTable(own)}`,
    rows.length > 0 && `List prices:\n${table([...HEADINGS, "PROVIDER"], rows)}`,
    UNIT,
  ]
    .filter(Boolean)
    .join("\n\n");
}

/** A model has many names. Each is shown once at each seller, under the source's own name if that is one of them. */
function oneNameEach(listed: readonly Price[]): [seller: string, price: Price][] {
  const shown = new Map<string, [string, Price]>();
  for (const price of listed) {
    if (price.provenance.source !== "list") continue;
    const { provider, region, entry } = price.provenance;
    const seller = region ? `${provider} ${region}` : provider;
    const key = `${seller}\n${entry}\n${price.rates.input} ${price.rates.output}`;
    if (!shown.has(key) || price.model === entry.toLowerCase()) shown.set(key, [seller, price]);
  }
  return [...shown.values()].sort(
    ([one, a], [other, b]) => one.localeCompare(other) || a.model.localeCompare(b.model, "en", { numeric: true }),
  );
}
