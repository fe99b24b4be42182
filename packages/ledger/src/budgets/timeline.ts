import { type Balance, emptyBalance } from "./balance.ts";
import type { StoredBudget } from "./budget.ts";
import { isRunning, periodAt } from "./period.ts";
import { carryInto } from "./rollover.ts";
import { shareOf } from "./share.ts";

/** One budget with its periods, from some moment on. */
export class Timeline {
  /** Kept because a spent budget asks for them with each refusal, and a calendar is slow. */
  #peeked: Balance[] = [];

  /** `balances` is in order of time. */
  constructor(
    readonly budget: StoredBudget,
    readonly balances: Balance[],
  ) {
    this.#link();
  }

  /** The running period, opened if need be. When none is running, the one to come, or else the last. */
  at(nowMs: number): Balance {
    const place = this.balances.findLastIndex(({ startMs }) => startMs <= nowMs);
    const previous = this.balances[place];
    if (previous && isRunning(previous, nowMs)) return previous;
    const later = this.balances[place + 1];
    const opened = this.#open(nowMs, previous, later);
    if (previous && (opened.endMs ?? Infinity) <= opened.startMs) return later ?? previous;
    if (!isRunning(opened, nowMs)) return later ?? opened;
    // A clock that has gone back must not find money in a period before its terms were given.
    if (later && (opened.endMs ?? Infinity) <= opened.opening.sinceMs) return later;
    this.balances.splice(place + 1, 0, opened);
    this.#link();
    return opened;
  }

  /** The period that `atMs` falls in or before, from `balance` on, if nothing more is spent. It opens none. */
  peek(balance: Balance, atMs: number): Balance | undefined {
    if (atMs < (balance.endMs ?? Infinity)) return balance;
    const known = this.#peeked.find(({ startMs, endMs = Infinity }) => startMs <= atMs && atMs < endMs);
    const ahead = known ?? this.#open(atMs, balance, undefined);
    if ((ahead.endMs ?? Infinity) <= Math.max(atMs, ahead.startMs)) return undefined;
    if (!known) this.#peeked = [ahead, ...this.#peeked.slice(0, 3)];
    ahead.carry = carryInto(ahead, balance);
    return ahead;
  }

  startingAt(startMs: number): Balance | undefined {
    return this.balances.findLast((balance) => balance.startMs === startMs);
  }

  /** Rolls a period's money forward again after it changed. Gives the periods that this changes. */
  restate(changed: Balance): Balance[] {
    const { following } = changed;
    const carry = following && carryInto(following, changed);
    if (following === undefined || carry === undefined || carry === following.carry) return [];
    following.carry = carry;
    return [following, ...this.restate(following)];
  }

  #open(atMs: number, previous: Balance | undefined, later: Balance | undefined): Balance {
    const opening = later?.opening ?? { terms: this.budget.terms, sinceMs: this.budget.termsSinceMs };
    const { terms } = opening;
    const ruled = periodAt(terms.period, atMs);
    // After a change of rule, periods still do not overlap.
    const startMs = Math.max(ruled.startMs, previous?.endMs ?? -Infinity);
    const period = { startMs, endMs: later ? Math.min(later.startMs, ruled.endMs ?? Infinity) : ruled.endMs };
    const balance = emptyBalance(this.budget, opening, period, shareOf(terms, period, ruled, previous && [previous]));
    balance.carry = carryInto(balance, previous);
    return balance;
  }

  #link(): void {
    for (const [index, balance] of this.balances.entries()) balance.following = this.balances[index + 1];
  }
}

export type Timelines = Map<string, Timeline>;

/** The budgets that a call on `id` consumes, its own first. Empty when there is no such budget. */
export function chainOf(id: string, timelines: Timelines): Timeline[] {
  const chain: Timeline[] = [];
  for (let next = timelines.get(id); next && !chain.includes(next); next = timelines.get(next.budget.parent ?? "")) {
    chain.push(next);
  }
  return chain;
}
