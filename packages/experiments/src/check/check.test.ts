import { expect, test } from "vitest";
import { gateOf, judgeCheck, monthlyOf, sameServer } from "../index.ts";
import { aCheck } from "../test-support/checks.ts";

/** Judges and saves each in turn, ten seconds apart unless it says when, and gives the last one's comparison. */
function judged(...steps) {
  const history = [];
  let comparison;
  for (const [at, step] of steps.entries()) {
    const [blockMs, { against, gatePercent, fields, ...setup } = {}] = [step].flat();
    const check = { ...aCheck(blockMs, { hoursAgo: -at / 360, ...setup }), ...fields };
    const result = judgeCheck(check, history, { metric: "output", against: history[against], gatePercent });
    history.push(result.check);
    comparison = result.comparison;
  }
  return comparison;
}

const STEADY = [990, 1010, 1000];
const NEW = { label: "new" };
const startedAt = (time, settings = {}) => ({ fields: { metrics: { engine: "vllm", settings, startedAt: time } } });
const width = ({ costChangePercent: { low, high } }) => (100 + high) / (100 + low);

test.each([
  [800, "cheaper"],
  [1200, "more-expensive"],
  [950, "no-winner"],
])("after three checks at 1,000 ms, %i ms is %s", (blockMs, verdict) => {
  expect(judged(...STEADY, [blockMs, NEW])).toMatchObject({
    verdict,
    costChangePercent: { estimate: expect.closeTo(blockMs / 10 - 100, 0) },
    throughputChangePercent: { estimate: expect.closeTo(100_000 / blockMs - 100, 0) },
    changes: [{ name: "label", before: undefined, now: "new" }],
    beforeUsdPerMillion: expect.closeTo(10),
    calibration: { baselineChecks: 3, currentChecks: 1, restarts: 0 },
  });
});

test("a first check has no verdict", () => {
  expect(judged(1000)).toBeUndefined();
});

test("with no verdict it says what it could have seen, and a change of that size is found", () => {
  const { detectablePercent, next } = judged(...STEADY, [950, NEW]);
  expect(next).toMatch(/restarts and drift.*--against \d{8}T.*throttle ab/);
  expect(judged(...STEADY, [1000 + detectablePercent * 10, NEW]).verdict).toBe("more-expensive");
});

test("noisy blocks are met with more blocks", () => {
  const blocks = [0.6, 1.4, 0.7, 1.3, 1].map((seconds) => ({ seconds, inputTokens: 50, outputTokens: 100 }));
  expect(judged(...Array(4).fill([1000, { fields: { blocks } }])).next).toMatch(/--blocks 20/);
});

test("an odd last baseline does not make a winner of an ordinary check", () => {
  expect(judged(1000, 1030, 970, 1010, 990, 1090, [1000, NEW]).verdict).toBe("no-winner");
});

test("a machine that wanders needs a larger change than a steady one", () => {
  expect(judged(800, 1250, 1000, [800, NEW]).verdict).toBe("no-winner");
});

test("however many checks one launch has, a restart's 6% is no winner until restarts are measured", () => {
  const oneLaunch = Array(30).fill(1000);
  expect(judged(...oneLaunch, [940, NEW]).verdict).toBe("no-winner");
  const inTurn = Array(4).fill([1000, [940, { ...NEW, against: 0 }]]);
  expect(judged(...inTurn.flat())).toMatchObject({
    verdict: "cheaper",
    claim: { scope: "configuration" },
    calibration: { restarts: 6 },
  });
});

test("a winner from one launch of each claims only those processes", () => {
  expect(judged(...STEADY, [800, NEW]).claim.scope).toBe("processes");
});

test("restarts are counted from start times, or from the user's word", () => {
  const restarts = (...steps) => judged(...steps, [800, NEW]).calibration.restarts;
  expect(restarts(...[1, 1, 2, 3].map((time) => [1000, startedAt(time)]))).toBe(2);
  expect(restarts(1000, 1000, [1000, { restarted: true }])).toBe(1);
});

