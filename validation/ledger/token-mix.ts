// Times `throttle breakeven --from-ledger` from start to exit: npm run bench:breakeven -- [--records 1000000]
import { parseArgs } from "node:util";
import { markdownTable } from "markdown-table";
import { describeMachine, median } from "../support/machine.ts";
import { runToEnd, THROTTLE } from "../support/processes.ts";
import { sqliteFiles } from "./databases.ts";
import { CHAIN, drive, openChain, subjectOf } from "./subject.ts";

const RUNS = 5;
const BREAKEVEN = [
  process.execPath,
  THROTTLE,
  "breakeven",
  "gpt-5.4",
  "--own-per-million",
  "1",
  "--gpu-hourly-rate",
  "1",
];

const { values: flags } = parseArgs({ options: { records: { type: "string", default: "1000000" } } });
const databases = await sqliteFiles();
try {
  const database = await databases.create();
  const filler = subjectOf(await openChain(database), "hold");
  await drive([filler], 1_000, (started) => started < Number(flags.records));
  await filler.close();
  const rows = [[], ["--from-ledger"], ["--ledger-budget", CHAIN[0]]].map((mix) => {
    const timesMs = Array.from({ length: RUNS }, () => {
      const startMs = performance.now();
      runToEnd([...BREAKEVEN, ...mix, "--db", database], { env: { THROTTLE_HOME: import.meta.dirname } });
      return performance.now() - startMs;
    });
    return [mix[0] ?? "No ledger mix", median(timesMs).toFixed(0)];
  });
  console.log(markdownTable([[`${Number(flags.records).toLocaleString("en")} records`, "ms"], ...rows]));
  console.log(`\n${describeMachine()}.`);
} finally {
  await databases.remove();
}
