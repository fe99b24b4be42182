import { type Store, StoreError } from "./store.ts";

const CREATE_FORMATS = "CREATE TABLE IF NOT EXISTS formats (name TEXT PRIMARY KEY, version INTEGER NOT NULL)";
const READ_VERSION = "SELECT version FROM formats WHERE name = ?";
const WRITE_VERSION = "INSERT INTO formats VALUES (?, ?) ON CONFLICT (name) DO UPDATE SET version = excluded.version";

type VersionRow = { version: bigint };
/** `migrations[n]` takes a package's tables from version n to n + 1. */
export type Migrations = readonly (readonly string[])[];

/** The version of one package's tables: zero if there are none. One from a later release is refused. */
export async function versionOf(store: Store, name: string, migrations: Migrations): Promise<number> {
  if ((await store.query({ sql: store.dialect.findTable, parameters: ["formats"] })).length === 0) return 0;
  return checked(store, name, migrations, await store.query<VersionRow>({ sql: READ_VERSION, parameters: [name] }));
}

/** Brings one package's tables up to date. All the migrations that are due apply together or not at all. */
export async function migrate(store: Store, name: string, migrations: Migrations): Promise<void> {
  if ((await versionOf(store, name, migrations)) === migrations.length) return;
  await store.transaction(async ({ read, write }) => {
    write({ sql: CREATE_FORMATS });
    // Read again under the lock, because another process may have just migrated.
    const [rows] = await read<[VersionRow[]]>({ sql: READ_VERSION, parameters: [name] });
    for (const sql of migrations.slice(checked(store, name, migrations, rows)).flat()) write({ sql, slow: true });
    write({ sql: WRITE_VERSION, parameters: [name, migrations.length] });
  });
}

function checked({ location }: Store, name: string, { length }: Migrations, [row]: VersionRow[]): number {
  const version = Number(row?.version ?? 0);
  if (version <= length) return version;
  throw new StoreError(
    `${location} has ${name} format ${version}, and this Throttle reads up to ${length}. Upgrade Throttle.`,
  );
}
