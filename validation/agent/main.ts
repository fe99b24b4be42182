// How much of a $5 run a coding agent can use: npm run simulate:agent -- [--seeds 3]
import { parseArgs } from "node:util";
import { markdownTable } from "markdown-table";
import { MODELS } from "./models.ts";
import { type AgentRun, BUDGET_NANOS, runAgent } from "./run-agent.ts";

const { values } = parseArgs({ options: { seeds: { type: "string", default: "3" } } });
const rows = [["Protocol", "Provider counts tokens", "Calls", "Cancelled", "Billed, of $5", "Ledger less bill"]];
for (const model of MODELS) {
  for (const counts of model.wire.count ? [true, false] : [false]) {
    const runs: AgentRun[] = [];
    for (let seed = 1; seed <= Number(values.seeds); seed++) runs.push(await runAgent(model, counts, seed));
    const range = (read: (run: AgentRun) => number, show: (value: number) => string = String): string =>
      [...new Set([Math.min(...runs.map(read)), Math.max(...runs.map(read))].map(show))].join(" to ");
    rows.push([
      model.wire.name,
      counts ? "yes" : "no",
      range(({ calls }) => calls),
      range(({ cancelled }) => cancelled),
      range(
        ({ billed }) => billed,
        (billed) => `${((billed / BUDGET_NANOS) * 100).toFixed(1)}%`,
      ),
      range(
        ({ spent, held, billed }) => spent + held - billed,
        (nanos) => `$${nanos / 1e9}`,
      ),
    ]);
  }
}
console.log(markdownTable(rows));
