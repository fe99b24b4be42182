// How often verdicts are wrong, and how often they find a saving: npm run simulate:verdicts -- [--trials N] [--seed N]
import { parseArgs } from "node:util";
import { sum } from "@throttle/stats";
import { markdownTable } from "markdown-table";
import { relaunches, twoUrls } from "./ab.ts";
import { alternatingChecks, throttleCheck, throttleProCheck } from "./checks.ts";
import type { Outcome, Trial } from "./outcome.ts";
import { HARDER, SCENARIOS, type Scenario } from "./scenarios.ts";
import { foundWithin, isFalselyEquivalent, isFalseWinner, runTrials, shareOf } from "./trials.ts";

const { values } = parseArgs({
  options: {
    trials: { type: "string", default: "10000" },
    seed: { type: "string", default: "1" },
    only: { type: "string", default: "" },
    harder: { type: "boolean", default: false },
  },
});
const MOST_FALSE_PERCENT = 5.5;
const [SHORT, LONG] = [
  { baselines: 3, blocks: 5 },
  { baselines: 10, blocks: 25 },
];

interface Method {
  name: string;
  trial: Trial;
  peer?: boolean;
  fits?(scenario: Scenario): boolean;
}

const METHODS: Method[] = [
  { name: "check: 3 baselines, a restart, 1 candidate", trial: throttleCheck(SHORT) },
  { name: "throttle-pro: the same", trial: throttleProCheck(SHORT), peer: true },
  { name: "check: 10 baselines of 25 blocks", trial: throttleCheck(LONG) },
  { name: "throttle-pro: the same", trial: throttleProCheck(LONG), peer: true },
  {
    name: "check: 3 baselines, an undeclared restart",
    trial: throttleCheck(SHORT, "before"),
    fits: (each) => !each.separateHosts,
  },
  { name: "check: each configuration in turn, 3 times", trial: alternatingChecks(3) },
  { name: "ab: two URLs", trial: twoUrls() },
  { name: "ab: two URLs, after 3 A/A runs", trial: twoUrls(3), fits: (each) => each.separateHosts },
  { name: "ab: relaunches", trial: relaunches, fits: (each) => !each.separateHosts },
];
const HEADINGS = [
  ...["Scenario", "False winners", "Not calibrated", "Equivalent", "Falsely, at 5%"],
  ...["Finds 5%", "10%", "10% in 100 requests", "20%", "A rise of 10%", "Requests at 0%, 10%"],
];

const missed: string[] = [];
for (const { name, trial, peer, fits = () => true } of METHODS.filter((method) => method.name.includes(values.only))) {
  const rows: string[][] = [];
  for (const scenario of (values.harder ? HARDER : SCENARIOS).filter(fits)) {
    const at = (saving: number): Promise<Outcome[]> =>
      runTrials(trial, scenario, saving, Number(values.trials), Number(values.seed));
    const [none, small, medium, large] = [await at(0), await at(0.05), await at(0.1), await at(0.2)];
    const wrong = [shareOf(none, isFalseWinner), shareOf(small, isFalselyEquivalent)] as const;
    if (!peer && Math.max(...wrong) > MOST_FALSE_PERCENT) missed.push(`${name}: ${scenario.name}`);
    const said = (verdict: string): number => shareOf(none, (outcome) => outcome.verdict === verdict);
    const shares = [
      ...[wrong[0], said("not-calibrated"), said("equivalent"), wrong[1]],
      ...[small, medium].map((outcomes) => shareOf(outcomes, foundWithin(Infinity))),
      ...[shareOf(medium, foundWithin(100)), shareOf(large, foundWithin(Infinity))],
      shareOf(await at(-0.1), ({ verdict }) => verdict === "more-expensive"),
    ];
    const requests = [none, medium].map((all) => Math.round(sum(all.map((each) => each.requests)) / all.length));
    rows.push([scenario.name, ...shares.map((share) => `${share.toFixed(1)}%`), requests.join(", ")]);
  }
  console.log(`\n${name}\n\n${markdownTable([HEADINGS, ...rows])}`);
}
console.log(
  missed.length > 0 ? `\nOver ${MOST_FALSE_PERCENT}% false:\n${missed.join("\n")}` : "\nNone is over 5.5% false.",
);
process.exitCode = missed.length > 0 && !values.harder ? 1 : 0;
