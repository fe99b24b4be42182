import fc from "fast-check";
import { expect, test } from "vitest";
import { Distribution, percentile, sum } from "./index.ts";

const durations = fc.array(fc.double({ min: 0, max: 1e6, noNaN: true }), { minLength: 1, maxLength: 300, size: "max" });

function of(values) {
  const distribution = new Distribution();
  for (const value of values) distribution.add(value);
  return distribution;
}

test("percentiles are within 0.1% or a microsecond of the exact ones", () => {
  fc.assert(
    fc.property(durations, (values) => {
      const summary = of(values).summary();
      expect(summary.mean).toBeCloseTo(sum(values) / values.length, 6);
      for (const [name, fraction] of Object.entries({ p50: 0.5, p90: 0.9, p95: 0.95, p99: 0.99 })) {
        const exact = percentile(values, fraction);
        expect(Math.abs(summary[name] - exact)).toBeLessThanOrEqual(exact / 1000 + 0.001);
      }
    }),
  );
});

test("parts drained into a whole are as if they had been added to it", () => {
  fc.assert(
    fc.property(durations, durations, (some, others) => {
      const [whole, part] = [of(some), of(others)];
      part.drainInto(whole);
      const { mean, ...rest } = of([...some, ...others]).summary();
      expect([whole.summary(), part.summary()]).toEqual([{ ...rest, mean: expect.closeTo(mean, 6) }, null]);
    }),
  );
});

test("intervals use the binomial's ranks, and give no bound that the sample is too small for", () => {
  const { p50, p95, p99 } = of(Array.from({ length: 100 }, (_, at) => (at + 1) / 100)).summary().intervals;
  expect({ p50, p95, p99 }).toEqual({
    p50: { low: 0.4, high: 0.61 },
    p95: { low: 0.9, high: 1 },
    p99: { low: 0.97, high: null },
  });
});
