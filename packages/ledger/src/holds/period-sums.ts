import type { Statement, Table, Value } from "@throttle/store";
import type { Balance } from "../budgets/balance.ts";
import type { Cost } from "../records/record.ts";
import type { Standing } from "./decide-batch.ts";

const SUMS = ["spent", "heldLive", "heldUnknown"] as const;
const COUNTS = ["calls", "unknownCalls", "refusedCalls"] as const;

type Sums = Record<(typeof SUMS)[number], bigint> & Record<(typeof COUNTS)[number], number>;

interface Tracked {
  id: string;
  startMs: number;
  change: Sums;
  balance: Balance | undefined;
}

const ADDED = ["spent", "held_live", "held_unknown", "calls", "unknown_calls", "refused_calls"];
const PERIODS: Table = {
  name: "periods",
  columns: {
    budget_id: "text",
    ...Object.fromEntries(["start_ms", "end_ms", "amount", "last_used_ms", ...ADDED].map((name) => [name, "integer"])),
  },
  onConflict: `(budget_id, start_ms) DO UPDATE SET last_used_ms = excluded.last_used_ms,
    ${ADDED.map((name) => `${name} = periods.${name} + excluded.${name}`)}`,
};

/** Names the periods that a request counts in, as `team@1798761600000 company@1798761600000`. */
export function periodsText(chain: readonly Balance[]): string {
  return chain.map(({ budget, startMs }) => `${budget.id}@${startMs}`).join(" ");
}

/** Gathers a batch's changes to the periods' sums, and keeps the balances that it decides on in step with them. */
export class PeriodSums {
  readonly #periods = new Map<string, Tracked>();
  readonly #chains = new Map<string, Sums[]>();

  constructor(private readonly balances: ReadonlyMap<string, Balance>) {}

  hold(periods: string, amount: bigint): void {
    for (const sums of this.#chain(periods)) {
      sums.heldLive += amount;
      sums.calls++;
    }
  }

  refuse(periods: string): void {
    for (const sums of this.#chain(periods)) sums.refusedCalls++;
  }

  end({ periods, lines, held }: Standing, cost: Cost): void {
    for (const sums of this.#chain(periods)) {
      if (lines === 0) sums.heldLive -= held;
      else {
        sums.heldUnknown -= held;
        sums.unknownCalls--;
      }
      if (cost.state !== "unknown") sums.spent += cost.amount;
      else {
        sums.heldUnknown += cost.stillHeld;
        sums.unknownCalls++;
      }
    }
  }

  statement(nowMs: number): Statement {
    const values: Value[] = [];
    for (const { id, startMs, change, balance } of this.#periods.values()) {
      values.push(id, startMs, balance?.endMs ?? null, balance?.amount ?? null, nowMs);
      values.push(...SUMS.map((sum) => change[sum]), ...COUNTS.map((count) => change[count]));
    }
    return { into: PERIODS, values };
  }

  #chain(periods: string): Sums[] {
    const known = this.#chains.get(periods);
    if (known) return known;
    const tracked = periods.split(" ").map((key) => this.#periods.get(key) ?? this.#track(key));
    const chain = tracked.flatMap(({ change, balance }) => (balance ? [change, balance] : [change]));
    this.#chains.set(periods, chain);
    return chain;
  }

  #track(key: string): Tracked {
    const at = key.lastIndexOf("@");
    const id = key.slice(0, at);
    const startMs = Number(key.slice(at + 1));
    const current = this.balances.get(id);
    const change = { spent: 0n, heldLive: 0n, heldUnknown: 0n, calls: 0, unknownCalls: 0, refusedCalls: 0 };
    // A call that outlives its period settles into that period, not the one now running.
    const period = { id, startMs, change, balance: current?.startMs === startMs ? current : undefined };
    this.#periods.set(key, period);
    return period;
  }
}
