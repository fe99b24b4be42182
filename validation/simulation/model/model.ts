import { type Budget, periodAt, type Standing, standingAt, type Terms } from "./budget.ts";
import { type Call, end, isOpen, type Line, type Request } from "./call.ts";
import { CEILING, estimateOf, type Verdict, verdictOn } from "./verdict.ts";

const LEASE_MS = 60_000;

export interface Ending {
  call: Call;
  line: Line;
}

/** What the database should hold. It keeps no sums, and shares no code with the ledger. */
export class Model {
  readonly calls: Call[] = [];
  /** When each process last had a call admitted. */
  readonly #admittedMs = new Map<number, number>();

  constructor(
    readonly budgets: readonly Budget[],
    readonly ceiling: Budget,
  ) {}

  /** The budgets that count a call, its own first. */
  chain({ budget, also, metered }: Omit<Request, "demand">, nowMs: number): Standing[] {
    const chain = new Set<Budget>();
    for (const id of [budget, ...also]) {
      const named = this.budgets.find((budget) => budget.id === id);
      if (named === undefined) return [];
      for (let next: Budget | undefined = named; next; next = next.parent) chain.add(next);
    }
    return [...chain, this.ceiling]
      .map((budget) => standingAt(budget, nowMs))
      .filter(({ terms }) => metered || !terms.meteredOnly);
  }

  hold(owner: number, request: Request, nowMs: number): { call: Call; verdict: Verdict } {
    const { budget, also, monitored, flatRate } = request;
    const demand = flatRate ? undefined : request.demand;
    const chain = this.chain(request, nowMs);
    const limits = chain.filter(({ terms }) => terms.amount !== undefined && !flatRate);
    const enforced = [budget, ...also].every((named) => this.budgets.some(({ id }) => id === named))
      ? verdictOn(demand, limits, nowMs)
      : { kind: "unknown-budget" };
    const waivable = monitored && enforced.kind !== "unknown-budget";
    const ceiling = limits.filter(({ budget }) => budget.id === CEILING);
    const verdict = waivable ? verdictOn(demand, ceiling, nowMs) : enforced;
    const admitted = verdict.kind === "admitted";
    const estimate = admitted ? estimateOf(demand) : 0n;
    const call: Call = {
      id: "",
      owner,
      refusal: admitted ? undefined : verdict.kind,
      // A call that is only busy would have waited its turn.
      waived: admitted && enforced.kind !== "admitted" && enforced.kind !== "budget-busy" ? enforced.kind : undefined,
      flatRate,
      hold: admitted ? (demand?.worstCase ?? estimate) : 0n,
      estimate,
      lines: [],
    };
    this.calls.push(call);
    for (const { budget, startMs } of chain) {
      if (nowMs < startMs || nowMs >= startMs + budget.lengthMs) continue;
      const period = periodAt(budget, nowMs);
      budget.calls[period] ??= [];
      budget.calls[period].push(call);
    }
    if (admitted) this.#admittedMs.set(owner, nowMs);
    return { call, verdict };
  }

  /** New terms wait for the next period, unless they are for `now` or there is none. The ceiling's are for every day. */
  apply(budget: Budget, terms: Terms, now: boolean, nowMs: number): void {
    const fromPeriod = budget === this.ceiling ? 0 : periodAt(budget, nowMs) + (now || budget.once ? 0 : 1);
    budget.history.push({ fromPeriod, terms });
  }

  /** Replays spooled endings, then abandons the calls of other processes whose lease has run out, and gives those. */
  recover(process: number, spooled: readonly Ending[], nowMs: number): Call[] {
    for (const { call, line } of spooled) end(call, line);
    const gone = (owner: number): boolean => owner !== process && (this.#admittedMs.get(owner) ?? 0) + LEASE_MS < nowMs;
    const abandoned = this.calls.filter((call) => isOpen(call) && gone(call.owner));
    for (const call of abandoned) end(call, { outcome: "abandoned", floor: 0n, stillHeld: call.hold });
    return abandoned;
  }

  /** Whether the design says what a clock that reads `atMs` should find. It does not if an unused period follows. */
  isSpecified(atMs: number, furthestMs: number): boolean {
    return [...this.budgets, this.ceiling].every((budget) => {
      const [first, last] = [periodAt(budget, atMs), periodAt(budget, furthestMs)];
      for (let period = first + 1; period < last; period++) if (!budget.calls[period]) return false;
      return true;
    });
  }
}
