import { createHash } from "node:crypto";
import { homedir } from "node:os";
import { join } from "node:path";
import { isPostgresUrl, migrate, openStore, type Store, versionOf } from "@throttle/store";
import { migrationsFor } from "./schema.ts";

/** Gives a store with the ledger's tables in it. For a reader, one that has none is stood in for by an empty one. */
export async function prepareStore(database: string | Store, readOnly: boolean): Promise<Store> {
  const store = typeof database === "string" ? openStore(database, { readOnly }) : database;
  try {
    const migrations = migrationsFor(store.dialect);
    if (readOnly && (await versionOf(store, "ledger", migrations)) === 0) {
      await store.close();
      return await prepareStore(":memory:", false);
    }
    await migrate(store, "ledger", migrations);
    return store;
  } catch (error) {
    await store.close();
    throw error;
  }
}

/** Beside a SQLite file. A server's database has no folder of its own, so it gets one under `parent`. */
export function spoolFolderFor(
  { location }: Store,
  parent: string = join(homedir(), ".throttle-unwritten"),
): string | undefined {
  if (isPostgresUrl(location)) return join(parent, createHash("sha256").update(location).digest("hex").slice(0, 16));
  return location === ":memory:" ? undefined : `${location}.unwritten`;
}
