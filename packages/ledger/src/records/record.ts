import type { Metered, Nanos, Step, Usage } from "@throttle/pricing";

/** What a caller said about its own call, for grouping. */
export interface Labels {
  /** What the call is for, such as `search-ranking`. */
  workload?: string;
  /** Who made it: a person or a service. */
  principal?: string;
  run?: string;
  session?: string;
  lane?: string;
  tags?: string;
}

export const LABELS = ["workload", "principal", "run", "session", "lane", "tags"] as const;

/** `subscription` is a flat-rate plan, which uses no budget. Only `metered` calls count against the ceiling. */
export type Billing = "metered" | "self-hosted" | "subscription";

/** `enforce` refuses what does not fit, `wait` also waits for the pacing curve, and `monitor` only records. */
export const POSTURES = ["enforce", "wait", "monitor"] as const;
export type Posture = (typeof POSTURES)[number];

/** Who a verified key belongs to: a person, a machine, or a person at a machine. */
export interface KeyHolder {
  /** The key's id, and never the key. */
  key: string;
  person?: string;
  machine?: string;
  team: string;
}

/** What is known of a call before it leaves. None of it is content. */
export interface CallFacts {
  protocol: string;
  model: string;
  streamed: boolean;
  /** Metered, unless it says otherwise. */
  billing?: Billing;
  /** Who serves and bills the call, such as `bedrock`. */
  provider?: string;
  /** Who made the model, such as `anthropic`. */
  publisher?: string;
  family?: string;
  route?: { pool: string; account: string };
  priceRevision?: string;
  /** Changes that Throttle makes to the request. */
  controls: readonly string[];
  labels?: Labels;
  /** Only a verified key fills it. */
  caller?: KeyHolder;
}

export type Outcome =
  /** In flight. */
  | "open"
  | "completed"
  /** Throttle did not let it leave. */
  | "refused"
  /** It provably did not run: the server was not reached, or turned it down. */
  | "not-run"
  /** The server answered with an error, possibly after doing work. */
  | "failed"
  /** The caller left. */
  | "cancelled"
  /** The reply broke off or timed out. */
  | "cut"
  /** The process that held it died. */
  | "abandoned";

export type Cost =
  | { state: "settled" | "estimated"; amount: Nanos; reason?: string }
  /** `stillHeld` stays held in the period that admitted the call. It includes the known `floor`. */
  | { state: "unknown"; reason: string; floor: Nanos; stillHeld: Nanos };

export interface ChargedStep extends Step {
  revision: string | undefined;
  /** For reading. The call is summed exactly and rounded once, so these can add up to a little more. */
  amount: Nanos | undefined;
}

/** What a hosted session used, by its logs, and its rates. Hours and dollars are exact decimals. */
export interface Compute {
  vcpuHours: string;
  gbHours: string;
  vcpuHourUsd: string;
  gbHourUsd: string;
  rows: number;
  firstRowMs: number;
  lastRowMs: number;
}

/** What few calls have. */
export interface Detail extends Pick<Metered, "tier" | "region"> {
  steps?: readonly ChargedStep[];
  /** The provider's identifiers, by which a bill that comes later is joined to the call. */
  joinKeys?: Readonly<Record<string, string | undefined>>;
  /** On a session's bill. */
  compute?: Compute;
  /** On a call whose cost is part of its session's bill: that bill's id. */
  billedWith?: string;
}

/** How a call ended. */
export interface Ending {
  outcome: Exclude<Outcome, "open" | "refused">;
  cost: Cost;
  usage?: Usage;
  detail?: Detail;
  servedModel?: string;
  httpStatus?: number;
  /** What a call on a flat-rate plan would have cost. The ledger sets it. */
  listValue?: Nanos;
  /** That call lacked usage or a price, so its `listValue` is a floor. The ledger sets it. */
  unvalued?: boolean;
  /** The price revision that was used in place of the quoted one: the served model's, or a correction's. */
  repricedAt?: string;
}

/** One statement of what a call cost. A later line supersedes it, and nothing rewrites it. */
export interface Line extends Ending {
  /** From 1. */
  number: number;
  endedMs: number;
}

export interface RequestRecord extends CallFacts, Omit<Ending, "outcome"> {
  id: string;
  budget: string;
  billing: Billing;
  posture: Posture;
  /** Why enforcement would have refused a call that was only monitored. */
  waived: string | undefined;
  startedMs: number;
  endedMs: number | undefined;
  outcome: Outcome;
  /** What was held at admission: the worst case if there was one, or else the estimate. */
  hold: Nanos;
  estimate: Nanos;
  /** How far the charge passed the worst case. */
  overrun: Nanos;
  /** How much of the charge landed beyond each budget's allocation. */
  overshoots: { budget: string; amount: Nanos }[];
  /** Oldest first. The last is what the rest of the record shows. */
  lines: Line[];
}

/** A call's controls, with the cap that admission gave it. */
export function controlsWithCap(controls: readonly string[], outputCap: number | undefined): readonly string[] {
  return outputCap === undefined ? controls : [...controls, `output-cap=${outputCap}`];
}
