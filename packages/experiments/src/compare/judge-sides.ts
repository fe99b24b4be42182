import type { Effect } from "@throttle/stats";
import { relativeSpread } from "../evidence/estimates.ts";
import { distinct, lastRoundLoss, reasonsOf, TOKEN_TOLERANCE } from "../evidence/gates.ts";
import type { Condition, Reason, RunReport } from "../evidence/run-report.ts";
import { changesBetween, setsSlots, type Treatment } from "./changes.ts";
import { costBasisOf } from "./cost-basis.ts";
import { figuresOf } from "./figures.ts";
import { type Contrast, type Judgement, NOT_JUDGED } from "./judgement.ts";
import {
  BELOW_SATURATION,
  belowSaturation,
  measurementReasons,
  outputReasons,
  pinReasons,
  truncationReasons,
} from "./run-gates.ts";
import { attributionReasons, samePriceReasons, workloadReasons } from "./setup-gates.ts";
import { both, type Sides, sharedLoads } from "./sides.ts";
import { costEffect, costVerdict, percentOf, singleEffect, speedVerdict } from "./verdict.ts";

/** How two sides were measured, and the gates that are its own. */
export interface Design {
  /** The log of the candidate's throughput over the baseline's, at one load. */
  effect(load: Sides<Condition>): Effect;
  /** With any of these, nothing is estimated. */
  refusals: Reason[];
  /** With any of these, there is no verdict. */
  blockers: Reason[];
  /** With any of these, a verdict is not one to decide by. */
  caveats: Reason[];
  /** The same, unless the sides were found to differ in speed. */
  doubtsOfEquivalence?: Reason[];
  /** Set if the effect's interval leaves out the noise between runs. */
  uncalibrated?: Reason;
  /** The user says so, of files that do not name their hardware. */
  otherHardware?: boolean;
  scope: string;
}

const LAST_ROUND: Reason = {
  code: "last-round",
  message:
    "Blocks end on a round that is not full, which could hide or explain a change this small. Make --requests-per-block a multiple of the concurrency",
};

/** The one path from runs to a verdict, for `compare` and `golden` alike. */
export function judgeSides(sides: Sides<RunReport>, design: Design): Judgement {
  const runs = both(sides);
  const changes = changesOf(sides);
  const loads = sharedLoads(sides);
  const facts = { changes: changes.map(({ name }) => name), simulated: runs.some((run) => run.simulated) };
  const refusals = design.refusals.length > 0 ? design.refusals : mismatches(sides, loads);
  if (refusals.length > 0) return { ...NOT_JUDGED, ...facts, state: "incompatible", reasons: refusals, scope: "" };

  const basis = costBasisOf(sides, design.otherHardware || changes.some(({ kind }) => kind === "hardware"));
  const inMoney = basis.judgedIn !== "speed";
  const billChange = basis.billRatio === undefined ? null : percentOf(singleEffect(basis.billRatio));
  const measured = loads.map((load) => {
    const speed = design.effect(load);
    const cost = costEffect(speed, basis.priceRatio);
    const contrast: Contrast = {
      conditionId: load.id,
      baseline: figuresOf(load.baseline),
      candidate: figuresOf(load.candidate),
      costChangePercent: inMoney ? percentOf(cost) : null,
      throughputChangePercent: percentOf(speed),
    };
    // A server with other slots loses another share of the last round.
    const roundLoss = changes.some(({ name }) => setsSlots(name)) ? Math.max(...both(load).map(lastRoundLoss)) : 1;
    const withinLastRound = Math.abs(Math.log1p(contrast.throughputChangePercent.estimate / 100)) < Math.log(roundLoss);
    return { speed, cost, contrast, withinLastRound, saturated: !both(load).every(belowSaturation) };
  });
  const judged = measured.filter(({ saturated }) => saturated);
  const headline = (judged.at(-1) ?? measured.at(-1))?.contrast;

  const output = distinct(loads.flatMap((load) => outputReasons(both(load))));
  const inFlight = Math.min(...runs.map((run) => Math.max(...run.conditions.map((each) => each.peakInFlight ?? 0))));
  const blockers = [
    ...measurementReasons(runs),
    ...attributionReasons(changes, inFlight),
    ...(changes.some(({ kind }) => kind === "model") ? [] : loads.flatMap((load) => truncationReasons(both(load)))),
    ...(sides.baseline[0] && sides.candidate[0]
      ? samePriceReasons(sides.baseline[0].manifest, sides.candidate[0].manifest)
      : []),
    ...(judged.length === 0 ? [BELOW_SATURATION] : []),
    ...design.blockers,
  ];
  const gates = [...output, ...blockers, ...(design.uncalibrated ? [design.uncalibrated] : [])];
  const speed = gates.length === 0 ? speedVerdict(judged.map((each) => each.speed)) : null;
  const cost = speed && inMoney ? costVerdict(judged.map((each) => each.cost)) : null;
  const withheld = output.length > 0 ? "output-changed" : blockers.length > 0 ? null : "not-calibrated";
  const supported = speed !== null && (cost ?? speed) !== "no-winner";
  const reasons = distinct([
    ...gates,
    ...reasonsOf([
      [
        speed !== null && !supported,
        "within-noise",
        `The change is within the noise${judged.length > 1 ? " at some load, or the loads disagree" : ""}. More runs would narrow it`,
      ],
    ]),
    ...design.caveats,
    ...(measured.some((each) => each.withinLastRound) ? [LAST_ROUND] : []),
    ...(speed === "faster" || speed === "slower" ? [] : (design.doubtsOfEquivalence ?? [])),
    ...pinReasons(runs),
  ]);
  return {
    verdict: speed === null ? withheld : cost,
    speed,
    state: supported ? "supported" : design.uncalibrated ? "descriptive" : "inconclusive",
    decisionEligible: reasons.length === 0,
    conditionId: headline?.conditionId ?? null,
    costChangePercent: headline?.costChangePercent ?? billChange,
    throughputChangePercent: headline?.throughputChangePercent ?? null,
    judgedIn: basis.judgedIn,
    ...facts,
    reasons,
    scope: [design.scope, unsharedNote(runs, loads), basis.note].filter(Boolean).join(" "),
    conditions: measured.map(({ contrast }) => contrast),
  };
}

