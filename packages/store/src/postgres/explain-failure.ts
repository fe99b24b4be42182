import { StoreError } from "../store.ts";

/** By SQLSTATE, by Node's error code, or by the driver's own words where it gives no code. */
const CURES: [RegExp, string][] = [
  [/^28|SASL/, "Check the user and the password"],
  [/^3D000/, "Create it with createdb, or name another with --db"],
  [/^3F000/, "Make the schema that search_path names, with CREATE SCHEMA"],
  [/^42501/, "Use a role that owns the database, or may create tables in it"],
  [/^42P07/, "Give Throttle a database or a schema of its own"],
  [/^25006/, "Name the primary server, not a replica"],
  [/^53100/, "Free some space on its disk"],
  [/^53300/, "Raise max_connections: each Throttle process opens up to 6"],
  [/^55P03/, "Find the session that holds Throttle's lock in pg_locks"],
  [/CERT|UNABLE_TO_VERIFY|SSL/, "Check sslmode and sslrootcert in the URL"],
  [/^(E[A-Z_]+|57|08) ?|terminated|timeout/i, "Check that the server is running, and the host and port"],
];

export function explainFailure(location: string, { code = "", message }: NodeJS.ErrnoException): StoreError {
  const cure = CURES.find(([pattern]) => pattern.test(`${code} ${message}`))?.[1];
  const text = `Cannot use the database ${location}: ${message || code}.${cure ? ` ${cure}.` : ""}`;
  return new StoreError(text, code.startsWith("23"));
}
