import type { Capabilities } from "../price.ts";
import type { WrittenTerms } from "../terms-schema.ts";

/** When a listing's terms apply. Of those that do, the last wins. */
export interface Period {
  /** A UTC day, as in 2026-03-13. */
  from?: string;
  /** UTC times, as in 01:00-04:00. The end is left out, and may come before the start. */
  hours?: string;
  /** Monday to Friday only. */
  weekdays?: boolean;
  terms: WrittenTerms;
}

/** One provider's list price for one model. */
export interface Listing {
  provider: string;
  /** What the source calls it. */
  entry: string;
  /** Every name that calls it, in lower case. Nothing else matches. */
  names: string[];
  /** Only for accounts in this cloud region. */
  region?: string;
  periods: Period[];
}

/** What was read from one source of prices. */
export interface PriceList {
  /** Such as `genai-prices 0.1.13`. */
  origin: string;
  listings: Listing[];
  /** Entries that were left out, each with the reason. Their models stay unpriced. */
  skipped: { provider: string; entry: string; why: string }[];
}

export type ReadPriceList = { kind: "prices"; list: PriceList } | { kind: "invalid"; problem: string };

/** By provider, then by the model's exact name in lower case. */
export type CapabilityTable = Record<string, Record<string, Capabilities>>;

/** Who bills a call, which decides the list price that applies. */
export interface Seller {
  /** A provider's id, or the host of one that may have none. */
  provider: string;
  /** The base URL, by which further providers are known. */
  url?: string;
  region?: string;
}