test("a server that is known not to have restarted gets no allowance for it", () => {
  const [same, unknown] = [startedAt(1), {}].map((setup) => judged(...[...STEADY, 930].map((ms) => [ms, setup])));
  expect([same.verdict, same.claim.scope, unknown.verdict]).toEqual(["cheaper", "server", "no-winner"]);
});

test("a later check is allowed more drift", () => {
  expect(width(judged(...STEADY, [900, { ...NEW, hoursAgo: -5 }]))).toBeGreaterThan(
    width(judged(...STEADY, [900, NEW])) * 1.08,
  );
});

test("a steady server that has not moved is equivalent", () => {
  expect(judged(1000, 1002, 999, 1001)).toMatchObject({ verdict: "equivalent", claim: { scope: "server" } });
  expect(judged(1000, 1002, 999, [1001, NEW])).toMatchObject({ verdict: "equivalent", claim: { scope: "processes" } });
});

test("too few or unlike earlier checks calibrate nothing, and it says how many more", () => {
  expect(judged(1000, 1000)).toMatchObject({ verdict: "not-calibrated", next: expect.stringContaining("once more") });
  expect(judged(1000, 1000, 1000).next).toMatch(/next one gets a verdict/);
  expect(judged(1000, 1000, [500, NEW]).verdict).toBe("not-calibrated");
  expect(judged(...["a", "b", "c"].map((label) => [1000, { label }]), 500).verdict).toBe("not-calibrated");
  expect(judged(1000, 1000, [500, NEW], [500, { ...NEW, against: 1 }]).verdict).toBe("cheaper");
});

test("a baseline from another day needs a history that spans days", () => {
  const at = (...hours) => hours.map((hoursAgo) => [1000, { hoursAgo }]);
  expect(judged(...at(25.2, 25.1, 25), 500).verdict).toBe("not-calibrated");
  expect(judged(...at(23.2, 23.1, 23), 500).verdict).toBe("cheaper");
  expect(judged(...at(144, 96, 48), 500).verdict).toBe("cheaper");
});

test("a change that nobody declared does not blind the checks after it", () => {
  expect(judged(...STEADY, 2000, 2000, 2500).verdict).toBe("more-expensive");
});

test("a rise is not lost among the earlier checks of a configuration that is returned to", () => {
  const returned = [...STEADY, [1000, NEW], [1500, { gatePercent: 10 }]];
  expect([judged(...returned), judged(...returned, [1500, { gatePercent: 10 }])]).toMatchObject([
    { verdict: "more-expensive", costChangePercent: { estimate: expect.closeTo(50, -0.5) } },
    { verdict: "more-expensive" },
  ]);
});

test("a cold first check does not blind the ones after it", () => {
  expect([judged(1300, 1000, 1005, [1400, NEW]), judged(2000, ...STEADY, [1200, NEW])]).toMatchObject([
    { verdict: "more-expensive" },
    { verdict: "more-expensive", costChangePercent: { estimate: expect.closeTo(20, -0.5) } },
  ]);
});

test("one check with odd answers does not hide a broken model later", () => {
  const halved = { outputTokens: 50 };
  expect(judged(...STEADY, [500, halved], ...STEADY, [300, { ...halved, ...NEW }]).verdict).toBe("output-changed");
});

test("a pinned baseline shows a creep that no one step does", () => {
  const creep = [1030, 1060, 1090, 1120, 1150, 1180];
  expect(judged(...STEADY, ...creep, [1200, { against: 2 }])).toMatchObject({
    verdict: "more-expensive",
    costChangePercent: { estimate: expect.closeTo(20, -0.5) },
  });
});

test("metrics that could not be read once do not hide a rise", () => {
  const read = startedAt(1, { dtype: "auto" });
  expect(judged(...STEADY.map((ms) => [ms, read]), 1000, [1400, read]).verdict).toBe("more-expensive");
});

