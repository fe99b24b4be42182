import { looksUpTo } from "@throttle/stats";
import type { NotRun } from "../run/find-model.ts";
import type { Variant } from "../switching/switcher.ts";
import type { Behaviour } from "../verdict/behaviour.ts";
import { type AbFinding, type Design, judgePairs, type Pair, type Turn } from "./judge-pairs.ts";
import { FEWEST_PAIRS } from "./spec.ts";

/** The two sides, real or simulated. */
export interface Bench {
  /** Measures one side on the prompts of this pair of turns. */
  takeTurn(variant: Variant, pair: number): Promise<Turn | Interruption>;
  /** Over that side's turns in these first pairs. */
  behaviourOf(variant: Variant, pairs: number): Behaviour;
  tossCoin(): boolean;
  nowSeconds(): number;
}

/** `out-of-time` leaves the turns before it sound. */
export type Interruption = NotRun | { kind: "out-of-time"; problem: string };

export interface Judged {
  kind: "judged";
  finding: AbFinding;
  pairs: Pair[];
  stoppedBy: "verdict" | "plan" | "time";
}

const ORDERS: readonly (readonly Variant[])[] = [
  ["baseline", "candidate"],
  ["candidate", "baseline"],
];

/** Takes turns in a random order that stays balanced, so that drift cancels, until a look at the pairs settles the question. */
export async function takeTurns(design: Design, bench: Bench): Promise<Judged | NotRun> {
  const looks = looksUpTo(design.mostPairs);
  const pairs: Pair[] = [];
  const judge = (): AbFinding => {
    const sides = {
      baseline: bench.behaviourOf("baseline", pairs.length),
      candidate: bench.behaviourOf("candidate", pairs.length),
    };
    return judgePairs(pairs, sides, design, { looks: looks.length, atSeconds: bench.nowSeconds() });
  };
  // One order may lead by this much. Strict ABBA puts like next to like, which over whole launches hides some drift.
  const mostLead = design.kind === "relaunches" ? 2 : 1;
  let lead = 0;
  let outputDiffered = false;
  for (;;) {
    const flipped = Math.abs(lead) < mostLead ? bench.tossCoin() : lead < 0;
    lead += flipped ? 1 : -1;
    const pair: Partial<Pair> = {};
    for (const variant of ORDERS[Number(flipped)] ?? []) {
      const turn = await bench.takeTurn(variant, pairs.length);
      if (turn.kind === "turn") pair[variant] = turn;
      else if (turn.kind !== "out-of-time") return turn;
      // This takes the place of the next look, so there are no more looks than were planned.
      else if (pairs.length >= FEWEST_PAIRS) return { kind: "judged", finding: judge(), pairs, stoppedBy: "time" };
      else return { kind: "failed", problem: turn.problem };
    }
    pairs.push(pair as Pair);
    if (!looks.includes(pairs.length)) continue;
    const finding = judge();
    if (pairs.length === design.mostPairs) return { kind: "judged", finding, pairs, stoppedBy: "plan" };
    // A few answers can differ by chance, so a second look has to agree.
    const differs = finding.verdict === "output-changed";
    if (differs ? outputDiffered : finding.settled) return { kind: "judged", finding, pairs, stoppedBy: "verdict" };
    outputDiffered = differs;
  }
}
