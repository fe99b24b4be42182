import type { Ledger } from "@throttle/ledger";
import type { Store } from "@throttle/store";
import { migrateAccess } from "./schema.ts";

export interface AccessServices {
  /** The ledger's own database. */
  store: Store;
  ledger: Ledger;
  now: () => number;
}

/** Makes the tables if need be. Closing the ledger closes everything. */
export async function openAccess(store: Store, ledger: Ledger, now: () => number = Date.now): Promise<AccessServices> {
  await migrateAccess(store);
  return { store, ledger, now };
}
