import { differenceEffect, type Effect, meanEffect, sum } from "@throttle/stats";
import { isStrictTool, reasonsOf } from "../evidence/gates.ts";
import type { BlockReport, Condition, Reason, RunReport } from "../evidence/run-report.ts";
import { COMPARISON_FORMAT, type ComparisonReport } from "./comparison-report.ts";
import { rateOf } from "./figures.ts";
import { joinSweeps } from "./join-sweeps.ts";
import { changesOf, judgeSides } from "./judge-sides.ts";
import { listed, type NamedRun, namedReasons } from "./named-run.ts";
import { loadReasons, TOO_SMALL, unusableReasons } from "./run-gates.ts";
import { both, type Sides } from "./sides.ts";
import { singleEffect } from "./verdict.ts";

const ONE_RUN: Reason = {
  code: "one-run-a-side",
  message:
    'One run cannot show how much runs differ by chance. Repeat each side in turn and pass the files after --baseline and --candidate, or run "throttle golden"',
};

const MODES_DIFFER: Reason = {
  code: "modes-differ",
  message: 'Some runs are from "throttle measure", and some are not. Give one kind',
};

const SCOPES = {
  blocks: "An interval here is over the matched blocks of these two runs, and leaves out the noise between runs.",
  alternated:
    "Each run is one sample, and the sides took turns. The interval counts restarts only if the server was restarted between runs.",
  apart:
    "Each run is one sample, but the sides are not seen to have taken turns. Back-to-back runs do not see restarts or drift, so the result is of these server processes at these times.",
};

/** Two configurations. With two runs or more of each, runs are the samples, and there can be a verdict. */
export function compareSides(given: Sides<NamedRun>, otherHardware = false): ComparisonReport {
  const named = { baseline: joinSweeps(given.baseline), candidate: joinSweeps(given.candidate) };
  const all = both(named);
  const sides = { baseline: named.baseline.map(({ run }) => run), candidate: named.candidate.map(({ run }) => run) };
  const byBlocks = all.length === 2 && all.every(({ run }) => run.manifest.traffic.blocks > 1);
  const repeated = sides.baseline.length > 1 && sides.candidate.length > 1;
  const alternated = tookTurns(sides);
  const changes = changesOf(sides);
  const several = `The sides differ in ${changes.map(({ name }) => name).join(", ")}`;
  const tooSmall = (strict: boolean): Reason[] =>
    namedReasons(all, (run) => (isStrictTool(run.manifest.tool) === strict ? loadReasons(run, TOO_SMALL) : []));
  const judgement = judgeSides(sides, {
    effect: byBlocks ? matchedBlocks : repeated ? betweenRuns : meansOnly,
    refusals: [
      ...namedReasons(all, unusableReasons),
      ...(new Set(all.map(({ run }) => run.mode === "measure")).size > 1 ? [MODES_DIFFER] : tooSmall(true)),
      ...reasonsOf([
        [
          changes.length > 1 && changes.some(({ kind }) => kind !== "engine-flag"),
          "several-changes",
          `${several}. Test one change at a time`,
        ],
      ]),
    ],
    // Another tool's defaults are its own, so a short run of it is still described.
    blockers: tooSmall(false),
    caveats: reasonsOf([
      [changes.length > 1, "several-flags", `${several}, so no one flag earns the credit. Change one at a time`],
      [
        changes.length === 0 && !otherHardware && both(sides).every(({ manifest }) => isStrictTool(manifest.tool)),
        "no-change",
        "The sides are declared alike, so nothing earns the credit. Declare the change, as with --engine-flag",
      ],
      [
        repeated && !alternated,
        "not-alternated",
        "The sides are not seen to take turns, so drift can pass for a change. Run baseline and candidate alternately",
      ],
    ]),
    uncalibrated: repeated ? undefined : ONE_RUN,
    otherHardware,
    scope: byBlocks ? SCOPES.blocks : repeated ? SCOPES[alternated ? "alternated" : "apart"] : "",
  });
  return {
    format: "throttle-comparison",
    version: COMPARISON_FORMAT,
    design: byBlocks ? "blocks" : "runs",
    ...judgement,
    runs: (["baseline", "candidate"] as const).flatMap((side) => named[side].map((each) => listed(each, all, side))),
  };
}

function logRates(runs: readonly Condition[]): number[] {
  return runs.map((run) => Math.log(rateOf(run)));
}

function betweenRuns({ baseline, candidate }: Sides<Condition>): Effect {
  return differenceEffect(logRates(baseline), logRates(candidate));
}

function meansOnly({ baseline, candidate }: Sides<Condition>): Effect {
  const mean = (runs: readonly Condition[]): number => sum(runs.map(rateOf)) / runs.length;
  return singleEffect(mean(candidate) / mean(baseline));
}

/** Block i of each run sent the same prompts. */
function matchedBlocks(load: Sides<Condition>): Effect {
  const logRate = ({ outputTokens, seconds }: BlockReport): number => Math.log(outputTokens / seconds);
  const [before = [], after = []] = both(load).map(({ blocks }) => blocks.map(logRate));
  return meanEffect(after.map((rate, index) => rate - (before[index] ?? Number.NaN)));
}

/** One run ends before the next starts, and no side runs three times in a row or all before the other. */
function tookTurns({ baseline, candidate }: Sides<RunReport>): boolean {
  const time = (iso: string | null): number => Date.parse(iso ?? "");
  const runs = [...baseline, ...candidate].sort((a, b) => time(a.startedAt) - time(b.startedAt));
  const order = runs.map((run) => (baseline.includes(run) ? "B" : "C")).join("");
  const oneByOne = runs.every((run, index) => time(run.startedAt) >= time(runs[index - 1]?.endedAt ?? run.startedAt));
  return oneByOne && !/BBB|CCC|^BBCC$|^CCBB$/.test(order);
}
