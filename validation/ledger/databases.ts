import { mkdirSync, mkdtempSync, rmSync } from "node:fs";
import { join } from "node:path";
import { openStore } from "@throttle/store";
import { startPostgres } from "../support/postgres.ts";
import { CACHE } from "../support/processes.ts";

/** Empty databases of one kind, on a real disk. The system's temporary folder may be in memory, where a sync is free. */
export interface Databases {
  name: "SQLite" | "PostgreSQL";
  create(): Promise<string>;
  remove(): Promise<void>;
}

export async function sqliteFiles(): Promise<Databases> {
  mkdirSync(CACHE, { recursive: true });
  const folder = mkdtempSync(join(CACHE, "run-"));
  let count = 0;
  return {
    name: "SQLite",
    create: async () => join(folder, `${count++}.db`),
    remove: async () => rmSync(folder, { recursive: true }),
  };
}

export async function postgresDatabases(): Promise<Databases> {
  const server = await startPostgres("/var/tmp");
  const admin = openStore(server.url);
  let count = 0;
  return {
    name: "PostgreSQL",
    async create() {
      const name = `bench_${count++}`;
      await admin.query({ sql: `CREATE DATABASE ${name}` });
      return new URL(name, server.url).href;
    },
    async remove() {
      await admin.close();
      await server.remove();
    },
  };
}
