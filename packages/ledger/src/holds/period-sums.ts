import type { Statement, Table, Value } from "@throttle/store";
import type { Balance } from "../budgets/balance.ts";

const SUMS = ["spent", "heldLive", "heldUnknown"] as const;
const COUNTS = ["calls", "unknownCalls", "refusedCalls"] as const;

export type Change = Partial<Record<(typeof SUMS)[number], bigint> & Record<(typeof COUNTS)[number], number>>;

interface Tracked {
  id: string;
  startMs: number;
  change: Required<Change>;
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
  readonly #chains = new Map<string, Tracked[]>();

  constructor(private readonly balances: ReadonlyMap<string, Balance>) {}

  add(periods: string, change: Change): void {
    const { spent = 0n, heldLive = 0n, heldUnknown = 0n, calls = 0, unknownCalls = 0, refusedCalls = 0 } = change;
    for (const { change: total, balance } of this.#chain(periods)) {
      for (const sums of (balance ? [total, balance] : [total]) as Required<Change>[]) {
        sums.spent += spent;
        sums.heldLive += heldLive;
        sums.heldUnknown += heldUnknown;
        sums.calls += calls;
        sums.unknownCalls += unknownCalls;
        sums.refusedCalls += refusedCalls;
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

  #chain(periods: string): Tracked[] {
    const chain =
      this.#chains.get(periods) ?? periods.split(" ").map((key) => this.#periods.get(key) ?? this.#track(key));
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
