// Times `throttle plan` on workload files of two sizes: npm run bench:workloads
import { mkdirSync, mkdtempSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { markdownTable } from "markdown-table";
import { describeMachine, median } from "../support/machine.ts";
import { CACHE, runToEnd, THROTTLE } from "../support/processes.ts";
import { FILE_KINDS, writeRows } from "./files.ts";

const RUNS = 3;
const PLAN = ["plan", "--url", "http://127.0.0.1:8000", "--gpu-hourly-rate", "1"];

mkdirSync(CACHE, { recursive: true });
const home = mkdtempSync(join(CACHE, "run-"));
const [file, probe, used] = [join(home, "workload"), join(home, "probe.cjs"), join(home, "used.json")];

function costOfPlan(flags: readonly string[]): string[] {
  const runs = Array.from({ length: RUNS }, (): NodeJS.ResourceUsage => {
    runToEnd([process.execPath, "--require", probe, THROTTLE, ...PLAN, ...flags], { env: { THROTTLE_HOME: home } });
    return JSON.parse(readFileSync(used, "utf8"));
  });
  return [
    median(runs.map((run) => (run.userCPUTime + run.systemCPUTime) / 1e6)).toFixed(1),
    median(runs.map((run) => (run.maxRSS * 1024) / 1e6)).toFixed(0),
  ];
}

try {
  writeFileSync(
    probe,
    `process.on("exit", () => require("fs").writeFileSync(${JSON.stringify(used)}, JSON.stringify(process.resourceUsage())));`,
  );
  const table = [
    ["File", "Rows", "MB", "CPU seconds", "Peak MB"],
    ["None", "", "", ...costOfPlan([])],
  ];
  for (const kind of FILE_KINDS) {
    for (const rows of [kind.usualRows, 10 * kind.usualRows]) {
      await writeRows(file, kind, rows);
      const size = [rows.toLocaleString("en"), (statSync(file).size / 1e6).toFixed(0)];
      table.push([kind.name, ...size, ...costOfPlan([kind.flag, file])]);
      if (kind.name === "Azure" && rows > kind.usualRows)
        table.push([
          "Azure, `--window-seconds 300`",
          ...size,
          ...costOfPlan([kind.flag, file, "--window-seconds", "300"]),
        ]);
    }
  }
  console.log(markdownTable(table, { align: ["l", "r", "r", "r", "r"] }));
  console.log(`\n${describeMachine()}.`);
} finally {
  rmSync(home, { recursive: true });
}
