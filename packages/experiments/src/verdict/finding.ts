import { detectableEffect, type Effect } from "@throttle/stats";
import { costEffect, costVerdict, percentOf } from "../compare/verdict.ts";

export const VERDICTS = [
  "cheaper",
  "more-expensive",
  "equivalent",
  "no-winner",
  "not-calibrated",
  "output-changed",
] as const;

export type Verdict = (typeof VERDICTS)[number];

/** In percent. */
export interface Change {
  estimate: number;
  low: number;
  high: number;
}

/**
 * What a verdict is about: one `server` over time, two `processes` as they were started, or a `configuration` however
 * often it is started.
 */
export interface Claim {
  scope: "server" | "processes" | "configuration";
  text: string;
}

/** What `check` and `ab` both conclude. */
export interface Finding {
  verdict: Verdict;
  why: string;
  /** Only a winner or `equivalent` claims anything. */
  claim?: Claim;
  /** On the same hardware the typed rate is taken out, so only throughput is judged. */
  judgedIn: "baseline-rate" | "dollars";
  /** The typed rate changed, and the change in cost does not include that. */
  rateLeftOut?: boolean;
  /** These three are undefined when the workloads differ. */
  costChangePercent?: Change;
  throughputChangePercent?: Change;
  /** The smallest rise in cost that this much evidence finds four times in five. */
  detectablePercent?: number;
  /** What to run when there is no verdict. */
  next?: string;
  warnings: string[];
}

export type Measured = Required<
  Pick<Finding, "verdict" | "why" | "costChangePercent" | "throughputChangePercent" | "detectablePercent">
>;

/** Two processes of one configuration differ by about this much, however steady each is. */
const SMALLEST_WIN = 0.02;

const WHY = {
  cheaper: "the saving is larger than the noise",
  "more-expensive": "the rise is larger than the noise",
  equivalent: "any change is within 5%, at 90% confidence",
  "no-winner": "the change is within the noise",
};

/** What a change in the log of the time a token takes comes to, once the price of other hardware is counted. */
export function measuredBy(time: Effect, priceRatio: number): Measured {
  const throughput = { ...time, estimate: -time.estimate };
  const cost = costEffect(throughput, priceRatio);
  const plain = costVerdict([cost]);
  const verdict = isWinner(plain) && Math.abs(cost.estimate) < SMALLEST_WIN ? "equivalent" : plain;
  return {
    verdict,
    why: WHY[verdict as keyof typeof WHY],
    costChangePercent: percentOf(cost) as Change,
    throughputChangePercent: percentOf(throughput) as Change,
    detectablePercent: Math.expm1(detectableEffect(cost)) * 100,
  };
}

export function isWinner(verdict: Verdict): boolean {
  return verdict === "cheaper" || verdict === "more-expensive";
}
