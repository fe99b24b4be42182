import { parseCharge, toDecimal } from "../../money.ts";
import type { RATE_NAMES, RateName } from "../../price.ts";
import type { Attributes, Dimension } from "./aws-schema.ts";

/** What one product of an offer file counts. */
export interface Meter {
  rate: (typeof RATE_NAMES)[RateName];
  tier: string;
  global: boolean;
  long: boolean;
}

export interface Product {
  /** The model's names in the file, the plainest first. None is an id that a caller sends. */
  labels: string[];
  /** It is for the OpenAI-compatible endpoint, which repeats most prices. */
  mantle: boolean;
  /** Undefined unless it is on-demand tokens, in words that are all known. */
  meter: Meter | undefined;
}

/** As in USE1-MP:USE1_CacheWrite1hInputTokenCount_Global-Units and USE1-MP:USE1_input_tokens_standard-Units. */
const MARKETPLACE = /^\w+-MP:[A-Z\d]+_(?<words>.+)-Units$/;
/** As in USE1-Nova2.0Lite-input-tokens-flex-cross-region-global. */
const DIRECT =
  /^[A-Z\d]+-(?<code>.+?)(?<mantle>-mantle)?-(?<words>(?:(?:text|speech)-)?(?:input|output)-.+|cache-(?:read|write)-.+)$/;

const TIERS = ["batch", "flex", "priority"];
const LONG = ["lctx", "long", "ctx", "context"];
const FILLERS = ["token", "tokens", "count", "million", "text", "standard", "cross", "region", "geo", "global"];
const RATES = new Map<string, Meter["rate"]>([
  ["input", "input"],
  ["output", "output"],
  ["cache read", "cache-read"],
  ["cached", "cache-read"],
  ["cache write", "cache-write-5m"],
  // A model with one lifetime for its cache has one write rate, whatever that lifetime is.
  ["cache write 30m", "cache-write-5m"],
  ["cache write 1h", "cache-write-1h"],
  ["input audio", "input-audio"],
  ["speech input", "input-audio"],
  ["speech output", "output-audio"],
  ["input image", "input-image"],
  ["input video", "input-video"],
  ["output image", "output-image"],
]);

/** Undefined for a product that is not a model's, such as a guardrail. */
export function productOf({ usagetype, model, servicename, feature, service_tier }: Attributes): Product | undefined {
  const { words, code, mantle } = (MARKETPLACE.exec(usagetype) ?? DIRECT.exec(usagetype))?.groups ?? {};
  const labels = [model, /^(.+) \(Amazon Bedrock Edition\)$/.exec(servicename ?? "")?.[1], code].filter(
    (label): label is string => Boolean(label),
  );
  if (labels.length === 0) return undefined;
  const batch = feature === "Batch Inference";
  const onDemand = words !== undefined && (!feature || batch || feature === "On-demand Inference");
  const meter = onDemand ? meterOf(`${words} ${service_tier ?? ""} ${batch ? "batch" : ""}`) : undefined;
  return { labels, mantle: mantle !== undefined, meter };
}

function meterOf(text: string): Meter | undefined {
  const words: string[] =
    text
      .replace(/(?<=[a-z])(?=[A-Z\d])/g, " ")
      .toLowerCase()
      .match(/[a-z\d]+/g) ?? [];
  const kind = words.filter((word) => ![...TIERS, ...LONG, ...FILLERS].includes(word)).join(" ");
  const rate = RATES.get(kind.replace(/^(cache.*) input/, "$1"));
  const [tier = "standard", another] = TIERS.filter((each) => words.includes(each));
  if (rate === undefined || another !== undefined || !words.some((word) => word.startsWith("token"))) return undefined;
  return { rate, tier, global: words.includes("global"), long: words.some((word) => LONG.includes(word)) };
}

/** Exact dollars per million tokens. Undefined for another unit. */
export function perMillionOf({ unit, description = "", pricePerUnit }: Dimension): string | undefined {
  const perThousand = /^1K tokens$/i.test(unit);
  if (!perThousand && !/^1M tokens$/i.test(unit) && !(unit === "Units" && /\bMillion\b/i.test(description)))
    return undefined;
  const [whole = "", decimals = ""] = pricePerUnit.USD.split(".");
  const shift = perThousand ? 3 : 0;
  const digits = decimals.padEnd(shift + 1, "0");
  const parsed = parseCharge(`${whole}${digits.slice(0, shift)}.${digits.slice(shift)}`);
  return parsed.kind === "amount" ? toDecimal(parsed.amount) : undefined;
}
