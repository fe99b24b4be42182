import { type Store, StoreError } from "./store.ts";

const CREATE_FORMATS = "CREATE TABLE IF NOT EXISTS formats (name TEXT PRIMARY KEY, version INTEGER NOT NULL)";
const READ_VERSION = "SELECT version FROM formats WHERE name = ?";
const WRITE_VERSION = "INSERT INTO formats VALUES (?, ?) ON CONFLICT (name) DO UPDATE SET version = excluded.version";

type VersionRow = { version: bigint };

/**
 * Brings one package's tables up to date. `migrations[n]` takes them from version n to n + 1, and all that are due
 * apply together or not at all. Tables written by a later release are refused untouched.
 */
export async function migrate(store: Store, name: string, migrations: readonly (readonly string[])[]): Promise<void> {
  const due = ([row]: VersionRow[]): string[] => {
    const version = Number(row?.version ?? 0);
    if (version <= migrations.length) return migrations.slice(version).flat();
    throw new StoreError(
      `${store.location} has ${name} format ${version}, and this Throttle reads up to ${migrations.length}. Upgrade Throttle.`,
    );
  };
  await store.query({ sql: CREATE_FORMATS });
  if (due(await store.query<VersionRow>({ sql: READ_VERSION, parameters: [name] })).length === 0) return;
  await store.transaction(async (transaction) => {
    // Read again under the lock, because another process may have just migrated.
    const [rows] = await transaction.read<[VersionRow[]]>({ sql: READ_VERSION, parameters: [name] });
    for (const sql of due(rows)) transaction.write({ sql });
    transaction.write({ sql: WRITE_VERSION, parameters: [name, migrations.length] });
  });
}
