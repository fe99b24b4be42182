/** What holds a server back, and the regime that each belongs to. */
export const REGIME_OF = {
  slots: "dispatch-bound",
  "host-jitter": "orchestration-bound",
  "front-end": "orchestration-bound",
  arithmetic: "compute-bound",
  "kv-cache": "memory-bound",
} as const;

export type Cause = keyof typeof REGIME_OF;
export type Classification = (typeof REGIME_OF)[Cause] | "mixed" | "inconclusive";

/** Why no regime is named. */
export type Doubt =
  | "errors"
  | "too-little"
  | "no-token-times"
  | "client-bound"
  | "other-traffic"
  | "unsteady"
  | "spare-capacity"
  | "one-slot"
  | "slots-or-kv-cache"
  | "slots-or-front-end"
  | "unexplained";

/** Shares of the time for which the server worked under the load. They add up to 1. */
export interface Shares {
  /** What a step costs whatever its batch: launching it and reading the weights. */
  fixed: number;
  /** Prefill, and what further sequences add to a step. */
  arithmetic: number;
  host: number;
}

export interface Finding {
  classification: Classification;
  /** The largest first. Empty when it is inconclusive. */
  causes: Cause[];
  doubt: Doubt | null;
  shares: Shares | null;
}

export function named(causes: Cause[], shares: Shares): Finding {
  const [regime, other] = new Set(causes.map((cause) => REGIME_OF[cause]));
  return { classification: regime && !other ? regime : "mixed", causes, doubt: null, shares };
}

export function inconclusive(doubt: Doubt, shares: Shares | null = null): Finding {
  return { classification: "inconclusive", causes: [], doubt, shares };
}