export function changesOf({ baseline: [before], candidate: [after] }: Sides<RunReport>): Treatment[] {
  return before && after ? changesBetween(before.manifest, after.manifest) : [];
}

function unsharedNote(runs: readonly RunReport[], loads: readonly { id: string }[]): string {
  const ids = new Set(runs.flatMap(({ conditions }) => conditions.map(({ id }) => id)));
  const left = ids.size - loads.length;
  return left > 0 ? `Of ${ids.size} loads, ${left} that not every run has ${left > 1 ? "are" : "is"} left out.` : "";
}

/** Why runs that are each sound are not two configurations under one workload. */
function mismatches(sides: Sides<RunReport>, loads: readonly Sides<Condition>[]): Reason[] {
  const runs = both(sides);
  const unsteady = [sides.baseline, sides.candidate].flatMap(([first, ...others]) =>
    others.flatMap((other) => (first ? changesBetween(first.manifest, other.manifest) : [])).map(({ name }) => name),
  );
  // Runs that end by the clock can last equally long, but no two real runs agree in all of these to the last digit.
  const timings = runs.map(({ conditions }) =>
    conditions.map(({ seconds, outputTokens, e2eMs, ttftMs }) => [seconds, outputTokens, e2eMs?.mean, ttftMs?.mean]),
  );
  const unhashed = runs.some(({ manifest }) => manifest.workload.sha256 === null);
  const inputSpread = (load: Sides<Condition>): number =>
    relativeSpread(both(load).map(({ inputTokens, requests }) => inputTokens / requests.valid));
  // A manifest has no one count when its loads' counts differ. GuideLLM's runs mostly end by the clock.
  const counted = runs.every(
    ({ manifest: { tool, traffic } }) =>
      tool.name !== "guidellm" && traffic.requestsPerBlock === null && traffic.blockSeconds === null,
  );
  const counts = (load: Sides<Condition>): Set<number> =>
    new Set(both(load).map(({ requests }) => requests.sent + requests.cacheHits));
  return [
    ...workloadReasons(runs.map(({ manifest }) => manifest)),
    ...reasonsOf([
      [loads.length === 0, "no-shared-load", "The runs have no load in common. Run them at the same load"],
      [
        counted && loads.some((load) => counts(load).size > 1),
        "counts-differ",
        "The runs sent different numbers of requests at one load. Run them all alike",
      ],
      [
        unhashed && loads.some((load) => inputSpread(load) > TOKEN_TOLERANCE),
        "input-differs",
        "Prompts differ in length by over 5% between the runs. Run them on the same prompts",
      ],
      [
        new Set(timings.map(String)).size < runs.length,
        "same-run",
        "One run is given twice, and a copy is not a repeat. Give each run once",
      ],
      [
        unsteady.length > 0,
        "side-differs",
        `Runs of one side differ in ${[...new Set(unsteady)].join(", ")}. Give one configuration a side`,
      ],
    ]),
  ];
}
