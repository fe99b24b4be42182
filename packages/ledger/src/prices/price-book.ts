import {
  loadCatalogue,
  type Price,
  type PriceChange,
  type PriceList,
  revisionOf,
  type Seller,
  termsSchema,
  termsToWritten,
  type WrittenTerms,
  withListedCapabilities,
} from "@throttle/pricing";
import type { Statement, Store, Table } from "@throttle/store";
import { parseInput } from "../parse-input.ts";
import { readSynced, sync } from "./synced-prices.ts";

const REVISIONS: Table = {
  name: "price_revisions",
  columns: { revision: "text", model: "text", terms: "text", provenance: "text", recorded_ms: "integer" },
  onConflict: "DO NOTHING",
};
const SET_OWN =
  "INSERT INTO own_prices (model, revision) VALUES (?, ?) ON CONFLICT (model) DO UPDATE SET revision = excluded.revision";
const OWN = "SELECT r.* FROM own_prices o JOIN price_revisions r USING (revision)";
const READ_ALL_OWN = `${OWN} ORDER BY o.model`;
const READ_ONE_OWN = `${OWN} WHERE o.model = ?`;
const READ_REVISION = "SELECT * FROM price_revisions WHERE revision = ?";

/** Shorter than a `throttle prices set` takes to run, so the next call after one sees it. */
const FRESH_FOR_MS = 100;
const MAX_REMEMBERED = 1_000;

type PriceRow = Record<"revision" | "model" | "terms" | "provenance", string>;
type Loosely<Written> = Written extends string ? Written | number : { [Key in keyof Written]: Loosely<Written[Key]> };

interface Recent {
  seller: Seller | undefined;
  untilMs: number;
  price: Promise<Price | undefined>;
}

/**
 * What each model costs: the file's price, or else one that was set, or else its seller's list price. A revision that a
 * request has named is never changed or removed, so neither is a past cost.
 */
export class PriceBook {
  readonly #recent = new Map<string, Recent[]>();
  readonly #kept = new Set<string>();
  #preferred: ReadonlyMap<string, Price> = new Map();

  constructor(
    private readonly store: Store,
    private readonly now: () => number,
  ) {}

  /** Makes this the model's price from now on, whoever sells it. */
  async set(price: Price): Promise<void> {
    await this.store.transaction((transaction) => {
      transaction.write(this.#keeping(price));
      transaction.write({ sql: SET_OWN, parameters: [price.model, price.revision] });
    });
    this.#recent.delete(price.model);
  }

  /**
   * The same, written as in throttle.yaml: dollars per million tokens.
   *
   * @example await ledger.prices.define("my-model", { input: 3, output: 15 })
   */
  async define(model: string, written: Loosely<WrittenTerms>): Promise<void> {
    const texts = JSON.parse(
      JSON.stringify(written ?? {}, (_, value) => (typeof value === "number" ? `${value}` : value)),
    );
    await this.set(revisionOf(model, parseInput(termsSchema, texts, "price"), { source: "typed" }));
  }

  /** Gives the model its list price back. False if no price was set for it. */
  async unset(model: string): Promise<boolean> {
    if ((await this.#read(READ_ONE_OWN, [model])).length === 0) return false;
    await this.store.transaction(({ write }) =>
      write({ sql: "DELETE FROM own_prices WHERE model = ?", parameters: [model] }),
    );
    this.#recent.delete(model);
    return true;
  }

  /** Prices, such as the file's, that win over all others in this process. */
  prefer(prices: readonly Price[]): void {
    this.#preferred = new Map(prices.map((price) => [price.model, price]));
    this.#recent.clear();
  }

  /** Takes newer list prices, and says what they change. */
  async sync(list: PriceList, { dryRun = false }: { dryRun?: boolean } = {}): Promise<PriceChange[]> {
    const changes = await sync(this.store, list, this.now(), dryRun);
    this.#recent.clear();
    return changes;
  }

  /** Goes back to the bundled list prices, and says how many synced ones it dropped. */
  async reset(): Promise<number> {
    const { length } = await readSynced(this.store);
    await this.store.transaction(({ write }) => write({ sql: "DELETE FROM synced_prices" }));
    this.#recent.clear();
    return length;
  }

  /** Without a seller, as for a server of one's own, no list price applies. */
  async find(model: string, seller: Seller | undefined, atMs: number = this.now()): Promise<Price | undefined> {
    const [own, listed] = await Promise.all([
      this.#preferred.get(model) ?? this.#read(READ_ONE_OWN, [model]).then(([price]) => price),
      seller &&
        Promise.all([loadCatalogue(), readSynced(this.store, model.toLowerCase())]).then(([catalogue, synced]) =>
          catalogue.priceOf(model, seller, atMs, synced),
        ),
    ]);
    return own ? withListedCapabilities(own, listed) : listed;
  }

  /** For every call: the price as it was at most a tenth of a second ago, and stored, so that a record may name it. */
  current(model: string, seller?: Seller): Promise<Price | undefined> {
    const nowMs = performance.now();
    const all = this.#recent.get(model) ?? [];
    const recent = all.find((each) => each.untilMs > nowMs && isSame(each.seller, seller));
    if (recent) return recent.price;
    if (this.#recent.size >= MAX_REMEMBERED) this.#recent.clear();
    const price = this.find(model, seller).then((found) => found && this.keep(found));
    const fresh = all.filter(({ untilMs }) => untilMs > nowMs);
    this.#recent.set(model, [...fresh, { seller, untilMs: nowMs + FRESH_FOR_MS, price }]);
    return price;
  }

  /** Stores a revision, once. */
  async keep(price: Price): Promise<Price> {
    if (this.#kept.has(price.revision) || !["list", "file"].includes(price.provenance.source)) return price;
    await this.store.transaction(({ write }) => write(this.#keeping(price)));
    this.#kept.add(price.revision);
    return price;
  }

  /** The prices that were set or preferred, one for each model. */
  async own(): Promise<Price[]> {
    const set = (await this.#read(READ_ALL_OWN, [])).map((price) => [price.model, price] as const);
    return [...new Map([...set, ...this.#preferred]).values()];
  }

  /** Every list price of today, under each of its names. */
  async listed(wanted: (name: string, provider: string) => boolean): Promise<Price[]> {
    const [catalogue, synced] = await Promise.all([loadCatalogue(), readSynced(this.store)]);
    return catalogue.all(this.now(), synced, wanted);
  }

  /** Who has list prices, and for how many models. */
  async providers(): Promise<Map<string, number>> {
    const [catalogue, synced] = await Promise.all([loadCatalogue(), readSynced(this.store)]);
    return catalogue.providers(synced);
  }

  async revision(revision: string): Promise<Price | undefined> {
    return (await this.#read(READ_REVISION, [revision]))[0];
  }

  async #read(sql: string, parameters: string[]): Promise<Price[]> {
    return (await this.store.query<PriceRow>({ sql, parameters })).map(priceFromRow);
  }

  #keeping(price: Price): Statement {
    const { revision, model, provenance } = price;
    const values = [revision, model, JSON.stringify(termsToWritten(price)), JSON.stringify(provenance), this.now()];
    return { into: REVISIONS, values };
  }
}

function isSame(one: Seller | undefined, other: Seller | undefined): boolean {
  return (
    one === other || (one?.provider === other?.provider && one?.url === other?.url && one?.region === other?.region)
  );
}

function priceFromRow({ revision, model, terms, provenance }: PriceRow): Price {
  return { ...termsSchema.parse(JSON.parse(terms)), model, revision, provenance: JSON.parse(provenance) };
}
