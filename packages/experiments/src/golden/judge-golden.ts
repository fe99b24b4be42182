import { meanInterval, regressionEffect } from "@throttle/stats";
import { figuresOf, rateOf } from "../compare/figures.ts";
import { judgeSides } from "../compare/judge-sides.ts";
import { namedReasons } from "../compare/named-run.ts";
import { loadReasons, TOO_SMALL, unusableReasons } from "../compare/run-gates.ts";
import { percentOf } from "../compare/verdict.ts";
import { distinct, reasonsOf } from "../evidence/gates.ts";
import { POSITIONS, variantOf } from "../evidence/manifest.ts";
import type { Reason, RunReport } from "../evidence/run-report.ts";
import { GOLDEN_FORMAT, type GoldenReport } from "./golden-report.ts";
import { checkGoldenSetup } from "./setup.ts";
import { decisionSummaryOf } from "./summary.ts";

const STEPS = POSITIONS.map((_, step) => step);
const TREATED = POSITIONS.map((position) => Number(variantOf(position) === "candidate"));

const SCOPES = {
  restarted: "The sides took turns, so the interval counts restarts and linear drift.",
  unseen: "The sides took turns, so the interval counts linear drift. The server was not seen to restart.",
};

const NEVER_SEEN_DOWN: Reason = {
  code: "never-seen-down",
  message:
    "The server never went down, so one server may have been measured six times. Check that the commands switch it",
};

/** Judges the six positions B1 C1 B2 C2 B3 C3, given in any order. Fewer are refused, with reasons. */
export function judgeGolden(reports: readonly RunReport[]): GoldenReport {
  const runs = reports.toSorted((a, b) => stepOf(a) - stepOf(b));
  const baseline = runs.filter((run) => TREATED[stepOf(run)] === 0);
  const candidate = runs.filter((run) => TREATED[stepOf(run)] === 1);
  const setup = baseline[0] && candidate[0] && checkGoldenSetup(baseline[0].manifest, candidate[0].manifest);
  const rates = runs.flatMap(({ conditions }) => conditions.map(rateOf));
  const logRates = rates.map(Math.log);
  const named = runs.map((run) => ({ name: run.manifest.provenance.sequencePosition ?? "One run", run }));
  // The baseline may have been running before the first position.
  const unseen = runs.slice(1).some(({ manifest }) => manifest.provenance.restartUnseen);
  const judgement = judgeSides(
    { baseline, candidate },
    {
      effect: () => regressionEffect(logRates, TREATED, STEPS),
      refusals: distinct([
        ...namedReasons(named, unusableReasons),
        ...sequenceReasons(runs),
        ...(setup?.refusals ?? []),
        ...runs.flatMap((run) => loadReasons(run, TOO_SMALL)),
      ]),
      blockers: [],
      caveats: [],
      doubtsOfEquivalence: unseen ? [NEVER_SEEN_DOWN] : [],
      scope: `${unseen ? SCOPES.unseen : SCOPES.restarted} It holds for this workload, load and hardware, as the operator declared them.`,
    },
  );
  const estimated = judgement.state !== "incompatible";
  const treatment = setup?.treatment;
  const concurrency = runs[0]?.manifest.traffic.loads.find(({ kind }) => kind === "closed")?.value ?? null;
  return {
    format: "throttle-golden",
    version: GOLDEN_FORMAT,
    ...judgement,
    treatment: treatment
      ? { name: treatment.name, baseline: treatment.baseline, candidate: treatment.candidate, concurrency }
      : null,
    decisionSummary: treatment && runs[0] ? decisionSummaryOf(judgement, treatment, runs[0].manifest.slo) : null,
    phaseContrasts: estimated ? phaseContrastsOf(rates) : null,
    driftPercent: estimated ? percentOf(regressionEffect(logRates, STEPS, TREATED)) : null,
    positions: runs.map(({ manifest, startedAt, endedAt, conditions }) => ({
      position: manifest.provenance.sequencePosition,
      startedAt,
      endedAt,
      ...figuresOf(conditions.slice(0, 1)),
    })),
  };
}

function stepOf({ manifest: { provenance } }: RunReport): number {
  return provenance.sequencePosition === null ? -1 : POSITIONS.indexOf(provenance.sequencePosition);
}

function sequenceReasons(runs: readonly RunReport[]): Reason[] {
  const whole = runs.map(stepOf).join() === STEPS.join();
  const missing = POSITIONS.filter((_, step) => !runs.some((run) => stepOf(run) === step));
  const fault = missing.length > 0 ? `none has --sequence-position ${missing.join(", ")}` : `these are ${runs.length}`;
  const times = runs.flatMap(({ startedAt, endedAt }) => [startedAt, endedAt]).map((time) => Date.parse(time ?? ""));
  return reasonsOf([
    [
      !whole,
      "positions-missing",
      `A golden run has one report for each of ${POSITIONS.join(" ")}, and ${fault}. Give those six, or name the sides with --baseline and --candidate`,
    ],
    [
      whole &&
        runs.some(({ manifest }, step) => manifest.provenance.variant !== (TREATED[step] ? "candidate" : "baseline")),
      "variants-differ",
      "A position has the wrong --variant. Run each B as baseline, and each C as candidate",
    ],
    [
      whole && !times.every((time, index) => time >= (times[index - 1] ?? time)),
      "out-of-order",
      `The runs overlap in time, or did not run as ${POSITIONS.join(" ")}. Run them one by one, in that order`,
    ],
  ]);
}

/** Each phase sets the middle run against the two around it, so that linear drift cancels. */
function phaseContrastsOf(rates: readonly number[]): GoldenReport["phaseContrasts"] {
  const [b1 = 0, c1 = 0, b2 = 0, c2 = 0, b3 = 0, c3 = 0] = rates;
  const firstPercent = ((2 * c1) / (b1 + b2) - 1) * 100;
  const secondPercent = ((c2 + c3) / (2 * b3) - 1) * 100;
  const { mean, low, high } = meanInterval([firstPercent, secondPercent]);
  return { firstPercent, secondPercent, throughputChangePercent: { estimate: mean, low, high } };
}
