import { expect, test } from "vitest";
import { relaunches, twoUrls } from "./ab.ts";
import { throttleCheck, throttleProCheck } from "./checks.ts";
import { SCENARIOS } from "./scenarios.ts";
import { foundWithin, isFalseWinner, runTrials, shareOf } from "./trials.ts";

const SHORT = { baselines: 3, blocks: 5 };
const named = (name) => SCENARIOS.find((scenario) => scenario.name === name);
const share = async (trial, scenario, saving, counts, trials = 500) =>
  shareOf(await runTrials(trial, scenario, saving, trials, 6), counts);

// At 500 trials a true 5% comes out under 7.5% 99 times in 100. The full simulation holds the line at 5.5%.
test.each(SCENARIOS)("$name: false winners stay rare (seed 6)", async (scenario) => {
  for (const trial of [throttleCheck(SHORT), twoUrls(), relaunches])
    expect(await share(trial, scenario, 0, isFalseWinner)).toBeLessThan(7.5);
});

test("the simulation catches a rule that does not allow for restarts or drift", async () => {
  const long = throttleProCheck({ baselines: 10, blocks: 25 });
  expect(await share(long, named("Restart-heavy"), 0, isFalseWinner, 200)).toBeGreaterThan(20);
  expect(await share(throttleProCheck(SHORT), named("Late"), 0, isFalseWinner)).toBeGreaterThan(10);
});

test("under typical noise ab finds 10% within 100 requests and 5% within 400, and check finds 20%", async () => {
  const typical = named("Typical");
  expect(await share(twoUrls(), typical, 0.1, foundWithin(100))).toBeGreaterThan(80);
  expect(await share(twoUrls(), typical, 0.05, foundWithin(400))).toBeGreaterThan(80);
  expect(await share(throttleCheck(SHORT), typical, 0.2, foundWithin(80))).toBeGreaterThan(90);
});
