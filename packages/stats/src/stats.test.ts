import fc from "fast-check";
import { expect, test } from "vitest";
import { percentile, ratioInterval, tCritical } from "./index.ts";

test.each([
  [1, 12.706],
  [2, 4.303],
  [4, 2.776],
  [30, 2.042],
])("t at %i degrees of freedom is %f", (degrees, expected) => {
  expect(tCritical(degrees)).toBeCloseTo(expected, 3);
});

test("with equal denominators the interval is the usual t interval", () => {
  const { mean, low, high } = ratioInterval([2, 4, 6, 8, 10].map((numerator) => ({ numerator, denominator: 2 })));
  expect(mean).toBe(3);
  expect(low).toBeCloseTo(1.0368, 4);
  expect(high).toBeCloseTo(4.9632, 4);
});

test("the ratio multiplies back to the total, inside its interval", () => {
  const sample = fc.record({
    numerator: fc.integer({ min: 1, max: 1e6 }),
    denominator: fc.integer({ min: 1, max: 1e4 }),
  });
  fc.assert(
    fc.property(fc.array(sample, { minLength: 2 }), (samples) => {
      const { mean, low, high } = ratioInterval(samples);
      const total = (key) => samples.reduce((sum, each) => sum + each[key], 0);
      expect(mean * total("denominator")).toBeCloseTo(total("numerator"), 5);
      expect(low <= mean && mean <= high).toBe(true);
    }),
  );
});

test("the interval covers the true ratio about 95% of the time", () => {
  let state = 7;
  const uniform = () => {
    state = (state * 48_271) % 2_147_483_647;
    return state / 2_147_483_647;
  };
  const normal = () => Math.sqrt(-2 * Math.log(uniform())) * Math.cos(2 * Math.PI * uniform());
  const covered = Array.from({ length: 4000 }, () => {
    const denominators = Array.from({ length: 5 }, () => 200 + 50 * uniform());
    return ratioInterval(
      denominators.map((denominator) => ({ denominator, numerator: 3 * denominator + 30 * normal() })),
    );
  }).filter(({ low, high }) => low <= 3 && 3 <= high);
  expect(covered.length / 4000).toBeGreaterThan(0.935);
  expect(covered.length / 4000).toBeLessThan(0.965);
});

test("one sample gives no interval", () => {
  expect(() => ratioInterval([{ numerator: 1, denominator: 1 }])).toThrow("at least two");
});

test("percentiles interpolate, and sort as numbers", () => {
  expect([0, 0.5, 0.9, 1].map((fraction) => percentile([100, 9, 20, 1], fraction))).toEqual([
    1,
    14.5,
    expect.closeTo(76),
    100,
  ]);
});
