import type { Nanos } from "./money.ts";

/** Each rate, and how it is written. */
export const RATE_NAMES = {
  input: "input",
  output: "output",
  cacheRead: "cache-read",
  cacheWrite5m: "cache-write-5m",
  cacheWrite1h: "cache-write-1h",
  reasoning: "reasoning",
  inputAudio: "input-audio",
  inputImage: "input-image",
  inputVideo: "input-video",
  cacheReadAudio: "cache-read-audio",
  cacheReadImage: "cache-read-image",
  outputAudio: "output-audio",
  outputImage: "output-image",
} as const;
export type RateName = keyof typeof RATE_NAMES;

export const FEE_NAMES = {
  webSearch: "web-search",
  groundedPrompt: "grounded-prompt",
  fileSearch: "file-search",
  request: "request",
} as const;
export type FeeName = keyof typeof FEE_NAMES;

/** Nanodollars per million tokens. A missing rate is unknown, not free. */
export type Rates = Record<"input" | "output", Nanos> & Partial<Record<RateName, Nanos>>;

/** Nanodollars per thousand. `groundedPrompt` is charged once for a call that searched, in place of `webSearch`. */
export type Fees = Partial<Record<FeeName, Nanos>>;

export interface Tariff {
  rates: Rates;
  /** Takes over the whole call once its input, cache included, passes `above` tokens. */
  longContext?: Tariff & { above: number };
}

/** A multiplier, in ten-thousandths. */
export type Multiple = bigint;
export const ONCE: Multiple = 10_000n;

export const CONTROLS = [
  "tools",
  "structured-output",
  "temperature",
  "reasoning-effort",
  "reasoning-budget",
  "reasoning-toggle",
] as const;
export const MEDIA = ["text", "image", "audio", "video", "pdf"] as const;
/** `marked` writes only where the request says so. */
export const CACHE_RULES = ["automatic", "marked"] as const;
/** What must come back in the next turn: a signed block, an encrypted item, a part's signature, or a text field. */
export const REPLAY_RULES = [
  "signed",
  "encrypted",
  "thought-signature",
  "reasoning_content",
  "reasoning_details",
] as const;

/** What is known of a model apart from its price. What is left out is unknown. */
export interface Capabilities {
  maxOutput?: number;
  contextWindow?: number;
  /** Who made the model, and the family that it belongs to. Neither is guessed from its name. */
  publisher?: string;
  family?: string;
  /** Those that it is known to accept. Another may work too. */
  controls?: (typeof CONTROLS)[number][];
  inputs?: (typeof MEDIA)[number][];
  cache?: (typeof CACHE_RULES)[number];
  reasoningReplay?: (typeof REPLAY_RULES)[number];
}

/** What a model costs, and what bounds one call to it. */
export interface Terms extends Tariff, Capabilities {
  fees?: Fees;
  /** Service tiers other than the standard one, such as `flex`, `priority` and `batch`. */
  tiers?: ReadonlyMap<string, Tariff>;
  /** What running in a chosen region does to every token rate. */
  regions?: ReadonlyMap<string, Multiple>;
}

/** A price that came from a check, with the load at which it holds. */
export interface MeasuredProvenance {
  source: "check";
  checkId: string;
  measuredAt: string;
  simulated: boolean;
  gpuHourlyRateUsd: string;
  load: { concurrency: number; requests: number; maxTokens: number; promptCache: "cold" | "warm" };
  bill: { usd: string; seconds: number; inputTokens: number; outputTokens: number };
  /** The share of the bill that the input rate carries. */
  inputShare: number;
  splitBy: "time" | "tokens";
}

/** A provider's list price. */
export interface ListProvenance {
  source: "list";
  provider: string;
  /** The entry that the model's name stands for. */
  entry: string;
  region?: string;
  /** The data that it was read from, such as `genai-prices 0.1.13`. */
  origin: string;
  /** The UTC day from which it applies, and the hours to which it is limited. */
  from?: string;
  hours?: string;
  weekdays?: boolean;
}

export type Provenance =
  | MeasuredProvenance
  | ListProvenance
  /** `like` is the revision that it was copied from. */
  | { source: "typed"; like?: string }
  | { source: "file" };

export interface Price extends Terms {
  model: string;
  revision: string;
  provenance: Provenance;
}

/** The rates of a call with this much input. */
export function ratesAt(tariff: Tariff, input: number): Rates {
  const { longContext } = tariff;
  return longContext && input > longContext.above ? ratesAt(longContext, input) : tariff.rates;
}

/** Each length of prompt past which the rates change, in any tier. */
export function longContextStarts({ longContext, tiers }: Pick<Terms, "longContext" | "tiers">): number[] {
  const own = longContext ? [longContext.above, ...longContextStarts(longContext)] : [];
  return [...own, ...[...(tiers?.values() ?? [])].flatMap(longContextStarts)];
}

/** A tier's rates, unless it has none for a prompt so long that the standard ones change. */
export function tierAt(terms: Terms, tier: string, input: number): Tariff | undefined {
  const tariff = terms.tiers?.get(tier);
  return tariff?.longContext === undefined && input > (terms.longContext?.above ?? Infinity) ? undefined : tariff;
}

/** Rounds each rate up to a whole nanodollar per million tokens. */
export function scaled({ rates, longContext }: Tariff, multiple: Multiple): Tariff {
  const entries = Object.entries(rates).map(([name, rate]) => [name, rate && (rate * multiple + ONCE - 1n) / ONCE]);
  return {
    rates: Object.fromEntries(entries),
    longContext: longContext && { ...scaled(longContext, multiple), above: longContext.above },
  };
}
