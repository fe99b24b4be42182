import type { Change, Finding, Monthly } from "@throttle/experiments";
import { count, dollars, signedPercent } from "./figures.ts";

/** The fields that `check` and `ab` share. */
export function findingDocument(finding: Finding | undefined, monthly: Monthly | undefined): object {
  return {
    verdict: finding?.verdict,
    why: finding?.why,
    claim: finding?.claim,
    judgedIn: finding?.judgedIn,
    costChangePercent: finding?.costChangePercent,
    throughputChangePercent: finding?.throughputChangePercent,
    detectablePercent: finding?.detectablePercent,
    next: finding?.next,
    warnings: finding?.warnings ?? [],
    monthly: monthly && { ...monthly, label: "PROJECTED" },
  };
}

/** `observed` is MEASURED or SIMULATED. */
export function changeRows(
  { costChangePercent, throughputChangePercent, judgedIn, rateLeftOut }: Finding,
  observed: string,
): string[][] {
  if (!costChangePercent || !throughputChangePercent) return [];
  const inDollars = judgedIn === "dollars";
  return [
    [
      `Cost change${inDollars ? ", in dollars" : rateLeftOut ? ", at the earlier rate" : ""}`,
      range(costChangePercent, signedPercent, "95%: "),
      inDollars ? `${observed} x ASSUMED` : observed,
    ],
    ["Throughput change", range(throughputChangePercent, signedPercent, "95%: "), observed],
  ];
}

export function renderVerdict({
  verdict,
  why,
  claim,
  next,
  detectablePercent,
  warnings,
  rateLeftOut,
}: Finding): string {
  const undecided = verdict === "no-winner" || verdict === "not-calibrated";
  const seen = undecided && detectablePercent !== undefined && detectablePercent;
  return [
    `${verdict.replace("-", " ").toUpperCase()}${rateLeftOut && claim ? " at the earlier rate" : ""}: ${why}.`,
    claim && `That is a claim about ${claim.text}.`,
    seen && `The noise would hide a change of under about ${Math.ceil(seen)}%.`,
    next && `Next: ${next}`,
    ...warnings.map((warning) => `Warning: ${warning}`),
  ]
    .filter(Boolean)
    .join("\n");
}

export function renderMonthly({ tokens, usd, changeUsd }: Monthly, kind: string): string {
  const cents = (value: number): string => dollars(Math.abs(value) < 1 ? value : Number(value.toFixed(2)));
  const bill = `${range({ ...usd, estimate: usd.mean }, cents)} a month for ${count(tokens)} ${kind}, if the server is always this busy [PROJECTED]`;
  if (changeUsd === undefined) return bill;
  // A run that stops at a verdict overstates the change, so the cautious end leads.
  const [least, likely] = [Math.min(Math.abs(changeUsd.low), Math.abs(changeUsd.high)), Math.abs(changeUsd.estimate)];
  return `${bill}\nThat is at least ${cents(least)} a month ${changeUsd.estimate < 0 ? "less" : "more"} than the baseline, and likely ${cents(likely)} [PROJECTED]`;
}

function range({ estimate, low, high }: Change, format: (value: number) => string, level = ""): string {
  return `${format(estimate)} (${level}${format(low)} to ${format(high)})`;
}