test("a check that failed the gate fails it again, until a check with no gate accepts it", () => {
  const gated = (ms, more) => [ms, { gatePercent: 5, ...more }];
  const failed = [...STEADY, gated(1400)];
  expect(judged(...failed, gated(1400)).verdict).toBe("more-expensive");
  expect(judged(...failed, gated(1000), gated(1200)).verdict).toBe("more-expensive");
  expect(judged(...failed, 1400, gated(1400)).verdict).toBe("equivalent");
  const nextDay = (hours) => gated(2000, { hoursAgo: -hours });
  expect(judged(...STEADY, nextDay(30), nextDay(30.1)).verdict).toBe("more-expensive");
});

test("a rise that the noise could explain passes the gate with a warning", () => {
  expect(judged(...STEADY, [1070, { ...NEW, gatePercent: 5 }]).warnings).toEqual([expect.stringContaining("passes")]);
});

test("a key in a setting's value is kept only as a hash that shows a change", () => {
  const [a, b] = ["hunter2", "hunter3"].map((key) => aCheck(1000, { config: { args: `--api-key ${key}`, n: "4" } }));
  expect([a.config, a.config.args === b.config.args]).toEqual([
    { args: expect.stringMatching(/^\[secret:\w{6}]$/), n: "4" },
    false,
  ]);
});

test("a check that Throttle itself held back gets no verdict, and is no baseline", () => {
  const heldBack = [3000, { fields: { clientBound: true } }];
  expect(judged(...STEADY, heldBack).verdict).toBe("not-calibrated");
  expect(judged(...STEADY, heldBack, 1200).verdict).toBe("more-expensive");
});

test("a typed rate alone never decides, and hides nothing", () => {
  expect(judged(...STEADY, [1000, { rate: 7_200_000_000n }])).toMatchObject({
    verdict: "equivalent",
    costChangePercent: { estimate: expect.closeTo(0, 0) },
    warnings: [expect.stringMatching(/as typed, a token costs (99|100)\.\d% more/)],
  });
  expect(judged(...STEADY, [1300, { rate: 1_000_000_000n }]).verdict).toBe("more-expensive");
});

test.each([{ gpus: 2 }, { config: { gpu: "H100" } }, { config: { "tensor-parallel-size": "2" } }])(
  "other hardware (%j) that is faster but dearer is more expensive",
  (setup) => {
    expect(judged(...STEADY, [640, { rate: 7_200_000_000n, ...setup }])).toMatchObject({
      verdict: "more-expensive",
      judgedIn: "dollars",
      costChangePercent: { estimate: expect.closeTo(28, 0) },
      throughputChangePercent: { estimate: expect.closeTo(56.25, 0) },
    });
  },
);

test("two GPUs at the price of one are not called cheaper", () => {
  expect(judged(...STEADY, [640, { gpus: 2, config: { tp: "2" } }])).toMatchObject({
    verdict: "not-calibrated",
    next: expect.stringContaining("all the GPUs"),
  });
});

test.each([
  ["rambles", { outputTokens: 170 }, /100.0 tokens to 170.0/],
  ["stops short", { outputTokens: 89 }, /100.0 tokens to 89.0/],
  ["runs into the cap", { fields: { capHitShare: 0.2 } }, /0% to 20%/],
  ["loops at the same length", { fields: { repetition: 0.9 } }, /repeated text went from 5%/],
])("a model that %s is not called cheaper", (_, setup, why) => {
  const before = STEADY.map((ms) => [ms, { fields: { repetition: 0.05 } }]);
  expect(judged(...before, [500, setup])).toMatchObject({ verdict: "output-changed", why: expect.stringMatching(why) });
});

test("a server that cuts prompts short is not called cheaper", () => {
  const reading = (inputTokens) => ({ fields: { totals: { ...aCheck(1000).totals, inputTokens } } });
  expect(judged(...STEADY.map((ms) => [ms, reading(40_000)]), [500, reading(10_000)]).verdict).toBe("output-changed");
});

