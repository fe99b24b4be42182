import type { Balance } from "../budgets/balance.ts";
import { CEILING, UNBUDGETED } from "../budgets/budget.ts";
import { isRunning } from "../budgets/period.ts";
import { chainOf, type Timelines } from "../budgets/timeline.ts";
import type { Counted } from "../records/dimensions.ts";
import type { Billing, Posture } from "../records/record.ts";
import type { Admitted, HoldRequest, Refusal, Scope } from "./admission.ts";
import { judge, shortage } from "./judge.ts";
import { retryTime } from "./retry-time.ts";
import { type Seats, seatOf } from "./seats.ts";

export const NOWHERE: Counted = { balances: [], key: "" };

/** How long a call may still wait: for calls in flight to settle, and for time to pass. */
export interface Patience {
  settleUntilMs: number;
  paceUntilMs: number;
  /** Set when the call finds its caller at the concurrency limit. */
  seatUntilMs: number | undefined;
}

/** `balance` is present when the call waits for calls in flight on that budget. */
export type Wait = { kind: "wait"; balance: Balance | undefined };

export interface Ruling {
  verdict: Admitted | Refusal | Wait;
  counted: Counted;
  waived: string | undefined;
}

interface Chain {
  also: readonly string[];
  /** The named budget and its ancestors. */
  ids: string[];
  /** One in `also` that does not exist. */
  missing: string | undefined;
  counted: Counted;
  /** Those of the counted that have an amount. */
  limits: Balance[];
}

/** For each budget that calls name, so that one budget's queue cannot fill another's. */
const MAX_WAITING = 1_024;

/** A caller's next call can arrive before the ending of their last is written, above all at another gateway. */
const ENDING_GRACE_MS = 1_000;

const NO_MORE: readonly string[] = [];

/** Rules on calls in their order of arrival, at one moment. */
export class Gate {
  readonly #chains = new Map<Billing, Map<string, Chain>>();
  /** Budgets that an earlier call is waiting for. */
  readonly #queuedFor = new Set<string>();
  readonly #waiting = new Map<string, number>();
  /** Calls that this gate has admitted, or has left waiting for a budget, by seat. */
  readonly #seated = new Map<string, number>();
  readonly #waitingForSeat = new Map<string, number>();

  constructor(
    private readonly timelines: Timelines,
    private readonly seats: Seats,
    private readonly nowMs: number,
  ) {}

  rule(request: HoldRequest, posture: Posture, patience: Patience): Ruling {
    const { budget, also, scope, call, signal, maxInFlight: limit = Infinity } = request;
    const chain = this.#chain(budget, also, call.billing ?? "metered");
    const { ids, counted } = chain;
    // A call that named somebody else's budget must leave no mark on it.
    const confined = scope !== undefined && (scope.id !== UNBUDGETED || call.caller !== undefined);
    if (ids.length === 0 || (confined && !ids.includes(scope.id))) {
      return { verdict: { kind: "unknown-budget" }, counted: NOWHERE, waived: undefined };
    }
    if (chain.missing !== undefined) {
      return { verdict: { kind: "unknown-budget", also: chain.missing }, counted: NOWHERE, waived: undefined };
    }
    if (signal?.aborted) return { verdict: { kind: "caller-left" }, counted, waived: undefined };
    const { caller } = call;
    if (caller === undefined) return this.#ruleOnMoney(request, chain, posture, patience);

    const seat = seatOf(caller);
    const seated = this.#seated.get(seat) ?? 0;
    const crowded = seated + this.seats.taken(seat) >= limit;
    if (crowded && posture !== "monitor") {
      const verdict = this.#waitForSeat(seat, seated < limit, patience) ?? { kind: "concurrency-limit", caller, limit };
      return { verdict, counted, waived: undefined };
    }
    patience.seatUntilMs = undefined;
    const ruling = this.#ruleOnMoney(request, chain, posture, patience);
    const { kind } = ruling.verdict;
    // A call that waits keeps a seat, so that one person cannot fill the team's queue.
    if (kind === "admitted" || kind === "wait") this.#seated.set(seat, seated + 1);
    if (crowded) ruling.waived = "concurrency-limit";
    return ruling;
  }

