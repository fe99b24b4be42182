import fc from "fast-check";
import { expect, test } from "vitest";
import { differenceEffect, effectInterval, meanEffect, regressionEffect } from "./effect.ts";

const STEPS = [0, 1, 2, 3, 4, 5];
const TREATED = [0, 1, 0, 1, 0, 1];
const value = fc.integer({ min: -1000, max: 1000 });
const samples = fc.array(value, { minLength: 2 });

test("a mean has the usual t interval", () => {
  const { mean, low, high } = effectInterval(meanEffect([1, 2, 3, 4, 5]));
  expect([mean, low, high]).toEqual([3, expect.closeTo(1.0368, 4), expect.closeTo(4.9632, 4)]);
});

test("Welch's test weighs each side by its own spread", () => {
  // The means' variances are 1/3 and 5/3, so df = 2² / ((1/3)²/2 + (5/3)²/3).
  expect(differenceEffect([1, 2, 3], [2, 4, 6, 8])).toEqual({
    estimate: 3,
    standardError: expect.closeTo(Math.SQRT2, 9),
    degreesOfFreedom: expect.closeTo(216 / 53, 9),
  });
});

test("Welch's degrees of freedom lie between the smaller side's and the pooled, whichever side is first", () => {
  fc.assert(
    fc.property(samples, samples, (a, b) => {
      const [there, back] = [differenceEffect(a, b), differenceEffect(b, a)];
      expect(there.degreesOfFreedom).toBeGreaterThan(Math.min(a.length, b.length) - 1 - 1e-9);
      expect(there.degreesOfFreedom).toBeLessThan(a.length + b.length - 2 + 1e-9);
      expect(effectInterval(there).low).toBeCloseTo(-effectInterval(back).high, 6);
    }),
  );
});

test("a regression's coefficient moves with x alone, and its error with neither variable", () => {
  fc.assert(
    fc.property(fc.array(value, { minLength: 6, maxLength: 6 }), value, value, value, (y, a, b, c) => {
      const moved = y.map((each, step) => each + a + b * TREATED[step] + c * step);
      const [before, after] = [y, moved].map((each) => regressionEffect(each, TREATED, STEPS));
      expect(after.estimate - before.estimate).toBeCloseTo(b, 6);
      expect(after.standardError).toBeCloseTo(before.standardError, 6);
    }),
  );
});

test.each([
  ["a mean", (y) => meanEffect(y)],
  [
    "Welch's test",
    (y) =>
      differenceEffect(
        y.slice(0, 3),
        y.slice(3).map((each) => each * 3),
      ),
  ],
  [
    "a regression with drift",
    (y) =>
      regressionEffect(
        y.map((each, step) => each + step),
        TREATED,
        STEPS,
      ),
  ],
])("with no true effect, %s finds one about 5% of the time", (_, effectOf) => {
  const TRIALS = 2000;
  const uniform = fc.noBias(fc.integer({ min: 1, max: 2 ** 30 })).map((n) => n / 2 ** 30);
  const normal = fc.tuple(uniform, uniform).map(([u, v]) => Math.sqrt(-2 * Math.log(u)) * Math.cos(2 * Math.PI * v));
  const found = fc
    .sample(fc.array(normal, { minLength: 6, maxLength: 6 }), TRIALS)
    .map((y) => effectInterval(effectOf(y)))
    .filter(({ low, high }) => low > 0 || high < 0);
  expect(found.length / TRIALS).toBeGreaterThan(0.03);
  expect(found.length / TRIALS).toBeLessThan(0.075);
});

test("too few samples give no effect", () => {
  expect(() => meanEffect([1])).toThrow(RangeError);
  expect(() => regressionEffect([1, 2, 3], [0, 1, 0], [0, 1, 2])).toThrow(RangeError);
});
