// How often diagnose names the fault that a simulated server was built with: npm run simulate:diagnose -- [--servers 200]
import { parseArgs } from "node:util";
import { markdownTable } from "markdown-table";
import { BUILDS, type BuildName } from "./built-servers.ts";
import { type Score, sweep } from "./sweep.ts";

const { values: flags } = parseArgs({
  options: { servers: { type: "string", default: "200" }, "first-seed": { type: "string", default: "100000" } },
});
const seeds = Array.from({ length: Number(flags.servers) }, (_, index) => Number(flags["first-seed"]) + index);
const cell = ({ right, partly, unnamed, wrong }: Score): string => [right, partly, unnamed, wrong.length].join(" / ");

const rows = [["Server built with", "Should be", "With metrics", "Timings alone"]];
for (const name of Object.keys(BUILDS) as BuildName[]) {
  const scores = await sweep(name, seeds);
  rows.push([name, BUILDS[name].regime, cell(scores.metrics), cell(scores.timings)]);
  for (const [basis, { wrong }] of Object.entries(scores))
    if (wrong.length > 0) console.error(`${name}, by ${basis}, wrong at seed ${wrong.join("; ")}`);
}
console.log(`SIMULATED, ${seeds.length} servers a row: right / partly right / not named / wrong\n`);
console.log(markdownTable(rows));
