import { inspect, isDeepStrictEqual } from "node:util";
import type { Ledger } from "@throttle/ledger";
import { standingAt } from "./model/budget.ts";
import { CEILING } from "./model/verdict.ts";
import type { World } from "./world.ts";

const SUMS = [
  "startMs",
  "carry",
  "spent",
  "heldLive",
  "heldUnknown",
  "expectedLive",
  "expectedUnknown",
  "unknownCalls",
  "listValue",
  "unvaluedCalls",
] as const;

export function show(value: unknown): string {
  return typeof value === "string" ? value : inspect(value, { depth: 4, breakLength: Infinity, compact: true });
}

export function agree(what: string, ledger: unknown, model: unknown): void {
  if (!isDeepStrictEqual(ledger, model))
    throw new Error(`${what}: the ledger has ${show(ledger)}, the model ${show(model)}`);
}

/** Every budget's standing, at the time on the clock. */
export async function compareBalances({ model, nowMs, counts }: World, ledger: Ledger): Promise<void> {
  const [overview, status] = await Promise.all([ledger.overview(), ledger.status(CEILING)]);
  for (const budget of [...model.budgets, model.ceiling]) {
    const balance = [...overview, status?.balance].find((balance) => balance?.budget.id === budget.id);
    const standing = standingAt(budget, nowMs);
    agree(`amount of ${budget.id}`, balance?.amount, standing.terms.amount);
    for (const sum of SUMS) agree(`${sum} of ${budget.id}`, balance?.[sum], standing[sum]);
    counts.add("checks", "balances");
  }
}

/** Every request with all its lines, then the ledger's own audit, which also covers the periods that are over. */
export async function compareRecords({ model, counts }: World, ledger: Ledger): Promise<void> {
  const records = (await ledger.requests({ limit: model.calls.length + 1 })).reverse();
  agree("number of requests", records.length, model.calls.length);
  for (const [index, { outcome, cost, waived, billing, hold, estimate, lines }] of records.entries()) {
    const { id: _id, owner: _owner, ...call } = model.calls[index] ?? {};
    const refused = outcome === "refused";
    const recorded = {
      refusal: refused ? cost.reason : undefined,
      waived: refused ? undefined : waived,
      flatRate: billing === "subscription",
      hold,
      estimate,
      lines: lines.map(({ outcome, cost, listValue, unvalued }) => {
        if (cost.state === "unknown") return { outcome, floor: cost.floor, stillHeld: cost.stillHeld };
        return unvalued ? { outcome, floor: listValue, stillHeld: 0n } : { outcome, amount: listValue ?? cost.amount };
      }),
    };
    // Nothing stays held for a flat-rate call, whatever its ending asks for.
    if ("flatRate" in call && call.flatRate)
      call.lines = call.lines.map((line) => (line.amount === undefined ? { ...line, stillHeld: 0n } : line));
    agree(`record of call ${index}`, recorded, call);
  }
  agree("drift", (await ledger.reconcile({ dryRun: true })).drift, []);
  counts.add("checks", "records", records.length);
  counts.add("checks", "audits");
}
