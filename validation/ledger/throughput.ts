import { markdownTable } from "markdown-table";
import { median } from "../support/machine.ts";
import type { Databases } from "./databases.ts";
import { plainPostgres, plainSqlite } from "./plain.ts";
import { drive, openChain, type Subject, subjectOf } from "./subject.ts";

const CALLERS = 64;
const ROUNDS = 5;
const ROUND_MS = 2_000;
const SHARERS = 4;

/** Pairs a second, in rounds that the subjects take turns in. The first round is dropped. */
export async function throughput({ name, create }: Databases): Promise<string> {
  const shared = await create();
  const sharers: Subject[] = [];
  for (let count = 0; count < SHARERS; count++) sharers.push(subjectOf(await openChain(shared), "hold"));
  const rows: [string, Subject[]][] = [
    ["`hold` and `end`", [subjectOf(await openChain(await create()), "hold")]],
    ["`govern`", [subjectOf(await openChain(await create()), "govern")]],
    [`${SHARERS} ledgers on one database`, sharers],
  ];
  const ours = rows.length;
  if (name === "SQLite") rows.push(["A plain transaction for each", [plainSqlite(await create())]]);
  for (const connections of name === "SQLite" ? [] : [1, 2, 8]) {
    rows.push([
      `A plain transaction for each, pool of ${connections}`,
      [await plainPostgres(await create(), connections)],
    ]);
  }
  const rounds: number[][] = [];
  for (let round = 0; round <= ROUNDS; round++) {
    const rates: number[] = [];
    for (const [, subjects] of rows) {
      const startMs = performance.now();
      const pairs = await drive(subjects, CALLERS, () => performance.now() - startMs < ROUND_MS);
      rates.push(pairs / ((performance.now() - startMs) / 1000));
    }
    if (round > 0) rounds.push(rates);
  }
  await Promise.all(rows.flatMap(([, subjects]) => subjects.map((subject) => subject.close())));
  const cells = rows.map(([title], index) => {
    const ratios = rounds.map((rates) => (rates[index] ?? 0) / Math.max(...rates.slice(ours)));
    const range = `${Math.min(...ratios).toFixed(1)} to ${Math.max(...ratios).toFixed(1)}`;
    const rate = Math.round(median(rounds.map((rates) => rates[index] ?? 0))).toLocaleString("en");
    return [title, rate, index < ours ? `${median(ratios).toFixed(1)}x (${range})` : ""];
  });
  return markdownTable([[name, "Pairs a second", "Over the best plain"], ...cells], { align: ["l", "r", "r"] });
}
