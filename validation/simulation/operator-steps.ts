import type { Resolution as LedgerResolution } from "@throttle/ledger";
import type { Nanos } from "@throttle/pricing";
import { retry } from "./commit-step.ts";
import { agree } from "./compare.ts";
import { DOLLAR, drawCeiling, drawTerms } from "./draw-budgets.ts";
import { lands } from "./faulty-store.ts";
import { periodAt } from "./model/budget.ts";
import { type Call, isUnknown, type Resolution, resolved } from "./model/call.ts";
import { definitionOf } from "./translate.ts";
import type { Process, World } from "./world.ts";

export async function apply(world: World, process: Process): Promise<void> {
  const { random, model, nowMs, furthestMs } = world;
  const budget = random.pick(model.budgets);
  // The design does not say which later periods take terms that were given while the clock was behind.
  if (nowMs < budget.firstMs ? !budget.once : periodAt(budget, nowMs) < periodAt(budget, furthestMs)) return;
  // Half the time it is the stored definition again, as when someone repeats an apply with --now.
  const pending = budget.history.at(-1);
  const again = pending !== undefined && pending.fromPeriod > periodAt(budget, nowMs) && random.percent(50);
  const terms = again ? pending.terms : drawTerms(random, budget);
  const now = again || random.percent(40);
  world.operation(now ? "apply now" : "apply", budget.id, terms);
  const write = (): Promise<unknown> => process.ledger.budgets.apply([definitionOf(budget, terms)], { now });
  if (await attempt(world, process, write)) model.apply(budget, terms, now, nowMs);
}

export async function setCeiling(world: World, process: Process): Promise<void> {
  const { random, model, nowMs } = world;
  const terms = drawCeiling(random);
  world.operation("ceiling", terms.amount);
  const write = (): Promise<void> => process.ledger.budgets.setCeiling(terms.amount as Nanos | undefined);
  if (await attempt(world, process, write)) model.apply(model.ceiling, terms, true, nowMs);
}

/** Resolves an unknown call or corrects a known one, at times from a record that is out of date. */
export async function resolve(world: World, process: Process): Promise<void> {
  const { random, model } = world;
  await retry(world, process);
  if (random.percent(75)) {
    const ended = model.calls.filter(random.percent(60) ? isUnknown : ({ lines }) => lines.length > 0);
    const ids = ended.length > 0 ? [random.pick(ended).id] : [];
    [world.lastRead] = await process.ledger.requests({ ids, limit: 1 });
  }
  const record = world.lastRead;
  if (record === undefined) return;
  const call = model.calls.find(({ id }) => id === record.id) as Call;
  const resolution = random.pick<Resolution>([
    { as: "cost", amount: random.upTo(DOLLAR) },
    { as: "not-run" },
    { as: "hold" },
  ]);
  const last = call.lines.length === record.lines.length ? call.lines.at(-1) : undefined;
  const line = last && resolved(last, resolution, call.flatRate);
  const kind = line === undefined ? "skipped resolution" : isUnknown(call) ? "resolution" : "correction";
  world.operation(kind, `of call ${model.calls.indexOf(call)}`, resolution);
  const write = (): Promise<unknown> => process.ledger.resolve([record], resolution as LedgerResolution);
  if (line === undefined) await write();
  else if (await attempt(world, process, write)) call.lines.push(line);
}

export async function reconcile(world: World, process: Process): Promise<void> {
  world.operation("reconcile");
  await retry(world, process);
  agree("drift", (await process.ledger.reconcile()).drift, []);
  world.recovered(process.number);
}

/** Runs one transaction, at times with a fault, which its caller must hear of. True if it should have landed. */
async function attempt(world: World, { store }: Process, write: () => Promise<unknown>): Promise<boolean> {
  const fault = world.random.percent(15) ? world.random.pick(["failed write", "lost acknowledgement"]) : undefined;
  store.fault = fault;
  if (fault) world.note(`  with a ${fault}`);
  const failure = await write().then(
    () => undefined,
    ({ message }: Error) => message,
  );
  agree("failure", failure, fault && `injected ${fault}`);
  return lands(fault);
}