test("answers whose length always wandered have not changed", () => {
  const steps = [100, 112, 91, 115].map((outputTokens) => [outputTokens * 10, { outputTokens }]);
  expect(judged(...steps).verdict).toBe("equivalent");
});

test("a cheaper server that is slower to answer gets a warning", () => {
  expect(judged(...STEADY, [800, { fields: { ttftMs: { p50: 400 } } }])).toMatchObject({
    verdict: "cheaper",
    warnings: ["Latency got worse: the median first token went from 200 ms to 400 ms."],
  });
});

test("checks of different workloads are not compared, and one in between is passed over", () => {
  const warm = [500, { workload: { promptCache: "warm" } }];
  const comparison = judged(...STEADY, warm);
  expect(comparison).toMatchObject({ verdict: "no-winner", why: expect.stringContaining("--warm-cache") });
  expect([comparison.costChangePercent, gateOf(comparison, 5)]).toEqual([undefined, "not-judged"]);
  expect(judged(...STEADY, warm, [800, NEW]).verdict).toBe("cheaper");
});

test("a server's own settings show what changed, and its free memory at start does not split a configuration", () => {
  const vllm = (time, dtype, blocks) =>
    startedAt(time, { "cache_config.cache_dtype": dtype, "cache_config.num_gpu_blocks": blocks });
  const before = ["9000", "9004", "8997"].map((blocks, at) => [1000, vllm(at, "auto", blocks)]);
  expect(judged(...before, [800, vllm(9, "fp8", "8997")])).toMatchObject({
    verdict: "cheaper",
    changes: [{ name: "metrics.cache_config.cache_dtype", before: "auto", now: "fp8" }],
    calibration: { baselineChecks: 3, restarts: 2 },
  });
});

test("another server shares no drift with the baseline", () => {
  const elsewhere = { against: 2, fields: { endpoint: "https://other/v1" } };
  expect([900, 600].map((ms) => judged(...STEADY, [ms, elsewhere]).verdict)).toEqual(["no-winner", "cheaper"]);
});

test("a long history is cut to its latest hundred, and keeps the baseline's checks", () => {
  const history = Array.from({ length: 300 }, (_, at) =>
    aCheck(1000, { label: at < 3 ? "old" : "x", hoursAgo: 9 - at / 50 }),
  );
  const { comparison } = judgeCheck(aCheck(500, NEW), history, { metric: "output", against: history[0] });
  expect(comparison).toMatchObject({ verdict: "cheaper", calibration: { baselineChecks: 3, otherChecks: 96 } });
});

test("the gate trips only on a calibrated rise of at least its percent", () => {
  const dearer = judged(...STEADY, 1200);
  const { estimate } = dearer.costChangePercent;
  expect([estimate, estimate + 0.01].map((percent) => gateOf(dearer, percent))).toEqual(["costlier", "pass"]);
});

test("a month is projected from the measurement, and its change only from a winner", () => {
  const usdPerMillion = { mean: 8, low: 7, high: 9 };
  const { usd, changeUsd } = monthlyOf(500e6, usdPerMillion, judged(...STEADY, [800, NEW]));
  expect([usd, changeUsd.estimate]).toEqual([{ mean: 4000, low: 3500, high: 4500 }, expect.closeTo(-1000, -2)]);
  for (const now of [
    [950, NEW],
    [800, { rate: 7_200_000_000n }],
  ])
    expect(monthlyOf(500e6, usdPerMillion, judged(...STEADY, now)).changeUsd).toBeUndefined();
});

test("loopback is one server under any of its names", () => {
  const others = ["http://127.0.0.1:80/v1", "http://[::1]:80/v1", "http://127.0.0.1:81/v1", "http://127.0.0.10:80/v1"];
  expect(others.map((other) => sameServer("http://localhost:80/v1", other))).toEqual([true, true, false, false]);
});
