import type { Capabilities, Price, Terms } from "../price.ts";
import { revisionOf } from "../revision.ts";
import { termsSchema } from "../terms-schema.ts";
import type { CapabilityTable, Listing, Period, Seller } from "./listing.ts";
import { withoutProfile } from "./model-ids.ts";
import { nearestName } from "./nearest-name.ts";
import { periodAt } from "./period-at.ts";

/** The prices that ship with Throttle. */
export interface BundledPrices {
  version: 1;
  origin: string;
  /** The UTC day on which the origin was published. */
  published: string;
  /** `urls` is a regular expression. A provider that resells takes its `fallback`s' standard prices. */
  providers: { id: string; urls: string; fallback?: string[] }[];
  listings: Listing[];
}

/** A listing that `prices sync` brought. */
export interface Synced {
  listing: Listing;
  origin: string;
  recordedMs: number;
}

export type Found = Omit<Synced, "recordedMs">;

/** Whose list price stands for a model at a seller that the catalogue does not know. */
const MAKERS = ["openai", "anthropic", "google", "xai", "deepseek", "mistral", "bedrock"];

/** List prices and capabilities, by a model's exact name. Nothing is guessed from a similar one. */
export class Catalogue {
  readonly #byName = new Map<string, Listing[]>();
  /** A gateway asks for the same few again and again. */
  readonly #made = new WeakMap<Period, Map<string, Price>>();
  #hosts: RegExp[] | undefined;

  constructor(
    readonly bundled: BundledPrices,
    readonly capabilities: CapabilityTable,
  ) {
    for (const listing of bundled.listings) {
      for (const name of listing.names) this.#byName.set(name, [...(this.#byName.get(name) ?? []), listing]);
    }
  }

  /** `synced` need hold only the listings of this name. */
  priceOf(model: string, seller: Seller, atMs: number, synced: readonly Synced[] = []): Price | undefined {
    const name = model.toLowerCase();
    const { own, providers } = this.#providersFor(seller, synced);
    for (const provider of providers) {
      // A region's listing may begin later than the call.
      for (const region of new Set([seller.region, undefined])) {
        const found = this.find(name, provider, region, synced);
        const price = found && this.priceIn(found, name, atMs, own !== undefined && own !== provider);
        if (price) return price;
      }
    }
    return undefined;
  }

  /** A region's own listing wins, then a synced one, unless it is older than the bundled one. */
  find(name: string, provider: string, region: string | undefined, synced: readonly Synced[]): Found | undefined {
    const inRegion = (wanted: string | undefined): Synced | undefined =>
      synced.find(({ listing }) => listing.provider === provider && listing.region === wanted);
    const regional = region === undefined ? undefined : inRegion(region);
    if (regional) return regional;
    const general = inRegion(undefined);
    const listing = this.#byName.get(name)?.find((each) => each.provider === provider);
    if (listing === undefined || (general && general.recordedMs >= Date.parse(this.bundled.published))) return general;
    return { listing, origin: this.bundled.origin };
  }

  priceIn({ listing, origin }: Found, name: string, atMs: number, resold = false): Price | undefined {
    const period = periodAt(listing.periods, atMs);
    if (period === undefined) return undefined;
    const made = this.#made.get(period) ?? new Map<string, Price>();
    const key = `${resold} ${origin} ${name}`;
    if (made.has(key)) return made.get(key);
    const { provider, entry, region } = listing;
    const listed = termsSchema.parse(period.terms);
    const terms = withCapabilities(
      resold ? { ...listed, tiers: undefined, regions: undefined } : listed,
      this.#capabilitiesOf(provider, [name, entry.toLowerCase()]),
    );
    const { from, hours, weekdays } = period;
    const price = revisionOf(name, terms, { source: "list", provider, entry, region, origin, from, hours, weekdays });
    this.#made.set(period, made.set(key, price));
    return price;
  }

