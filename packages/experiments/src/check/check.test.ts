import { expect, test } from "vitest";
import { compareCheck, sameServer } from "../index.ts";
import { aCheck } from "../test-support/checks.ts";

const STEADY = [990, 1010, 1000].map((blockMs) => aCheck(blockMs));
const against = (history, check) => compareCheck(check, history.at(-1), history, "output");

test.each([
  [800, "cheaper"],
  [1200, "more-expensive"],
  [960, "no-winner"],
])("after three steady checks at 1,000 ms, %i ms is %s", (blockMs, verdict) => {
  expect(against(STEADY, aCheck(blockMs, { label: "new" }))).toMatchObject({
    verdict,
    noisePercent: expect.closeTo(6.08),
    costChangePercent: { estimate: expect.closeTo(blockMs / 10 - 100) },
    throughputChangePercent: { estimate: expect.closeTo(100_000 / blockMs - 100) },
    changes: [{ name: "label", before: undefined, now: "new" }],
  });
});

test("too few, too old or unlike earlier checks calibrate nothing", () => {
  const old = [990, 1010, 1000].map((blockMs) => aCheck(blockMs, { hoursAgo: 25 }));
  const relabelled = ["a", "b", "c"].map((label) => aCheck(1000, { label }));
  for (const history of [STEADY.slice(1), old, relabelled])
    expect(against(history, aCheck(500)).verdict).toBe("not-calibrated");
});

test("a check that Throttle itself held back gets no verdict", () => {
  expect(against(STEADY, { ...aCheck(1200), clientBound: true }).verdict).toBe("not-calibrated");
});

test("a typed rate alone never decides", () => {
  expect(against(STEADY, aCheck(1000, { rate: 7_200_000_000n }))).toMatchObject({
    verdict: "no-winner",
    costChangePercent: { estimate: expect.closeTo(0) },
  });
});

test.each([{ gpus: 2 }, { config: { gpu: "H100" } }])(
  "other hardware (%j) that is faster but dearer is more expensive",
  (setup) => {
    expect(against(STEADY, aCheck(640, { rate: 7_200_000_000n, ...setup }))).toMatchObject({
      verdict: "more-expensive",
      costChangePercent: { estimate: expect.closeTo(28) },
      throughputChangePercent: { estimate: expect.closeTo(56.25) },
    });
  },
);

test("a model that rambles is not called cheaper", () => {
  expect(against(STEADY, aCheck(1000, { outputTokens: 170 })).verdict).toBe("output-changed");
});

test("checks of different workloads are not compared", () => {
  expect(against(STEADY, aCheck(500, { workload: { promptCache: "warm" } }))).toMatchObject({
    verdict: "no-winner",
    costChangePercent: undefined,
    why: expect.stringContaining("--warm-cache"),
  });
});

test("the interval of a change is as wide, relative to it, for a large change as for none", () => {
  const relative = (blockMs) => {
    const { estimate, high } = against(STEADY, aCheck(blockMs)).costChangePercent;
    return (100 + high) / (100 + estimate);
  };
  expect([relative(300), relative(3000)]).toEqual([
    expect.closeTo(relative(1000), 6),
    expect.closeTo(relative(1000), 6),
  ]);
});

test("loopback is one server under any of its names", () => {
  const others = ["http://127.0.0.1:80/v1", "http://[::1]:80/v1", "http://127.0.0.1:81/v1", "http://127.0.0.10:80/v1"];
  expect(others.map((other) => sameServer("http://localhost:80/v1", other))).toEqual([true, true, false, false]);
});
