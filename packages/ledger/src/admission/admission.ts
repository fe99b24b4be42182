import type { CappedCall, Nanos } from "@throttle/pricing";
import type { Balance } from "../budgets/balance.ts";
import type { CallFacts, KeyHolder, Posture } from "../records/record.ts";

/** What a call asks of a budget. */
export interface Demand {
  /** Undefined when nothing limits the output. */
  worstCase: Nanos | undefined;
  /** What it will probably cost, which soft limits and pacing judge. By default, the worst case. */
  estimate?: Nanos;
  /** Present when the call may be given an output cap to make it fit. */
  capToFit?: (left: Nanos) => CappedCall | undefined;
  /** What has to be left for the smallest cap, which a refusal then names. */
  least?: Nanos;
  /** The changes to the request that make the worst case true. They are made only if a hard limit relies on it. */
  controls?: (outputCap: number | undefined) => readonly string[];
  /** Asked once for a tighter demand, as from a provider's token count, before the call waits or is refused for lack of money. */
  recount?: (left: Nanos) => Promise<Demand | undefined>;
  /** With less than this left, the recount is also asked for before the call is given a cap. */
  recountBelow?: Nanos;
}

/** What a gateway confines its callers to. */
export interface Scope {
  /** A call's budget must be this one or one below it. `unbudgeted` confines only a call that has a key. */
  id: string;
  /** Gateways can share a budget that was given as an amount, and each keeps to the amount that it started with. */
  amounts?: ReadonlyMap<string, Nanos>;
}

export interface HoldRequest {
  budget: string;
  /** More budgets that the call counts in and must fit, with their ancestors. Each counts it once. */
  also?: readonly string[];
  scope?: Scope;
  /** How many calls the caller's person, or else its machine, may have in flight in its team, across every process. */
  maxInFlight?: number;
  /** Whether this call's caller may already have left it. Their next call then waits a moment for its ending. */
  isEnding?: () => boolean;
  /** By default, the ledger's. */
  posture?: Posture;
  call: CallFacts;
  /** Undefined when the call cannot be priced. */
  demand: Demand | undefined;
  /** What to record as the cause in that case, if it is not `unpriced-model`. */
  unpricedAs?: string;
  /** A call that is waiting gives up once this is aborted. An `AbortSignal` will do. */
  signal?: { readonly aborted: boolean };
}

/** A refusal by one budget. `retryAtMs` is when the call would fit every budget, if that is known. */
export interface Shortage {
  kind:
    | "budget-spent"
    | "ceiling-reached"
    | "ahead-of-pace"
    /** Calls in flight hold what is left, and did not settle in time or the queue was full. */
    | "budget-busy"
    | "budget-not-started"
    | "budget-ended";
  balance: Balance;
  /** Undefined when the call has no worst case, or the cause is not an amount. */
  needed: Nanos | undefined;
  retryAtMs: number | undefined;
}

/** The caller already has as many calls as it may. Nothing says when one will end. */
export interface Crowded {
  kind: "concurrency-limit";
  caller: KeyHolder;
  limit: number;
}

export type Refusal =
  | Shortage
  | Crowded
  /** `also` is the missing budget, when it is not the one that the call named. */
  | { kind: "unknown-budget"; also?: string }
  | { kind: "unpriced-model" | "caller-left" };

/** The hard budget with the least room, leaving out the calls in flight. */
export interface Tightest {
  left: Nanos;
  allocation: Nanos;
  endMs: number | undefined;
}

export interface Admitted {
  kind: "admitted";
  /** Undefined when the call has none, and no hard limit needs one. */
  worstCase: Nanos | undefined;
  estimate: Nanos;
  /** The worst case, or else the estimate. */
  hold: Nanos;
  outputCap: number | undefined;
  /** Present when a hard limit relies on the worst case. */
  binding: Tightest | undefined;
}

/** `id` names the request's record either way. */
export type Admission = { id: string } & ((Admitted & { controls: readonly string[] }) | Refusal);
