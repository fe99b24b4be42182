import { postgresFolder, startPostgres } from "../validation/support/postgres.ts";

/** Gives the tests a PostgreSQL server, if one can be started. Without one, those that need it skip. */
export default async function setup(): Promise<(() => Promise<void>) | undefined> {
  if (process.env.THROTTLE_TEST_POSTGRES || postgresFolder() === undefined) return undefined;
  const server = await startPostgres();
  process.env.THROTTLE_TEST_POSTGRES = server.url;
  return server.remove;
}
