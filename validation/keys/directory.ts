// What 100,000 keys cost to make, list and recognise. Run it with `npm run bench:keys`.
import { randomBytes } from "node:crypto";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { crc32 } from "node:zlib";
import {
  createKeys,
  Directory,
  KEY_PREFIX,
  OPERATIONS,
  OPERATOR,
  type Operation,
  openAccess,
  perform,
} from "@throttle/access";
import { Ledger } from "@throttle/ledger";
import { nanos } from "@throttle/pricing";
import { openStore, type Query, type Store } from "@throttle/store";
import { markdownTable } from "markdown-table";
import { describeMachine } from "../support/machine.ts";
import { startPostgres } from "../support/postgres.ts";

const KEYS = 100_000;
const BATCH = 1_000;
const PEOPLE = 10_000;
const team = "default";

async function timed(work: () => unknown): Promise<number> {
  const startedMs = performance.now();
  await work();
  return performance.now() - startedMs;
}

const ms = (value: number): string => `${Math.round(value).toLocaleString("en-US")} ms`;

function unknownKey(): string {
  const body = KEY_PREFIX + randomBytes(32).toString("hex");
  return body + crc32(body).toString(16).padStart(8, "0");
}

function heapMebibytes(): number {
  globalThis.gc?.();
  return process.memoryUsage().heapUsed / 2 ** 20;
}

async function measure(database: string): Promise<Record<string, string>> {
  const store = openStore(database);
  const ledger = await Ledger.open(store);
  const services = await openAccess(store, ledger);
  const run = (name: string, input: object): Promise<unknown> =>
    perform(OPERATIONS.find((one) => one.name === name) as Operation, services, OPERATOR, input);
  const figures: Record<string, string> = {};
  const made: { key: string; id: string }[] = [];
  const budget = { kind: "amount", amount: nanos(5_000_000_000n), recur: "daily" } as const;
  const makingMs = await timed(async () => {
    for (let at = 0; at < KEYS; at += BATCH) {
      const specs = Array.from({ length: BATCH }, (_, index) => ({ person: `p${(at + index) % PEOPLE}`, budget }));
      for (const { key, id } of await createKeys(services, OPERATOR, team, specs)) made.push({ key, id });
    }
  });
  figures["Making 1,000 keys with budgets, mean"] = ms((makingMs * BATCH) / KEYS);
  await run("key.list", { limit: 1 });
  figures["Listing a page from the middle"] = ms(await timed(() => run("key.list", { team, after: String(KEYS / 2) })));
  figures["A new default budget for 10,000 people"] = ms(
    await timed(() => run("team.set", { team, personBudget: "5" })),
  );

  let queries = 0;
  const query = (asked: Query): Promise<unknown[]> => {
    queries++;
    return store.query(asked);
  };
  const before = heapMebibytes();
  const directory = new Directory({ location: store.location, query } as Store);
  const burst = async (keys: string[]): Promise<string> => {
    queries = 0;
    const tookMs = await timed(() => Promise.all(keys.map((key) => directory.identify(key))));
    return `${ms(tookMs)}, ${queries} queries`;
  };
  figures["First use of all 100,000 at once"] = await burst(made.map(({ key }) => key));
  figures["Memory for them"] = `${Math.round(heapMebibytes() - before)} MiB`;
  figures["100,000 unknown keys at once"] = await burst(Array.from({ length: KEYS }, unknownKey));
  const startedCpu = process.cpuUsage();
  for (let call = 0; call < KEYS * 5; call++) {
    const found = directory.identify(made[(call * 7_919) % KEYS]?.key ?? "");
    if (found instanceof Promise) await found;
  }
  const { user, system } = process.cpuUsage(startedCpu);
  figures["Recognising a key, CPU"] = `${((user + system) / (KEYS * 5)).toFixed(1)} µs`;
  let slowestMs = 0;
  for (const { key, id } of made.slice(0, 10)) {
    await run("key.revoke", { id });
    const tookMs = await timed(async () => {
      while ((await directory.identify(key)).kind === "known") await sleep(2);
    });
    slowestMs = Math.max(slowestMs, tookMs);
  }
  figures["Until a key in use is refused, worst of 10"] = ms(slowestMs);
  await ledger.close();
  return figures;
}

const folder = mkdtempSync(join(tmpdir(), "throttle-keys-"));
console.log(describeMachine());
const postgres = await startPostgres();
try {
  const [onSqlite, onPostgres] = [await measure(join(folder, "ledger.db")), await measure(postgres.url)];
  const rows = Object.entries(onSqlite).map(([name, figure]) => [name, figure, onPostgres[name] ?? ""]);
  console.log(markdownTable([["MEASURED", "SQLite", "PostgreSQL"], ...rows]));
} finally {
  await postgres.remove();
  rmSync(folder, { recursive: true, force: true });
}