  /** Every price that applies at this time, under each of its names that is `wanted`. */
  all(atMs: number, synced: readonly Synced[], wanted: (name: string, provider: string) => boolean): Price[] {
    const syncedByName = byName(synced);
    const prices = new Map<string, Price | undefined>();
    for (const { provider, region, names } of [...this.bundled.listings, ...synced.map(({ listing }) => listing)]) {
      for (const name of names.filter((each) => wanted(each, provider))) {
        const found = this.find(name, provider, region, syncedByName.get(name) ?? []);
        prices.set(JSON.stringify([provider, name, region]), found && this.priceIn(found, name, atMs));
      }
    }
    return [...prices.values()].filter((price) => price !== undefined);
  }

  /** How many models each provider lists. */
  providers(synced: readonly Synced[]): Map<string, number> {
    const general = synced.map(({ listing }) => listing).filter(({ region }) => region === undefined);
    const entries = new Map<string, Set<string>>();
    for (const { provider, entry } of [...this.bundled.listings, ...general]) {
      entries.set(provider, (entries.get(provider) ?? new Set()).add(entry));
    }
    return new Map([...entries.keys()].sort().map((provider) => [provider, entries.get(provider)?.size ?? 0]));
  }

  /** A listed name that may cost the same, for a person to judge. */
  nearest(model: string, seller: Seller): string | undefined {
    const { providers } = this.#providersFor(seller, []);
    const sold = this.bundled.listings.filter(({ provider }) => providers.includes(provider));
    return nearestName(
      model.toLowerCase(),
      sold.flatMap(({ names }) => names),
    );
  }

  #capabilitiesOf(provider: string, names: readonly string[]): Capabilities {
    const table = (Object.hasOwn(this.capabilities, provider) && this.capabilities[provider]) || {};
    const known = names.map(withoutProfile).find((name) => Object.hasOwn(table, name));
    return (known !== undefined && table[known]) || {};
  }

  #providersFor({ provider, url }: Seller, synced: readonly Synced[]): { own?: string; providers: string[] } {
    const { providers } = this.bundled;
    const serves = (_: unknown, index: number): boolean => {
      this.#hosts ??= providers.map(({ urls }) => new RegExp(`^(?:${urls})`));
      return url !== undefined && this.#hosts[index]?.test(url) === true;
    };
    const known = providers.find(({ id }) => id === provider) ?? providers.find(serves);
    if (known) return { own: known.id, providers: [known.id, ...(known.fallback ?? [])] };
    if (synced.some(({ listing }) => listing.provider === provider)) return { own: provider, providers: [provider] };
    return { providers: MAKERS };
  }
}

export function byName(synced: readonly Synced[]): Map<string, Synced[]> {
  const found = new Map<string, Synced[]>();
  for (const each of synced) for (const name of each.listing.names) found.set(name, [...(found.get(name) ?? []), each]);
  return found;
}

/** The context window bounds a hold, so the larger figure is taken, and none that a long-context rate disproves. */
function withCapabilities(terms: Terms, capabilities: Capabilities): Terms {
  const window = Math.max(terms.contextWindow ?? 0, capabilities.contextWindow ?? 0);
  return { ...terms, ...capabilities, contextWindow: window > (terms.longContext?.above ?? 0) ? window : undefined };
}

/** Someone's own price, with what the list knows of the model where they said nothing. No rate is taken over. */
export function withListedCapabilities(own: Price, listed: Price | undefined): Price {
  if (listed === undefined) return own;
  return {
    ...own,
    maxOutput: own.maxOutput ?? listed.maxOutput,
    contextWindow: own.contextWindow ?? listed.contextWindow,
    publisher: own.publisher ?? listed.publisher,
    family: own.family ?? listed.family,
    controls: own.controls ?? listed.controls,
    inputs: own.inputs ?? listed.inputs,
    cache: own.cache ?? listed.cache,
    reasoningReplay: own.reasoningReplay ?? listed.reasoningReplay,
  };
}
