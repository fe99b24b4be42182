// Times the commands from start to exit: npm run bench:commands -- [--records 1000000]
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { markdownTable } from "markdown-table";
import { drive, openChain, subjectOf } from "../ledger/subject.ts";
import { describeMachine, median } from "../support/machine.ts";
import { CACHE, runToEnd, THROTTLE } from "../support/processes.ts";
import { type Timed, timeInTurns } from "./in-turns.ts";

const RUNS = 21;
const FEW_RUNS = 3;

const { values: flags } = parseArgs({ options: { records: { type: "string", default: "1000000" } } });

async function fill(path: string, records: number): Promise<void> {
  const filler = subjectOf(await openChain(path), "hold", { run: "nightly" });
  await drive([filler], 1_000, (started) => started < records);
  await filler.close();
}

/** A bill with a row for each call, on the day that the ledger was filled. */
function writeBill(path: string, rows: number): void {
  writeFileSync(
    path,
    `date,model,cost\n${`${new Date().toISOString().slice(0, 10)},bench-model,0.00285\n`.repeat(rows)}`,
  );
}

mkdirSync(CACHE, { recursive: true });
const home = mkdtempSync(join(CACHE, "run-"));
try {
  const small = join(home, "small.db");
  await fill(small, 1_000);
  const commands: Timed[] = [
    ["`node -e 0`", ["-e", "0"]],
    ["`throttle --help`", [THROTTLE, "--help"]],
    ["`throttle check --help`", [THROTTLE, "check", "--help"]],
    ["`throttle status`", [THROTTLE, "status", "--db", small]],
    ["`throttle requests`", [THROTTLE, "requests", "--db", small]],
    [
      "`throttle config diff`",
      [THROTTLE, "config", "diff", "--db", small, "--config-file", join(home, "starter.yaml")],
    ],
    ["`throttle ceiling clear`", [THROTTLE, "ceiling", "clear", "--db", small]],
    ["`throttle prices show gpt-5.4`", [THROTTLE, "prices", "show", "gpt-5.4", "--db", small]],
    ["`throttle prices list --json`", [THROTTLE, "prices", "list", "--json", "--db", small]],
    ["`throttle run -- true`", [THROTTLE, "run", "--db", small, "--budget", "1", "--", "true"]],
  ];
  runToEnd([process.execPath, THROTTLE, "init", "--config-file", join(home, "starter.yaml")]);
  for (const records of [Number(flags.records) / 10, Number(flags.records)]) {
    const [database, bill, size] = [
      join(home, `${records}.db`),
      join(home, `${records}.csv`),
      records.toLocaleString("en"),
    ];
    await fill(database, records);
    writeBill(bill, records);
    const on = (...args: string[]): string[] => [THROTTLE, ...args, "--db", database];
    commands.push(
      [
        `\`throttle requests --json\` for a hundredth of ${size} records`,
        on("requests", "--limit", `${records / 100}`, "--json"),
        FEW_RUNS,
      ],
      [`\`throttle receipt\`, ${size} attempts`, on("receipt", "nightly"), FEW_RUNS],
      [`\`throttle reconcile\`, ${size} records`, on("reconcile"), FEW_RUNS],
      [`\`throttle reconcile --bill\`, ${size} rows and records`, on("reconcile", "--bill", bill), FEW_RUNS],
    );
  }
  const timesMs = timeInTurns(commands, RUNS, home).map(median);
  const [bareMs = Number.NaN] = timesMs;
  const rows = timesMs.map((ms, index) => [commands[index]?.[0], ms.toFixed(0), `${(ms / bareMs).toFixed(2)}x`]);
  console.log(markdownTable([["", "ms", "Over bare Node"], ...rows], { align: ["l", "r", "r"] }));
  console.log(`\n${describeMachine()}.`);
} finally {
  rmSync(home, { recursive: true });
}
