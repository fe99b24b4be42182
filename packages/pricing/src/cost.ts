import {
  type OptionalRate,
  plainRate,
  REGION_CEILING,
  rateOrCeiling,
  SEARCH_CEILING,
  TOOL_CEILING,
  tierCeiling,
} from "./ceilings.ts";
import { type Nanos, nanos } from "./money.ts";
import { FEE_NAMES, type FeeName, ONCE, RATE_NAMES, type Rates, ratesAt, scaled, type Terms, tierAt } from "./price.ts";
import { inputTokens, type Metered, type Usage } from "./usage.ts";

export type Costing =
  | { kind: "priced"; amount: Nanos }
  /**
   * `rate` is a rate's or a fee's written name, `tier-NAME`, `region-NAME`, `tool` or `step`. `floor` leaves out what has
   * no rate; `ceiling` takes it at the most that providers charge.
   */
  | { kind: "missing-rate"; rate: string; floor: Nanos; ceiling: Nanos };

export interface CostOptions {
  /** The price of a model that a step names. */
  termsOf?: (model: string) => Terms | undefined;
  /** No invoice sets this server's rates, so it has no tiers, and a token with no rate of its own costs the plain one. */
  ownServer?: boolean;
  /** The usage is the sum of this many calls, whose prompts all lie between the same two of `longContextStarts`. */
  calls?: number;
}

/** A nanodollar, in the unit of a sum: tokens × rate per million × multiple. */
const NANO = 1_000_000n * ONCE;

/** Sums a call exactly, over all of its steps, and rounds once. It rounds up, so a tiny paid call is never free. */
export function costOf(metered: Metered, terms: Terms | undefined, options: CostOptions = {}): Costing {
  const sum = new Sum(options.ownServer ?? false, options.calls ?? 1);
  for (const step of metered.steps ?? [metered]) {
    const stepTerms = "model" in step && step.model !== undefined ? options.termsOf?.(step.model) : terms;
    if (stepTerms) sum.addTokens(step.usage, stepTerms, metered);
    else sum.lacks("step", 0n);
  }
  sum.addFees(metered.usage, terms);
  const floor = nanos((sum.known + NANO - 1n) / NANO);
  if (sum.missing === undefined) return { kind: "priced", amount: floor };
  const ceiling = nanos((sum.known + sum.unknown + NANO - 1n) / NANO);
  return { kind: "missing-rate", rate: sum.missing, floor, ceiling };
}

class Sum {
  known = 0n;
  unknown = 0n;
  missing: string | undefined;
  #multiple = ONCE;

  constructor(
    private readonly ownServer: boolean,
    private readonly calls: number,
  ) {}

  lacks(rate: string, atMost: bigint): void {
    this.missing ??= rate;
    this.unknown += atMost;
  }

  addTokens(usage: Usage, terms: Terms, served: Metered): void {
    const { tier, region } = this.ownServer ? ({} as Partial<Metered>) : served;
    const input = inputTokens(usage) / this.calls;
    const tariff = tier === undefined ? terms : tierAt(terms, tier, input);
    const multiple = region === undefined ? ONCE : terms.regions?.get(region);
    const gap = tariff === undefined ? `tier-${tier}` : multiple === undefined ? `region-${region}` : undefined;
    const sum = gap === undefined ? this : new Sum(false, this.calls);
    sum.#multiple = multiple ?? REGION_CEILING;
    sum.#addAt(usage, ratesAt(tariff ?? scaled(terms, tierCeiling(tier ?? "")), input));
    if (gap !== undefined) this.lacks(gap, sum.known + sum.unknown);
  }

  addFees({ webSearches = 0, fileSearches = 0, unpricedTools = 0 }: Usage, terms: Terms | undefined): void {
    const fees = terms?.fees;
    const add = (count: number, name: FeeName): void => {
      const fee = fees?.[name];
      const exact = BigInt(count) * (fee ?? SEARCH_CEILING) * (NANO / 1000n);
      if (fee !== undefined) this.known += exact;
      else if (!this.ownServer) this.lacks(FEE_NAMES[name], exact);
    };
    if (webSearches > 0 && fees?.groundedPrompt !== undefined) add(1, "groundedPrompt");
    else if (webSearches > 0) add(webSearches, "webSearch");
    if (fileSearches > 0) add(fileSearches, "fileSearch");
    if (fees?.request !== undefined) add(this.calls, "request");
    if (unpricedTools > 0 && !this.ownServer) this.lacks("tool", BigInt(unpricedTools) * TOOL_CEILING * NANO);
  }

  #addAt(usage: Usage, rates: Rates): void {
    const {
      inputAudio = 0,
      inputImage = 0,
      inputVideo = 0,
      cacheReadAudio = 0,
      outputAudio = 0,
      outputImage = 0,
    } = usage;
    const cacheReadImage = rates.cacheReadImage === undefined ? 0 : (usage.cacheReadImage ?? 0);
    const text = Math.max(0, usage.output - outputAudio - outputImage);
    // OpenRouter has reported more reasoning than output.
    const reasoning = Math.min(usage.reasoning, text);
    this.#add(usage.inputUncached - inputAudio - inputImage - inputVideo, rates.input);
    this.#add(text - reasoning, rates.output);
    // These cost what text does, unless the price says otherwise.
    this.#add(reasoning, rates.reasoning ?? rates.output);
    this.#add(inputImage, rates.inputImage ?? rates.input);
    this.#add(inputVideo, rates.inputVideo ?? rates.input);
    this.#add(cacheReadImage, rates.cacheReadImage ?? rates.input);
    this.#addOptional(usage.cacheRead - cacheReadAudio - cacheReadImage, rates, "cacheRead");
    this.#addOptional(usage.cacheWrite5m, rates, "cacheWrite5m");
    this.#addOptional(usage.cacheWrite1h, rates, "cacheWrite1h");
    this.#addOptional(inputAudio, rates, "inputAudio");
    this.#addOptional(cacheReadAudio, rates, "cacheReadAudio");
    this.#addOptional(outputAudio, rates, "outputAudio");
    this.#addOptional(outputImage, rates, "outputImage");
  }

  #add(tokens: number, rate: Nanos): void {
    if (tokens > 0) this.known += BigInt(tokens) * rate * this.#multiple;
  }

  #addOptional(tokens: number, rates: Rates, name: OptionalRate): void {
    if (tokens <= 0) return;
    const rate = rates[name] ?? (this.ownServer ? plainRate(rates, name) : undefined);
    if (rate !== undefined) this.#add(tokens, rate);
    else this.lacks(RATE_NAMES[name], BigInt(tokens) * rateOrCeiling(rates, name) * this.#multiple);
  }
}
