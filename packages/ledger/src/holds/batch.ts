import type { Nanos } from "@throttle/pricing";
import type { Statement, Value } from "@throttle/store";
import type { Admitted, HoldRequest } from "../admission/admission.ts";
import type { Patience } from "../admission/gate.ts";
import { ALERTS, addCrossings } from "../alerts/crossings.ts";
import type { Balance } from "../budgets/balance.ts";
import { savePeriods } from "../budgets/budget-rows.ts";
import type { Timelines } from "../budgets/timeline.ts";
import { COUNTED_IN, DIMENSIONS } from "../records/dimensions.ts";
import type { CallFacts, Ending, Line, Posture } from "../records/record.ts";
import { KEYED_REQUESTS, LINES, OVERSHOOTS, REQUESTS } from "../records/record-rows.ts";

export interface PendingHold extends Patience {
  startedMs: number;
  posture: Posture;
  request: HoldRequest;
  /** It has been ruled on before, and told to wait. */
  waited: boolean;
}

export interface PendingEnding {
  id: string;
  endedMs: number;
  ending: Ending;
  /** Makes it a correction: an operator's, if that is still the call's last line, or the caller's of its `own` word. */
  corrects: number | "own" | undefined;
}

export interface PendingRefusal {
  id: string;
  startedMs: number;
  budget: string;
  posture: Posture;
  call: CallFacts;
  cause: string;
}

/** What goes into one commit. */
export interface Batch {
  holds: readonly PendingHold[];
  endings: readonly PendingEnding[];
  refusals: readonly PendingRefusal[];
}

export interface PeriodKey {
  budget: string;
  startMs: number;
}

/** An admitted call, as far as the sums are concerned. */
export interface HeldCall {
  id: string;
  periods: readonly PeriodKey[];
  worstCase: Nanos | undefined;
  estimate: Nanos;
  flatRate: boolean;
  /** Undefined while it is in flight. */
  line: Line | undefined;
}

/** What a batch will write. */
export class Writes {
  readonly dimensions: Value[] = [];
  readonly countedIn: Value[] = [];
  readonly #requests: Value[] = [];
  readonly #keyedRequests: Value[] = [];
  readonly lines: Value[] = [];
  readonly overshoots: Value[] = [];
  readonly alerts: Value[] = [];
  readonly balances = new Set<Balance>();
  /** The ids of budgets that refused a call for lack of money. */
  readonly refusing = new Set<string>();

  constructor(private readonly timelines: Timelines) {}

  addRequest(
    id: string,
    startedMs: number,
    dimensionsId: string,
    { labels, caller }: CallFacts,
    held?: Admitted,
    own?: Balance,
  ): void {
    const rows = caller || own ? this.#keyedRequests : this.#requests;
    rows.push(id, startedMs, dimensionsId, held?.worstCase ?? null, held?.estimate ?? 0, held?.outputCap ?? null);
    rows.push(labels?.session ?? null, labels?.run ?? null, labels?.tags ?? null);
    if (rows === this.#requests) return;
    rows.push(caller?.key ?? null, caller?.person ?? null, caller?.machine ?? null, caller?.team ?? null);
    rows.push(own?.budget.id ?? null, own?.startMs ?? null);
  }

  /** Call it for each change to a period's sums. */
  changed(balance: Balance): void {
    this.balances.add(balance);
    if (balance.following === undefined) return;
    for (const later of this.timelines.get(balance.budget.id)?.restate(balance) ?? []) this.balances.add(later);
  }

  statements(nowMs: number): Statement[] {
    for (const balance of this.balances)
      addCrossings(this.alerts, balance, this.refusing.has(balance.budget.id), nowMs);
    return [
      { into: DIMENSIONS, values: this.dimensions },
      { into: COUNTED_IN, values: this.countedIn },
      { into: REQUESTS, values: this.#requests },
      { into: KEYED_REQUESTS, values: this.#keyedRequests },
      { into: LINES, values: this.lines },
      { into: OVERSHOOTS, values: this.overshoots },
      { into: ALERTS, values: this.alerts },
      savePeriods(this.balances),
    ].filter(({ values }) => values.length > 0);
  }
}
