import type { Ledger } from "@throttle/ledger";
import type { Catalogue, Price } from "@throttle/pricing";

/** Shorter than a `throttle prices set` takes to run, so the next call after one sees it. */
const FRESH_FOR_MS = 100;
const MAX_REMEMBERED = 1_000;

interface Recent {
  untilMs: number;
  price: Price | undefined | Promise<Price | undefined>;
}

/** Prices from the file, over those in the ledger, which another process may change at any time. */
export class LivePrices {
  readonly #recent = new Map<string, Recent>();

  constructor(
    private readonly ledger: Ledger,
    private readonly fixed: Catalogue,
  ) {}

  of(model: string): Price | undefined | Promise<Price | undefined> {
    const fixed = this.fixed.get(model);
    if (fixed) return fixed;
    const nowMs = performance.now();
    const recent = this.#recent.get(model);
    if (recent && recent.untilMs > nowMs) return recent.price;
    if (this.#recent.size >= MAX_REMEMBERED) this.#recent.clear();
    const price = this.ledger.prices.listed(model);
    const entry: Recent = { untilMs: nowMs + FRESH_FOR_MS, price };
    this.#recent.set(model, entry);
    return price.then((found) => Object.assign(entry, { price: found }).price);
  }
}
