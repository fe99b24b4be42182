import { parseCharge, toDecimal } from "../../money.ts";
import { termsSchema, type WrittenTariff, type WrittenTerms } from "../../terms-schema.ts";
import type { CapabilityTable, Period, PriceList, ReadPriceList } from "../listing.ts";
import { EMBEDDERS } from "../model-ids.ts";
import { withAdditions } from "./additions.ts";
import { type Figures, type Model, providersSchema } from "./genai-schema.ts";
import { namesOf } from "./model-names.ts";

const RATES: Record<string, keyof WrittenTariff> = {
  input_mtok: "input",
  output_mtok: "output",
  cache_read_mtok: "cache-read",
  cache_write_mtok: "cache-write-5m",
  cache_write_1h_mtok: "cache-write-1h",
  output_reasoning_mtok: "reasoning",
  input_audio_mtok: "input-audio",
  input_image_mtok: "input-image",
  input_video_mtok: "input-video",
  cache_audio_read_mtok: "cache-read-audio",
  cache_image_read_mtok: "cache-read-image",
  output_audio_mtok: "output-audio",
  output_image_mtok: "output-image",
};
const FEES: Record<string, keyof WrittenTerms> = {
  web_searches_kcount: "web-search",
  storage_searches_kcount: "file-search",
  requests_kcount: "request",
};
const PROVIDER_IDS: Record<string, string> = { aws: "bedrock", "x-ai": "xai" };

export function providerId(id: string): string {
  return Object.hasOwn(PROVIDER_IDS, id) ? (PROVIDER_IDS[id] ?? id) : id.toLowerCase();
}

/** Takes the data only. Its calculator uses floating point, and prices what it does not know at zero. */
export function readGenaiPrices(json: unknown, origin: string, capabilities: CapabilityTable): ReadPriceList {
  const { data, error } = providersSchema.safeParse(json);
  if (error) {
    const { path = [], message } = error.issues[0] ?? {};
    const [provider, , model] = path as [number?, string?, number?];
    const entry = (json as { models?: { id?: unknown }[] }[])[provider ?? -1]?.models?.[model ?? -1]?.id;
    const place =
      typeof entry === "string" ? `model ${JSON.stringify(entry)}, ${path.slice(3).join(".")}` : path.join(".");
    return { kind: "invalid", problem: `is not valid genai-prices data${place && ` at ${place}`}: ${message}` };
  }
  const list: PriceList = { origin, listings: [], skipped: [] };
  for (const { id, models } of data) {
    const provider = providerId(id);
    const published = Object.hasOwn(capabilities, provider) ? Object.keys(capabilities[provider] ?? {}) : [];
    for (const [model, names] of namesOf(provider, models, published)) {
      const entry = model.id;
      const why = names.length === 0 ? "no name is known to match it" : gapIn(model);
      if (why) {
        list.skipped.push({ provider, entry, why });
        continue;
      }
      const periods = withAdditions(provider, entry, periodsOf(model));
      const [issue] = periods.flatMap(({ terms }) => termsSchema.safeParse(terms).error?.issues ?? []);
      if (issue)
        return {
          kind: "invalid",
          problem: `gives ${JSON.stringify(entry)} a ${issue.path.join(".")} that ${issue.message}`,
        };
      list.listings.push({ provider, entry, names, periods });
    }
  }
  return { kind: "prices", list };
}

function gapIn({ id, prices, price_variants }: Model): string | undefined {
  const all = [...prices, ...(price_variants ?? [])].flatMap(({ prices }) => Object.entries(prices));
  const foreign = all.find(([unit, figure]) => figure && !Object.hasOwn(RATES, unit) && !Object.hasOwn(FEES, unit));
  if (foreign) return `it is charged by ${foreign[0]}, which Throttle does not meter`;
  const lacks = (unit: string): boolean => prices.some(({ prices }) => (prices[unit] ?? undefined) === undefined);
  return lacks("input_mtok") || (lacks("output_mtok") && !EMBEDDERS.test(id)) ? "it lacks a token rate" : undefined;
}

/** One period for each day on which anything changes, so that each holds all of its terms. */
function periodsOf({ id, prices, price_variants, context_window }: Model): Period[] {
  const variants = price_variants ?? [];
  const startOf = ({ constraint }: Model["prices"][number]): string =>
    constraint && "start_date" in constraint ? constraint.start_date : "";
  const hoursOf = ({ constraint }: Model["prices"][number]): string | undefined =>
    constraint && "start_time" in constraint
      ? `${constraint.start_time.slice(0, 5)}-${constraint.end_time.slice(0, 5)}`
      : undefined;
  const termsOn = (day: string, figures: Figures): WrittenTerms => {
    const tiers: Record<string, Figures> = {};
    // The first variant that gives a rate wins, and the standard rates fill the gaps.
    for (const variant of variants.filter((each) => startOf(each) <= day && !hoursOf(each)).toReversed()) {
      const { service_tier, processing, ...other } = variant.when;
      const tier = service_tier && processing ? undefined : (service_tier ?? processing);
      if (tier && tier !== "default" && Object.keys(other).length === 0) {
        tiers[tier] = { ...figures, ...tiers[tier], ...variant.prices };
      }
    }
    const written = Object.entries(tiers).map(([tier, each]) => [tier, tariffOf(each, 0)]);
    return {
      ...tariffOf(figures, 0),
      ...writtenAt(figures, FEES, 0),
      tiers: written.length > 0 ? Object.fromEntries(written) : undefined,
      "context-window": EMBEDDERS.test(id) ? undefined : context_window?.toString(),
    };
  };
  const days = [...new Set([...prices, ...variants].map(startOf))].sort();
  const dated = days.flatMap((day): Period[] => {
    const current = prices.findLast((each) => startOf(each) <= day && !hoursOf(each));
    return current ? [{ from: day || undefined, terms: termsOn(day, current.prices) }] : [];
  });
  const daily = prices
    .filter(hoursOf)
    .map((each) => ({ hours: hoursOf(each), terms: termsOn(days.at(-1) ?? "", each.prices) }));
  return [...dated, ...daily];
}

/** The rates once the input has passed `above` tokens, and those that follow. */
function tariffOf(figures: Figures, above: number): WrittenTariff {
  const starts = Object.values(figures).flatMap((figure) => (typeof figure === "object" ? (figure?.tiers ?? []) : []));
  const next = Math.min(...starts.map(({ start }) => start).filter((start) => start > above));
  return {
    input: "0",
    output: "0",
    ...writtenAt(figures, RATES, above),
    "long-context": next === Infinity ? undefined : { above: String(next), ...tariffOf(figures, next) },
  };
}

function writtenAt(figures: Figures, names: Record<string, string>, above: number): Record<string, string> {
  const written: Record<string, string> = {};
  for (const [unit, name] of Object.entries(names)) {
    const figure = figures[unit] ?? undefined;
    if (figure === undefined) continue;
    const tiers = typeof figure === "number" ? [] : figure.tiers.toSorted((one, other) => one.start - other.start);
    const parsed = parseCharge(
      tiers.findLast(({ start }) => start <= above)?.price ?? (typeof figure === "number" ? figure : figure.base),
    );
    if (parsed.kind === "amount") written[name] = toDecimal(parsed.amount).replace(/\.?0+$/, "");
  }
  return written;
}
