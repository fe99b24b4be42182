import type { Ledger } from "@throttle/ledger";
import { markdownTable } from "markdown-table";
import { median } from "../support/machine.ts";
import { runToEnd, THROTTLE } from "../support/processes.ts";
import type { Databases } from "./databases.ts";
import { CHAIN, drive, openChain, subjectOf } from "./subject.ts";

const FEW = 10_000;
const FILLING_CALLERS = 1_000;

interface Filled {
  database: string;
  ledger: Ledger;
  other: Ledger;
}

const OPERATIONS: [title: string, samples: number, run: (filled: Filled) => unknown][] = [
  ["A hold and its settlement", 500, ({ ledger }) => subjectOf(ledger, "hold").pair()],
  [
    "… from two ledgers in turn",
    250,
    ({ ledger, other }) => subjectOf(other, "hold").pair().then(subjectOf(ledger, "hold").pair),
  ],
  ["`ledger.status`", 500, ({ ledger }) => ledger.status(CHAIN[2])],
  ["`throttle status`", 15, ({ database }) => command("status", "--db", database)],
  ["`throttle requests --id`", 15, ({ database }) => command("requests", "--id", CHAIN[1], "--db", database)],
];

function command(...args: string[]): void {
  runToEnd([process.execPath, THROTTLE, ...args], { env: { THROTTLE_HOME: import.meta.dirname } });
}

/** Times each operation on a short ledger and a long one in turns. Both are filled through the library. */
export async function scale({ name, create }: Databases, many: number): Promise<string> {
  const sizes: Filled[] = [];
  for (const records of [many, FEW]) {
    const database = await create();
    const filler = subjectOf(await openChain(database), "hold");
    await drive([filler], FILLING_CALLERS, (started) => started < records);
    await filler.close();
    sizes.unshift({ database, ledger: await openChain(database), other: await openChain(database) });
  }
  const rows: string[][] = [];
  for (const [title, samples, run] of OPERATIONS) {
    const timesMs = sizes.map((): number[] => []);
    for (let sample = 0; sample < samples; sample++) {
      for (const [index, filled] of sizes.entries()) {
        const startMs = performance.now();
        await run(filled);
        timesMs[index]?.push(performance.now() - startMs);
      }
    }
    const [fewMs = 0, manyMs = 0] = timesMs.map(median);
    rows.push([title, fewMs.toPrecision(3), manyMs.toPrecision(3), `${(manyMs / fewMs).toFixed(2)}x`]);
  }
  await Promise.all(sizes.flatMap(({ ledger, other }) => [ledger.close(), other.close()]));
  const headings = [`${name}, ms`, ...[FEW, many].map((records) => `${records.toLocaleString("en")} records`), "Ratio"];
  return markdownTable([headings, ...rows], { align: ["l", "r", "r", "r"] });
}