  #waitForSeat(seat: string, couldFit: boolean, patience: Patience): Wait | undefined {
    const waiting = this.#waitingForSeat.get(seat) ?? 0;
    patience.seatUntilMs ??= this.nowMs + ENDING_GRACE_MS;
    const inTime = this.nowMs < Math.min(patience.seatUntilMs, patience.settleUntilMs);
    if (!couldFit || !inTime || waiting >= MAX_WAITING || !this.seats.mayBeOver(seat)) return undefined;
    this.#waitingForSeat.set(seat, waiting + 1);
    return { kind: "wait", balance: undefined };
  }

  #ruleOnMoney(
    { budget, scope, call, demand }: HoldRequest,
    chain: Chain,
    posture: Posture,
    patience: Patience,
  ): Ruling {
    const { nowMs } = this;
    const { counted } = chain;
    let limits = withOwnAmounts(chain.limits, scope);
    let waived: string | undefined;
    if (posture === "monitor") {
      const { kind } = judge(demand, limits, nowMs, false);
      waived = kind === "admitted" || kind === "blocked" ? undefined : kind;
      // The ceiling is an emergency stop, and no posture turns it off.
      limits = limits.filter(({ budget }) => budget.id === CEILING);
    }
    const queueHasRoom = (this.#waiting.get(budget) ?? 0) < MAX_WAITING;
    const canWait = queueHasRoom && nowMs < patience.settleUntilMs;
    const judged = judge(call.billing === "subscription" ? undefined : demand, limits, nowMs, canWait);
    if (judged.kind === "admitted") {
      // First in, first out: a small call must not keep taking the room that an earlier, larger one is waiting for.
      const behind =
        canWait &&
        this.#queuedFor.size > 0 &&
        judged.hold > 0n &&
        limits.some(({ budget }) => this.#queuedFor.has(budget.id));
      return { verdict: behind ? this.#wait(budget, undefined) : judged, counted, waived };
    }
    if (judged.kind === "blocked") {
      return {
        verdict: canWait ? this.#wait(budget, judged.balance) : shortage("budget-busy", judged.balance),
        counted,
        waived,
      };
    }
    if ("balance" in judged) {
      judged.retryAtMs = retryTime(demand, limits, this.timelines, nowMs);
      if (queueHasRoom && (judged.retryAtMs ?? Infinity) <= patience.paceUntilMs) {
        // A call that waits for the next period takes nothing from this one.
        if ((judged.retryAtMs ?? 0) < (judged.balance.endMs ?? Infinity)) this.#queuedFor.add(judged.balance.budget.id);
        return { verdict: this.#wait(budget, undefined), counted, waived };
      }
    }
    return { verdict: judged, counted, waived: undefined };
  }

  #wait(budget: string, balance: Balance | undefined): Wait {
    this.#waiting.set(budget, (this.#waiting.get(budget) ?? 0) + 1);
    if (balance) this.#queuedFor.add(balance.budget.id);
    return { kind: "wait", balance };
  }

  #chain(budget: string, also: readonly string[] = NO_MORE, billing: Billing): Chain {
    const chains = this.#chains.get(billing) ?? new Map<string, Chain>();
    const known = chains.get(budget);
    if (known?.also.length === also.length && known.also.every((id, index) => id === also[index])) return known;
    const own = budget === CEILING ? [] : chainOf(budget, this.timelines);
    const consumed = [...own];
    for (const id of [...also, CEILING])
      for (const timeline of chainOf(id, this.timelines)) if (!consumed.includes(timeline)) consumed.push(timeline);
    const all = consumed
      .map((timeline) => timeline.at(this.nowMs))
      .filter(({ terms }) => billing === "metered" || terms.counts === "all");
    const balances = all.filter((balance) => isRunning(balance, this.nowMs));
    const [first] = balances;
    const personal = first?.budget.origin === "caller" && first.budget.id === budget ? first : undefined;
    let key = "";
    for (const balance of balances) if (balance !== personal) key += `${balance.budget.id}@${balance.startMs},`;
    const chain = {
      also,
      ids: own.map((timeline) => timeline.budget.id),
      missing: also.find((id) => !this.timelines.has(id)),
      counted: { balances, own: personal, key },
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
