import { openPostgres } from "./postgres/open.ts";
import { openSqlite } from "./sqlite/open.ts";
import { type Store, StoreError, type StoreOptions } from "./store.ts";

export function isPostgresUrl(location: string): boolean {
  return /^postgres(ql)?:\/\//i.test(location);
}

/** Opens a SQLite file or a `postgres://` URL. Nothing is touched until first use. */
export function openStore(location: string, options: StoreOptions = {}): Store {
  if (isPostgresUrl(location)) return openPostgres(location, options);
  // Anything else with a scheme or a password in it would become the name of a file.
  if (/^[\w+:]+:\/\/|^postgres(ql)?:|\bpassword=/i.test(location)) {
    throw new StoreError("The database must be a SQLite file's path, or a URL that starts with postgres://.");
  }
  return openSqlite(location, options);
}
