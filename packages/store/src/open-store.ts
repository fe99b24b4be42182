import { openPostgres } from "./postgres/open.ts";
import { openSqlite } from "./sqlite/open.ts";
import { type Store, StoreError, type StoreOptions } from "./store.ts";

export function isPostgresUrl(location: string): boolean {
  return /^postgres(ql)?:\/\//i.test(location);
}

/** Nothing with a scheme or a password in it may become the name of a file. */
export function isPath(location: string): boolean {
  return !/:\/\/|^\W*postgres(ql)?:|\bpassword=/i.test(location);
}

/** Opens a SQLite file or a `postgres://` URL. Nothing is touched until first use. */
export function openStore(location: string, options: StoreOptions = {}): Store {
  if (isPostgresUrl(location)) return openPostgres(location, options);
  if (!isPath(location)) {
    throw new StoreError(
      "The database must be a SQLite file's path, or a URL that starts with postgres://, with no quotes around it.",
    );
  }
  return openSqlite(location, options);
}
