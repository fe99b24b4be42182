import {
  changesFrom,
  type Listing,
  loadCatalogue,
  type PriceChange,
  type PriceList,
  type Synced,
} from "@throttle/pricing";
import type { Query, Store, Table } from "@throttle/store";

const SYNCED: Table = {
  name: "synced_prices",
  columns: { name: "text", provider: "text", region: "text", listing: "text", origin: "text", recorded_ms: "integer" },
  onConflict:
    "(name, provider, region) DO UPDATE SET listing = excluded.listing, origin = excluded.origin, recorded_ms = excluded.recorded_ms",
};
const READ_ALL: Query = { sql: "SELECT * FROM synced_prices ORDER BY provider, name, region" };

type SyncedRow = Record<"name" | "provider" | "region" | "listing" | "origin", string> & { recorded_ms: bigint };

function syncedFrom({ name, provider, region, listing, origin, recorded_ms }: SyncedRow): Synced {
  const { entry, periods }: Pick<Listing, "entry" | "periods"> = JSON.parse(listing);
  return {
    listing: { provider, entry, names: [name], region: region || undefined, periods },
    origin,
    recordedMs: Number(recorded_ms),
  };
}

/** The list prices that differ from the bundled ones: those of one name, or all. */
export async function readSynced(store: Store, name?: string): Promise<Synced[]> {
  const query =
    name === undefined ? READ_ALL : { sql: "SELECT * FROM synced_prices WHERE name = ?", parameters: [name] };
  return (await store.query<SyncedRow>(query)).map(syncedFrom);
}

/** Stores what the list changes, all or nothing. */
export async function sync(store: Store, list: PriceList, nowMs: number, dryRun: boolean): Promise<PriceChange[]> {
  const changes = changesFrom(list, await loadCatalogue(), await readSynced(store), nowMs);
  const rows = new Map<string, (string | number)[]>();
  for (const { provider, entry, names, region = "", periods } of changes.map(({ listing }) => listing)) {
    const stored = JSON.stringify({ entry, periods });
    for (const name of names) {
      rows.set(JSON.stringify([name, provider, region]), [name, provider, region, stored, list.origin, nowMs]);
    }
  }
  if (!dryRun && rows.size > 0) {
    await store.transaction(({ write }) => write({ into: SYNCED, values: [...rows.values()].flat() }));
  }
  return changes;
}
