import { type Nanos, nanos } from "@throttle/pricing";
import { type Balance, emptyBalance } from "./balance.ts";
import type { StoredBudget, Terms } from "./budget.ts";
import { isRunning, type Period, periodAt } from "./period.ts";
import { carryInto } from "./rollover.ts";

/** One budget with its periods, from some moment on. */
export class Timeline {
  #upcoming: Balance | undefined;

  /** `balances` is in order of time. */
  constructor(
    public budget: StoredBudget,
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
    // A clock that has gone back must not find money in a period before the budget was defined.
    if (later && (opened.endMs ?? Infinity) <= this.budget.createdMs) return later;
    this.balances.splice(place + 1, 0, opened);
    this.#link();
    return opened;
  }

  /** The period that will follow, as things stand. */
  after(balance: Balance): Balance | undefined {
    if (balance.following || balance.endMs === undefined) return balance.following;
    if (this.#upcoming?.startMs !== balance.endMs) this.#upcoming = this.#open(balance.endMs, balance, undefined);
    const upcoming = this.#upcoming;
    if ((upcoming.endMs ?? Infinity) <= upcoming.startMs) return undefined;
    upcoming.carry = carryInto(upcoming, balance);
    return upcoming;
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
    const { terms } = this.budget;
    const ruled = periodAt(terms.period, atMs);
    // After a change of rule, periods still do not overlap.
    const startMs = Math.max(ruled.startMs, previous?.endMs ?? -Infinity);
    const period = { startMs, endMs: later ? Math.min(later.startMs, ruled.endMs ?? Infinity) : ruled.endMs };
    const balance = emptyBalance(this.budget, terms, period, shareOf(terms, period, ruled.wholeMs));
    balance.carry = carryInto(balance, previous);
    return balance;
  }

  #link(): void {
    for (const [index, balance] of this.balances.entries()) balance.following = this.balances[index + 1];
  }
}

/** A period that is cut short gets its share of the amount, or moving a time zone would give a month's money for an hour. */
export function shareOf({ amount }: Terms, { startMs, endMs }: Period, wholeMs: number | undefined): Nanos | undefined {
  if (amount === undefined || endMs === undefined || wholeMs === undefined || endMs - startMs >= wholeMs) return amount;
  return nanos((amount * BigInt(Math.max(0, endMs - startMs))) / BigInt(wholeMs));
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
