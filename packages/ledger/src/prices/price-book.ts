import { type Price, revisionOf, termsSchema, termsToWritten, type WrittenTerms } from "@throttle/pricing";
import type { Statement, Store, Table } from "@throttle/store";
import { parseInput } from "../parse-input.ts";

const REVISIONS: Table = {
  name: "price_revisions",
  columns: { revision: "text", model: "text", terms: "text", provenance: "text", recorded_ms: "integer" },
  onConflict: "DO NOTHING",
};
const LIST_PRICE =
  "INSERT INTO listed_prices (model, revision) VALUES (?, ?) ON CONFLICT (model) DO UPDATE SET revision = excluded.revision";
const LISTED = "SELECT r.* FROM listed_prices l JOIN price_revisions r USING (revision)";
const READ_ALL_LISTED = `${LISTED} ORDER BY l.model`;
const READ_ONE_LISTED = `${LISTED} WHERE l.model = ?`;
const READ_REVISION = "SELECT * FROM price_revisions WHERE revision = ?";

/** Shorter than a `throttle prices set` takes to run, so the next call after one sees it. */
const FRESH_FOR_MS = 100;
const MAX_REMEMBERED = 1_000;

type PriceRow = Record<"revision" | "model" | "terms" | "provenance", string>;

/** Every price that a request has named. A revision is never changed or removed, so neither is a past cost. */
export class PriceBook {
  readonly #recent = new Map<string, { untilMs: number; price: Promise<Price | undefined> }>();

  constructor(
    private readonly store: Store,
    private readonly now: () => number,
  ) {}

  /** Makes this the model's price from now on. */
  async set(price: Price): Promise<void> {
    await this.store.transaction((transaction) => {
      transaction.write(this.#keep([price]));
      transaction.write({ sql: LIST_PRICE, parameters: [price.model, price.revision] });
    });
    this.#recent.delete(price.model);
  }

  /**
   * The same, written as in throttle.yaml: dollars per million tokens.
   *
   * @example await ledger.prices.define("my-model", { input: 3, output: 15 })
   */
  async define(model: string, written: { [Key in keyof WrittenTerms]: string | number }): Promise<void> {
    const texts = Object.fromEntries(Object.entries(written).map(([key, value]) => [key, value?.toString()]));
    await this.set(revisionOf(model, parseInput(termsSchema, texts, "price"), { source: "typed" }));
  }

  /** For every call: the listed price, as it was at most a tenth of a second ago. */
  current(model: string): Promise<Price | undefined> {
    const nowMs = performance.now();
    const recent = this.#recent.get(model);
    if (recent && recent.untilMs > nowMs) return recent.price;
    if (this.#recent.size >= MAX_REMEMBERED) this.#recent.clear();
    const price = this.listed(model);
    this.#recent.set(model, { untilMs: nowMs + FRESH_FOR_MS, price });
    return price;
  }

  /** Keeps prices that are listed elsewhere, such as in the file, so that records which name them can be explained. */
  async keep(prices: readonly Price[]): Promise<void> {
    if (prices.length > 0) await this.store.transaction((transaction) => transaction.write(this.#keep(prices)));
  }

  list(): Promise<Price[]> {
    return this.#read(READ_ALL_LISTED, []);
  }

  async listed(model: string): Promise<Price | undefined> {
    return (await this.#read(READ_ONE_LISTED, [model]))[0];
  }

  async revision(revision: string): Promise<Price | undefined> {
    return (await this.#read(READ_REVISION, [revision]))[0];
  }

  async #read(sql: string, parameters: string[]): Promise<Price[]> {
    return (await this.store.query<PriceRow>({ sql, parameters })).map(priceFromRow);
  }

  #keep(prices: readonly Price[]): Statement {
    const values = prices.flatMap((price) => {
      const { revision, model, provenance } = price;
      return [revision, model, JSON.stringify(termsToWritten(price)), JSON.stringify(provenance), this.now()];
    });
    return { into: REVISIONS, values };
  }
}

function priceFromRow({ revision, model, terms, provenance }: PriceRow): Price {
  return { ...termsSchema.parse(JSON.parse(terms)), model, revision, provenance: JSON.parse(provenance) };
}
