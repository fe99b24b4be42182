import fc from "fast-check";
import { expect, test } from "vitest";
import { acrossLooks, effectInterval, looksUpTo, meanEffect, pairedLogRatioEffect, shiftEffect } from "./index.ts";

const run = (group, value, variance = 0.01, launch = group) => ({ group, value, variance, launch });
const launches = (...prior) => ({ prior, correlation: (a, b) => Number(a.launch === b.launch) });

test("with no noise between runs, a shift is the difference of means weighted by precision", () => {
  const effect = shiftEffect([run("a", 1, 0.01), run("a", 4, 0.02), run("b", 3, 0.03)], ["a", "b"], []);
  expect(effect.estimate).toBeCloseTo(1, 2);
  expect(effect.standardError ** 2).toBeCloseTo(1 / 150 + 0.03, 4);
});

test("repeats of one launch do not average its noise away, and repeats of many do", () => {
  const variance = (launchOf) => {
    const runs = ["a", "b"].flatMap((group) => [0, 1, 2, 3].map((at) => run(group, 0, 1e-6, launchOf(group, at))));
    return shiftEffect(runs, ["a", "b"], [launches([0.1, 1])]).standardError ** 2;
  };
  expect([variance((group) => group), variance((group, at) => group + at)]).toEqual([
    expect.closeTo(0.02, 4),
    expect.closeTo(0.005, 4),
  ]);
});

test("the runs choose among the sizes that the noise may have", () => {
  const error = (spread) => {
    const runs = [-1, 1, -1, 1, -1, 1].map((sign, at) => run("a", sign * spread, 1e-6, at));
    return shiftEffect([...runs, run("b", 0, 1e-6)], ["a", "b"], [launches([0.01, 0.5], [0.2, 0.5])]).standardError;
  };
  expect([error(0.01), error(0.2)]).toEqual([0.01, 0.2].map((sd) => expect.closeTo(sd * Math.sqrt(7 / 6), 3)));
});

test("a change between groups moves the estimate by as much, and the error not at all", () => {
  const values = fc.array(fc.double({ min: -0.1, max: 0.1, noNaN: true }), { minLength: 4, maxLength: 12 });
  fc.assert(
    fc.property(values, fc.double({ min: -2, max: 2, noNaN: true }), (noise, change) => {
      const [plain, moved] = [0, change].map((by) => {
        const runs = noise.map((value, at) => run(at % 2 ? "b" : "a", value + (at % 2) * by, 1e-4, at));
        return shiftEffect(runs, ["a", "b"], [launches([0.01, 0.5], [0.05, 0.5])]);
      });
      expect(moved.estimate - plain.estimate).toBeCloseTo(change, 3);
      expect(moved.standardError).toBeCloseTo(plain.standardError, 4);
    }),
    { seed: 6 },
  );
});

test("pairing cancels what a pair shares, and a rare stall counts in full", () => {
  const blocks = (seconds) => seconds.map((numerator) => ({ numerator, denominator: 10 }));
  expect(pairedLogRatioEffect(blocks([1, 5, 2]), blocks([0.5, 2.5, 1]))).toMatchObject({
    estimate: expect.closeTo(Math.log(0.5), 9),
    standardError: expect.closeTo(0, 9),
  });
  expect(pairedLogRatioEffect(blocks([1, 1, 1, 1]), blocks([1, 1, 1, 5])).estimate).toBeCloseTo(Math.log(2), 9);
});

test.each([
  [48, [6, 12, 24, 48]],
  [6, [3, 6]],
  [5, [3, 5]],
  [3, [3]],
])("a run of at most %i is looked at after %j", (most, looks) => {
  expect(looksUpTo(most)).toEqual(looks);
});

test("each of four looks gets a quarter of the error", () => {
  const effect = meanEffect([1, 2, 4, 7]);
  expect(effectInterval(acrossLooks(effect, 4)).high).toBeCloseTo(effectInterval(effect, 0.9875).high, 9);
});
