// Times the commands from start to exit: npm run bench:commands -- [--records 1000000]
import { mkdirSync, mkdtempSync, rmSync } from "node:fs";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { allowanceBudget, Ledger } from "@throttle/ledger";
import { nanos } from "@throttle/pricing";
import { markdownTable } from "markdown-table";
import { describeMachine, median } from "../support/machine.ts";
import { CACHE, runToEnd, THROTTLE } from "../support/processes.ts";

const RUNS = 21;
const CALLERS = 64;

const { values: flags } = parseArgs({ options: { records: { type: "string", default: "1000000" } } });

/** Fills a ledger through the library, and gives the holds and settlements that it made durable each second. */
async function fill(path: string, records: number): Promise<number> {
  const ledger = await Ledger.open(path);
  const budget = allowanceBudget({ amount: nanos(10n ** 17n), recur: "daily" }, "proxy");
  await ledger.budgets.apply([budget]);
  const call = { protocol: "openai-chat", model: "bench-model", streamed: true, controls: [] };
  const usage = { inputUncached: 200, cacheRead: 0, cacheWrite5m: 0, cacheWrite1h: 0, output: 150, reasoning: 0 };
  let started = 0;
  const caller = async (): Promise<void> => {
    while (started++ < records) {
      const { id } = await ledger.hold({ budget: budget.id, call, demand: { worstCase: nanos(9_000_000n) } });
      void ledger.end(id, { outcome: "completed", usage, cost: { state: "estimated", amount: nanos(2_850_000n) } });
    }
  };
  const startMs = performance.now();
  await Promise.all(Array.from({ length: CALLERS }, caller));
  await ledger.close();
  return records / ((performance.now() - startMs) / 1000);
}

mkdirSync(CACHE, { recursive: true });
const home = mkdtempSync(join(CACHE, "run-"));
try {
  const [small, large] = [join(home, "small.db"), join(home, "large.db")];
  const size = Number(flags.records).toLocaleString("en");
  await fill(small, 1_000);
  const pairsPerSecond = await fill(large, Number(flags.records));
  const commands: [string, string[]][] = [
    ["`node -e 0`", ["-e", "0"]],
    ["`throttle --help`", [THROTTLE, "--help"]],
    ["`throttle check --help`", [THROTTLE, "check", "--help"]],
    ["`throttle status`, 1,000 records", [THROTTLE, "status", "--db", small]],
    [`\`throttle status\`, ${size} records`, [THROTTLE, "status", "--db", large]],
    ["`throttle requests`, 1,000 records", [THROTTLE, "requests", "--db", small]],
    [`\`throttle requests\`, ${size} records`, [THROTTLE, "requests", "--db", large]],
    ["`throttle requests --limit 10000 --json`", [THROTTLE, "requests", "--db", large, "--limit", "10000", "--json"]],
    ["`throttle run -- true`", [THROTTLE, "run", "--db", small, "--budget", "1", "--", "true"]],
  ];
  // An empty environment, because settings such as NODE_EXTRA_CA_CERTS slow every start and would flatter the ratios.
  const env = { PATH: process.env.PATH, THROTTLE_HOME: home };
  const rounds = Array.from({ length: RUNS }, () =>
    commands.map(([, args]) => {
      const startMs = performance.now();
      runToEnd([process.execPath, ...args], { env });
      return performance.now() - startMs;
    }),
  );
  const timesMs = commands.map((_, index) => median(rounds.map((round) => round[index] ?? Number.NaN)));
  const [bareMs = Number.NaN] = timesMs;
  const rows = timesMs.map((ms, index) => [commands[index]?.[0], ms.toFixed(0), `${(ms / bareMs).toFixed(2)}x`]);
  console.log(markdownTable([["", "ms", "Over bare Node"], ...rows], { align: ["l", "r", "r"] }));
  console.log(
    `\nThe ledger library held and settled ${Math.round(pairsPerSecond).toLocaleString("en")} calls a second for ${CALLERS} callers.`,
  );
  console.log(`${describeMachine()}.`);
} finally {
  rmSync(home, { recursive: true });
}
