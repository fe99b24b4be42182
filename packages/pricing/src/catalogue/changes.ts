import type { Price } from "../price.ts";
import { byName, type Catalogue, type Synced } from "./catalogue.ts";
import type { Listing, PriceList } from "./listing.ts";

export interface PriceChange {
  /** With only the names that it changes. */
  listing: Listing;
  /** The price today, which is the same in both when only a past or future period changed. */
  before: Price | undefined;
  after: Price | undefined;
}

/** What a list would change. A model that it does not mention keeps its price. */
export function changesFrom(
  list: PriceList,
  catalogue: Catalogue,
  synced: readonly Synced[],
  nowMs: number,
): PriceChange[] {
  const syncedByName = byName(synced);
  return list.listings.flatMap((listing) => {
    const periods = JSON.stringify(listing.periods);
    const changed = listing.names
      .map((name) => ({
        name,
        old: catalogue.find(name, listing.provider, listing.region, syncedByName.get(name) ?? []),
      }))
      .filter(({ old }) => JSON.stringify(old?.listing.periods) !== periods);
    const shown = changed.find(({ old }) => old) ?? changed[0];
    if (shown === undefined) return [];
    return {
      listing: { ...listing, names: [...new Set([shown.name, ...changed.map(({ name }) => name)])] },
      before: shown.old && catalogue.priceIn(shown.old, shown.name, nowMs),
      after: catalogue.priceIn({ listing, origin: list.origin }, shown.name, nowMs),
    };
  });
}
