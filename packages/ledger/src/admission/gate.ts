import type { Balance } from "../budgets/balance.ts";
import { CEILING, UNBUDGETED } from "../budgets/budget.ts";
import { isRunning } from "../budgets/period.ts";
import { chainOf, type Timelines } from "../budgets/timeline.ts";
import type { Counted } from "../records/dimensions.ts";
import type { Billing, Posture } from "../records/record.ts";
import type { Admitted, HoldRequest, Refusal, Scope } from "./admission.ts";
import { judge, shortage } from "./judge.ts";
import { retryTime } from "./retry-time.ts";

export const NOWHERE: Counted = { balances: [], key: "" };

/** How long a call may still wait: for calls in flight to settle, and for time to pass. */
export interface Patience {
  settleUntilMs: number;
  paceUntilMs: number;
}

export interface Ruling {
  verdict: Admitted | Refusal | { kind: "wait" };
  counted: Counted;
  waived: string | undefined;
}

interface Chain {
  ids: string[];
  counted: Counted;
  /** Those of the counted that have an amount. */
  limits: Balance[];
}

const MAX_WAITING = 1_024;

/** Rules on calls in their order of arrival, at one moment. */
export class Gate {
  readonly #chains = new Map<Billing, Map<string, Chain>>();
  /** Budgets that an earlier call is waiting for. */
  readonly #queuedFor = new Set<string>();
  #waiting = 0;

  constructor(
    private readonly timelines: Timelines,
    private readonly nowMs: number,
  ) {}

  rule({ budget, scope, call, demand, signal }: HoldRequest, posture: Posture, patience: Patience): Ruling {
    const { nowMs } = this;
    const chain = this.#chain(budget, call.billing ?? "metered");
    const { ids, counted } = chain;
    // A call that named somebody else's budget must leave no mark on it.
    if (ids.length === 0 || (scope !== undefined && scope.id !== UNBUDGETED && !ids.includes(scope.id))) {
      return { verdict: { kind: "unknown-budget" }, counted: NOWHERE, waived: undefined };
    }
    if (signal?.aborted) return { verdict: { kind: "caller-left" }, counted, waived: undefined };
    let limits = withOwnAmounts(chain.limits, scope);
    let waived: string | undefined;
    if (posture === "monitor") {
      const { kind } = judge(demand, limits, nowMs, false);
      waived = kind === "admitted" || kind === "blocked" ? undefined : kind;
      // The ceiling is an emergency stop, and no posture turns it off.
      limits = limits.filter(({ budget }) => budget.id === CEILING);
    }
    const queueHasRoom = this.#waiting < MAX_WAITING;
    const canWait = queueHasRoom && nowMs < patience.settleUntilMs;
    const judged = judge(call.billing === "subscription" ? undefined : demand, limits, nowMs, canWait);
    if (judged.kind === "admitted") {
      // First in, first out: a small call must not keep taking the room that an earlier, larger one is waiting for.
      const behind =
        canWait && this.#waiting > 0 && judged.hold > 0n && limits.some(({ budget }) => this.#queuedFor.has(budget.id));
      return { verdict: behind ? this.#wait(undefined) : judged, counted, waived };
    }
    if (judged.kind === "blocked") {
      return {
        verdict: canWait ? this.#wait(judged.balance) : shortage("budget-busy", judged.balance),
        counted,
        waived,
      };
    }
    if ("balance" in judged) {
      judged.retryAtMs = retryTime(demand, limits, this.timelines, nowMs);
      if (queueHasRoom && (judged.retryAtMs ?? Infinity) <= patience.paceUntilMs)
        return { verdict: this.#wait(judged.balance), counted, waived };
    }
    return { verdict: judged, counted, waived: undefined };
  }

  #wait(balance: Balance | undefined): { kind: "wait" } {
    this.#waiting++;
    if (balance) this.#queuedFor.add(balance.budget.id);
    return { kind: "wait" };
  }

  #chain(budget: string, billing: Billing): Chain {
    const chains = this.#chains.get(billing) ?? new Map<string, Chain>();
    const known = chains.get(budget);
    if (known) return known;
    const own = budget === CEILING ? [] : chainOf(budget, this.timelines);
    const all = [...own, ...chainOf(CEILING, this.timelines)]
      .map((timeline) => timeline.at(this.nowMs))
      .filter(({ terms }) => billing === "metered" || terms.counts === "all");
    const balances = all.filter((balance) => isRunning(balance, this.nowMs));
    const chain = {
      ids: own.map((timeline) => timeline.budget.id),
      counted: { balances, key: balances.map(({ budget, startMs }) => `${budget.id}@${startMs}`).join() },
      limits: billing === "subscription" ? [] : all.filter(({ amount }) => amount !== undefined),
    };
    this.#chains.set(billing, chains.set(budget, chain));
    return chain;
  }
}

function withOwnAmounts(limits: Balance[], scope: Scope | undefined): Balance[] {
  const amounts = scope?.amounts;
  if (amounts === undefined) return limits;
  return limits.map((balance) => {
    const amount = amounts.get(balance.budget.id) ?? balance.amount;
    return amount === balance.amount ? balance : { ...balance, amount };
  });
}
