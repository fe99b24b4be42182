import { acrossLooks, type Effect, pairedLogRatioEffect, type RatioSample } from "@throttle/stats";
import { mostlyClientBound } from "../cost/closed-plan.ts";
import type { Variant } from "../switching/switcher.ts";
import { type Behaviour, latencyWarnings, outputChange } from "../verdict/behaviour.ts";
import { type Claim, type Finding, measuredBy } from "../verdict/finding.ts";
import { gateWarnings } from "../verdict/gate.ts";
import { acrossHosts, FEWEST_CALIBRATIONS, type HostGap } from "./across-hosts.ts";

/** One side's visit: a block or, when the server is switched, all the blocks of one launch. */
export interface Turn {
  kind: "turn";
  seconds: number;
  outputTokens: number;
  clientBound: boolean;
  /** The command that switched the server may not have restarted it. */
  restartUnseen?: boolean;
}

export type Pair = Record<Variant, Turn>;

export interface Design {
  /** Two live servers on one host share its drift, and on two they do not. `relaunches` starts one afresh each turn. */
  kind: "one-host" | "separate-hosts" | "relaunches";
  mostPairs: number;
  /** The candidate's hourly rate over the baseline's, when their hardware differs. */
  priceRatio: number | undefined;
  /** Earlier runs of the same separate hosts with one configuration on both. */
  calibrations: readonly HostGap[];
  /** The rise in cost that `--fail-if-costlier` refuses. */
  gatePercent?: number;
}

export interface AbFinding extends Finding {
  /** The log of the candidate's time for a token over the baseline's, with only the noise between turns. */
  paired: Effect;
  /** More turns would not change the verdict. */
  settled: boolean;
  /** Both sides did the same work, and Throttle held neither back. */
  sound: boolean;
}

/** Once turns make this little of the error, more of them cannot narrow it. */
const NEGLIGIBLE = 1 / 3;
const WANTED_PERCENT = 5;

export function judgePairs(
  pairs: readonly Pair[],
  { baseline, candidate }: Record<Variant, Behaviour>,
  design: Design,
  { looks, atSeconds }: { looks: number; atSeconds: number },
): AbFinding {
  const samplesOf = (variant: Variant): RatioSample[] =>
    pairs.map((pair) => ({ numerator: pair[variant].seconds, denominator: pair[variant].outputTokens }));
  const paired = pairedLogRatioEffect(samplesOf("baseline"), samplesOf("candidate"));
  const widened = acrossLooks(paired, looks);
  const separate = design.kind === "separate-hosts";
  const calibrated = separate && design.calibrations.length >= FEWEST_CALIBRATIONS;
  const effect = separate ? acrossHosts({ ...widened, atSeconds }, calibrated ? design.calibrations : []) : widened;
  const measured = measuredBy(effect, design.priceRatio ?? 1);
  const found: AbFinding = {
    ...measured,
    judgedIn: design.priceRatio === undefined ? "baseline-rate" : "dollars",
    warnings: latencyWarnings([baseline], candidate),
    paired,
    settled: true,
    sound: true,
  };

  const output = outputChange([baseline], candidate);
  if (output)
    return { ...found, sound: false, verdict: "output-changed", why: output, next: "Read a few answers of each." };
  if (mostlyClientBound(pairs.map((pair) => pair.baseline)) || mostlyClientBound(pairs.map((pair) => pair.candidate))) {
    const why = "Throttle was the bottleneck, not the server";
    return {
      ...found,
      sound: false,
      verdict: "not-calibrated",
      why,
      next: "Give Throttle an idle core, and run it again.",
    };
  }
  const { gatePercent = Number.NaN } = design;
  const straddlesGate =
    !separate && measured.costChangePercent.low < gatePercent && gatePercent < measured.costChangePercent.high;
  if (found.verdict !== "no-winner")
    return { ...found, settled: !straddlesGate, claim: claimOf(design, pairs, calibrated) };
  const noWinner = { ...found, warnings: [...found.warnings, ...gateWarnings(found, design.gatePercent)] };
  if (!separate) return { ...noWinner, settled: false, next: moreTurns(design, pairs.length, found) };
  const settled = paired.standardError < effect.standardError * NEGLIGIBLE;
  const oneHost = "put both on one host, or switch one server with --baseline-cmd and --candidate-cmd";
  if (calibrated || design.priceRatio !== undefined)
    return { ...noWinner, settled, next: `Most of the noise is the hosts' own drift. To see less, ${oneHost}.` };
  const more = FEWEST_CALIBRATIONS - design.calibrations.length;
  return {
    ...{ ...found, settled, verdict: "not-calibrated" },
    why: "separate hosts drift apart, and the change is within what is assumed of that",
    next: `Put one configuration on both and run this with --calibrate (${more} more to go). Or ${oneHost}.`,
  };
}

function claimOf({ kind }: Design, pairs: readonly Pair[], calibrated: boolean): Claim {
  const processes = (text: string): Claim => ({ scope: "processes", text });
  if (calibrated) return processes("these two processes, once the usual gap between their hosts is taken out");
  if (kind === "separate-hosts") return processes("these two processes, each with its own host");
  if (kind === "one-host")
    return processes("these two processes on one host, during this run. Another start of each may differ");
  return pairs.some(({ baseline, candidate }) => baseline.restartUnseen || candidate.restartUnseen)
    ? processes("the processes that answered during this run, as not every switch was seen to restart the server")
    : { scope: "configuration", text: "this configuration, on this hardware and workload" };
}

function moreTurns({ kind }: Design, pairs: number, { detectablePercent = 0 }: Finding): string {
  const needed = Math.ceil(pairs * Math.max(2, (detectablePercent / WANTED_PERCENT) ** 2));
  return `--max-${kind === "relaunches" ? "launches" : "blocks"} ${needed} should show a change of ${WANTED_PERCENT}%.`;
}
