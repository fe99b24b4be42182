// Checks the ledger against a model: npm run simulate -- [--operations 1000000] [--seed N] [--db postgres://…]
// --folder says where the SQLite files go, and --plant NAME shows what a bug looks like.
import { randomInt } from "node:crypto";
import { tmpdir } from "node:os";
import { parseArgs } from "node:util";
import { isPostgresUrl, openStore } from "@throttle/store";
import type { Group } from "./counts.ts";
import { PLANTED_BUGS } from "./planted-bugs.ts";
import { EPISODE_OPERATIONS, simulate } from "./simulate.ts";

const { values: flags } = parseArgs({
  options: {
    operations: { type: "string", default: "1000000" },
    seed: { type: "string", default: String(randomInt(2 ** 32)) },
    db: { type: "string" },
    folder: { type: "string", default: tmpdir() },
    plant: { type: "string" },
  },
});

function refuse(problem: string): never {
  console.error(problem);
  process.exit(2);
}

if (!/^[1-9]\d*$/.test(flags.operations)) refuse("--operations must be a whole number from 1, as in 1000000.");
if (!/^\d+$/.test(flags.seed) || Number(flags.seed) >= 2 ** 32) refuse("--seed must be a whole number below 2^32.");
if (flags.db !== undefined && !isPostgresUrl(flags.db))
  refuse("--db must be a postgres:// URL. For SQLite, use --folder.");
const bugs = Object.keys(PLANTED_BUGS);
if (flags.plant !== undefined && !bugs.includes(flags.plant)) refuse(`--plant must be one of ${bugs.join(", ")}.`);

// Episodes use a database of their own on the server, and leave the one that was named alone.
const server = flags.db === undefined ? undefined : openStore(flags.db);
const scratch = `throttle_simulation_${randomInt(2 ** 47)}`;
const dropScratch = async (): Promise<unknown> => server?.query({ sql: `DROP DATABASE IF EXISTS ${scratch}` });

async function newDatabase(): Promise<string> {
  await dropScratch();
  await server?.query({ sql: `CREATE DATABASE ${scratch}` });
  return Object.assign(new URL(flags.db ?? ""), { pathname: scratch }).href;
}

console.log(`Seed ${flags.seed}, on ${server ? "PostgreSQL" : "SQLite"}`);
const startMs = performance.now();
const { counts, disagreement } = await simulate({
  seed: Number(flags.seed),
  operations: Number(flags.operations),
  folder: flags.folder,
  newDatabase: server && newDatabase,
  plant: PLANTED_BUGS[flags.plant ?? ""],
}).finally(() => dropScratch().finally(() => server?.close()));
const seconds = (performance.now() - startMs) / 1_000;

const number = (count: number): string => Math.round(count).toLocaleString("en-US");
const operations = counts.total("operations");
console.log(`SIMULATED ${number(operations)} operations: ${disagreement ? "a disagreement" : "no disagreement"}`);
for (const group of Object.keys(counts.groups) as Group[]) {
  console.log(`\n${group}`);
  for (const [name, count] of Object.entries(counts.groups[group]).sort(([, first], [, second]) => second - first))
    console.log(`${number(count).padStart(11)}  ${name}`);
}
console.error(`\nMEASURED ${seconds.toFixed(1)} s, ${number(operations / seconds)} operations a second`);
if (disagreement) {
  const { seed, problem, lastSteps } = disagreement;
  console.error(`\nThe last steps:\n${lastSteps.join("\n")}\n\n${problem}`);
  console.error(`To play that episode again, use --seed ${seed} --operations ${EPISODE_OPERATIONS}`);
  process.exitCode = 1;
}
