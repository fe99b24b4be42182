import { moveClock } from "./clock-step.ts";
import { caughtUp, commit, retry } from "./commit-step.ts";
import { compareBalances, compareRecords } from "./compare.ts";
import type { Fault } from "./faulty-store.ts";
import { termsOf } from "./model/budget.ts";
import { apply, reconcile, resolve, setCeiling } from "./operator-steps.ts";
import { definitionOf } from "./translate.ts";
import type { Process, World } from "./world.ts";

const STEPS = {
  commit: 55,
  failure: 6,
  crash: 2,
  restart: 2,
  clock: 24,
  apply: 9,
  ceiling: 4,
  resolve: 8,
  reconcile: 3,
};

/** Plays steps on an empty database until the run has had `untilOperations`, and checks the balances after each. */
export async function playEpisode(world: World, untilOperations: number): Promise<void> {
  const { random, model, counts, processes } = world;
  for (let left = 2 + random.below(2); left > 0; left--) processes.push(await world.start());
  let process = random.pick(processes);
  world.note("at", new Date(world.nowMs));
  const definitions = model.budgets.map((budget) => definitionOf(budget, termsOf(budget, 0)));
  for (const { id, parent, terms } of definitions) world.note("define", { id, parent, ...terms });
  await process.ledger.budgets.apply(definitions);

  // A ledger commits from memory only after it has written alone for a while.
  const switchPercent = random.pick([5, 15, 50]);
  while (counts.total("operations") < untilOperations) {
    if (random.percent(switchPercent)) process = random.pick(processes);
    process = await step(world, process);
    await compareBalances(world, process.ledger);
  }
  for (const each of processes) await retry(world, each);
  await compareBalances(world, process.ledger);
  await compareRecords(world, process.ledger);
}

/** Gives the process, or the one that took its place. */
async function step(world: World, process: Process): Promise<Process> {
  const { random } = world;
  const kind = random.weighted(STEPS);
  world.note(`process ${process.number}: ${kind}`);
  const steps: Record<typeof kind, () => unknown> = {
    commit: () => commit(world, process, undefined),
    failure: () => commit(world, process, random.pick<Fault>(["failed write", "lost acknowledgement"])),
    crash: () => commit(world, process, random.pick<Fault>(["crash before commit", "crash after commit"])),
    restart: () => process.ledger.close().then(() => caughtUp(world, process)),
    clock: () => moveClock(world),
    apply: () => apply(world, process),
    ceiling: () => setCeiling(world, process),
    resolve: () => resolve(world, process),
    reconcile: () => reconcile(world, process),
  };
  await steps[kind]();
  if (kind !== "crash" && kind !== "restart") return process;
  world.operation(kind === "crash" ? "restart after a crash" : "clean restart");
  const successor = await world.start();
  world.processes[world.processes.indexOf(process)] = successor;
  return successor;
}
