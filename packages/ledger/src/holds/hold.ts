import type { Nanos } from "@throttle/pricing";
import type { Balance } from "../budgets/balance.ts";
import type { CallFacts } from "../records/record.ts";
import type { Demand } from "./admission.ts";

/** What a gateway confines its callers to. */
export interface Scope {
  /** A call's budget must be this one or one below it. */
  id: string;
  /** Gateways can share a budget that was given as an amount, and each keeps to the amount that it started with. */
  amounts?: ReadonlyMap<string, Nanos>;
}

export interface HoldRequest {
  budget: string;
  scope?: Scope;
  call: CallFacts;
  /** Undefined when the call cannot be priced. */
  demand: Demand | undefined;
  /** A call that is waiting gives up once this is aborted. An `AbortSignal` will do. */
  signal?: { readonly aborted: boolean };
}

export type Refusal =
  /** `needed` is undefined when the call has no worst case, and not even a short answer fits. */
  | { kind: "budget-spent"; balance: Balance; needed: Nanos | undefined }
  /** Calls in flight hold what is left, and did not settle in time or the queue was full. */
  | { kind: "budget-busy"; balance: Balance }
  | { kind: "budget-not-started"; balance: Balance }
  | { kind: "unpriced-model" }
  | { kind: "unknown-budget" }
  | { kind: "caller-left" };

/** `id` names the request's record either way. */
export type Admission = { id: string } & ({ kind: "admitted"; hold: Nanos; outputCap: number | undefined } | Refusal);
