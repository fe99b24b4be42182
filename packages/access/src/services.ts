import type { Ledger } from "@throttle/ledger";
import type { Store, Transaction } from "@throttle/store";
import { migrateAccess } from "./schema.ts";

export interface AccessServices {
  /** The ledger's own database. */
  store: Store;
  ledger: Ledger;
  now: () => number;
  /** Throws if an app has something under one of these names that a newcomer must not get. */
  checkNewPeople?: (transaction: Transaction, team: string, people: string[]) => Promise<void>;
}

/** Makes the tables if need be. Closing the ledger closes everything. */
export async function openAccess(store: Store, ledger: Ledger, now: () => number = Date.now): Promise<AccessServices> {
  await migrateAccess(store);
  return { store, ledger, now };
}
