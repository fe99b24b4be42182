import { createHash } from "node:crypto";
import type { Nanos } from "./money.ts";

/** Nanodollars per million tokens. A missing rate is unknown, not free. */
export interface Rates {
  input: Nanos;
  output: Nanos;
  cacheRead?: Nanos;
  cacheWrite5m?: Nanos;
  cacheWrite1h?: Nanos;
}

/** What a model costs, and the token limits that bound one call to it. */
export interface Terms {
  rates: Rates;
  maxOutput?: number;
  contextWindow?: number;
  /** Who made the model, and the family that it belongs to. Neither is guessed from its name. */
  publisher?: string;
  family?: string;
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

export type Provenance = MeasuredProvenance | { source: "typed" } | { source: "file" };

export interface Price extends Terms {
  model: string;
  revision: string;
  provenance: Provenance;
}

/** Prices by exact model name. Nothing is guessed from a similar name. */
export type Catalogue = ReadonlyMap<string, Price>;

/** Names a price by its content, so the same revision always means the same rates. */
export function revisionOf(model: string, terms: Terms, provenance: Provenance): Price {
  const { input, output, cacheRead, cacheWrite5m, cacheWrite1h } = terms.rates;
  const figures = [input, output, cacheRead, cacheWrite5m, cacheWrite1h, terms.maxOutput, terms.contextWindow];
  const digest = createHash("sha256").update(
    JSON.stringify([model, figures.join(), terms.publisher, terms.family, provenance]),
  );
  return { ...terms, model, provenance, revision: `${provenance.source}-${digest.digest("hex").slice(0, 12)}` };
}
