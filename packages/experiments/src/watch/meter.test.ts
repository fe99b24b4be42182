import { readMetrics } from "@throttle/loadgen";
import { usdSchema } from "@throttle/pricing";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { Meter, WINDOW_INTERVALS } from "./meter.ts";

const START = 1_800_000_000;
const DOWN = { kind: "failed", code: "unreachable", problem: "Cannot reach it." };

const page = (values) =>
  readMetrics(
    Object.entries(values)
      .map(([name, value]) => (value === undefined ? "" : `${name} ${value}\n`))
      .join(""),
  );

const vllm = (output, { input = 0, running = 0, waiting = 0, kv = 0.1, preempted = 0, started = START } = {}) =>
  page({
    process_start_time_seconds: started,
    "vllm:generation_tokens_total": output,
    "vllm:prompt_tokens_total": input,
    "vllm:num_requests_running": running,
    "vllm:num_requests_waiting": waiting,
    "vllm:kv_cache_usage_perc": kv,
    "vllm:num_preemptions_total": preempted,
  });

const sglang = (output, running) =>
  page({ "sglang:generation_tokens_total": output, "sglang:num_running_reqs": running });

/** $3.60 an hour is a cent for each interval of ten seconds. */
const meterOf = (settings) =>
  new Meter({ endpoint: "it", hourlyRate: usdSchema.parse("3.60"), intervalSeconds: 10, ...settings });
const at = (seconds, monotonic = seconds) => ({ monotonicMs: monotonic * 1000, unixMs: (START + seconds) * 1000 });

function play(readings, settings) {
  const meter = meterOf(settings);
  return readings.map((reading, index) => meter.observe(reading, at(index * 10)));
}
const states = (ticks) => ticks.map(({ state }) => state);
const times = (count, make) => Array.from({ length: count }, (_, index) => make(index));

describe("prices", () => {
  test("come from what was counted since the watch began", () => {
    const [first, second] = play([vllm(5e6, { input: 1e6 }), vllm(5e6 + 1000, { input: 1e6 + 4000 })]);
    expect(first).toMatchObject({ state: "started", interval: undefined, total: { outputTokens: 0 } });
    expect(second.interval).toMatchObject({ costUsd: "0.01", usdPerMillion: { output: 10, input: 2.5, blended: 2 } });
  });

  test("an idle interval has none, and makes the whole dearer", () => {
    const { interval, total } = play([vllm(0), vllm(1000), vllm(1000)]).at(-1);
    expect(interval).toMatchObject({ idleCostUsd: "0.01", usdPerMillion: { output: undefined, blended: undefined } });
    expect(total).toMatchObject({ idleShare: 0.5, usdPerMillion: { output: 20, outputWithoutIdle: 10 } });
  });

  test("there is no blended price without a count of input", () => {
    const { total } = play([sglang(0, 0), sglang(1000, 0)]).at(-1);
    expect(total).toMatchObject({ inputTokens: undefined, usdPerMillion: { output: 10, blended: undefined } });
  });

  test("the window forgets, and the total does not", () => {
    const { window, total } = play([vllm(0), ...times(WINDOW_INTERVALS + 1, () => vllm(1000))]).at(-1);
    expect([window.seconds, window.outputTokens, total.outputTokens]).toEqual([WINDOW_INTERVALS * 10, 0, 1000]);
  });

  test("time that this machine slept through is billed", () => {
    const meter = meterOf();
    meter.observe(vllm(0), at(0));
    const { state, total } = meter.observe(vllm(360_000), at(3600, 10));
    expect([state, total.costUsd, total.usdPerMillion.output]).toEqual(["unobserved", "3.60", 10]);
  });
});

describe("a server that counts at a request's end", () => {
  test("is busy while one runs, even before it has any counters", () => {
    const ticks = play([sglang(undefined, 0), sglang(undefined, 1), sglang(undefined, 1), sglang(3000, 0)]);
    expect(states(ticks)).toEqual(["started", "busy", "busy", "busy"]);
    expect(ticks.at(-1).total).toMatchObject({ tokensComplete: true, usdPerMillion: { output: 10 } });
  });

  test("is busy when it decoded for a caller who left", () => {
    const llama = (steps) =>
      page({
        "llamacpp:tokens_predicted_total": 0,
        "llamacpp:n_decode_total": steps,
        "llamacpp:requests_processing": 0,
      });
    expect(states(play([llama(0), llama(50), llama(50)]))).toEqual(["started", "busy", "idle"]);
  });

  test("is never called idle without a gauge of its requests", () => {
    expect(states(play([sglang(7), sglang(7)]))).toEqual(["started", "unobserved"]);
  });
});

describe("outages and restarts", () => {
  test("an outage is not idle, and its tokens are found when the same process answers", () => {
    const [, , during, after] = play([vllm(0), DOWN, DOWN, vllm(3000)]);
    expect(during).toMatchObject({ problem: DOWN.problem, gauges: { running: undefined } });
    expect(during.total).toMatchObject({ seconds: 20, idleShare: undefined, tokensComplete: false });
    expect(after.total).toMatchObject({ unobservedSeconds: 30, outputTokens: 3000, tokensComplete: true });
  });

  test("a restart keeps the new process's tokens, and makes the count a floor", () => {
    const { state, total } = play([vllm(50), vllm(100), vllm(700, { started: START + 15 })]).at(-1);
    expect(state).toBe("restarted");
    expect(total).toMatchObject({ outputTokens: 750, restarts: 1, tokensComplete: false, idleSeconds: 0 });
  });

  test("a failover does not bring in what the other server did earlier", () => {
    expect(play([vllm(0), vllm(9e9, { started: START - 3600 })]).at(-1).total.outputTokens).toBe(0);
  });

  test.each([
    ["leaves out", undefined],
    ["garbles", "NaN"],
  ])("a scrape that %s the counter does not start it from zero", (_, value) => {
    const ticks = play([vllm(9000), vllm(value), vllm(9010)]);
    expect([ticks[1].state, ticks[2].total.outputTokens]).toEqual(["unreachable", 10]);
  });

  test("servers that answer in turn end the watch", () => {
    expect(play([vllm(1), vllm(9, { started: START + 1 }), vllm(2)]).at(-1).code).toBe("several-servers");
  });

  test("a first scrape that fails ends it too", () => {
    expect(play([DOWN])).toEqual([DOWN]);
  });

  test("whatever happens, no token is invented, none is lost unsaid, and no work is called idle", () => {
    const step = fc.record({
      tokens: fc.oneof(fc.constant(0), fc.nat(5000)),
      event: fc.constantFrom("none", "none", "down", "restart", "restart while down"),
    });
    fc.assert(
      fc.property(fc.array(step, { minLength: 1, maxLength: 30 }), (steps) => {
        let [counter, started, made] = [1e6, START, 0];
        const readings = steps.map(({ tokens, event }, index) => {
          if (event.includes("restart")) [counter, started] = [0, START + index * 10 + 1];
          [counter, made] = [counter + tokens, made + tokens];
          return event.includes("down") ? DOWN : vllm(counter, { started });
        });
        const ticks = play([vllm(1e6), ...readings]);
        const { total } = ticks.at(-1);
        expect(total.outputTokens).toBeLessThanOrEqual(made);
        if (total.tokensComplete) expect(total.outputTokens).toBe(made);
        expect(ticks.reduce((sum, { interval }) => sum + (interval?.outputTokens ?? 0), 0)).toBe(total.outputTokens);
        expect(total.seconds).toBe(steps.length * 10);
        expect(total.idleSeconds / 10).toBeLessThanOrEqual(steps.filter((s) => !s.tokens && s.event === "none").length);
      }),
    );
  });
});

describe("advice", () => {
  const adviceOn = (make, settings, intervals = 20) => play(times(intervals + 1, make), settings).at(-1).advice;
  const working = (gauges) => (index) => vllm(index * 100, gauges);

  test("waits for twenty intervals", () => {
    expect(adviceOn(() => vllm(0), {}, 19)).toEqual([]);
    expect(adviceOn(() => vllm(0))).toEqual([{ code: "idle", text: expect.stringContaining("$3.60 an hour") }]);
  });

  test("takes more than a fifth of the time idle", () => {
    const idleFor = (intervals) => adviceOn((index) => vllm(Math.min(index, 20 - intervals)));
    expect([idleFor(4), idleFor(5)]).toMatchObject([[], [{ text: expect.stringMatching(/25%.*\$0.90 an hour/) }]]);
  });

  test.each([
    ["a full batch with a queue and room", { running: 8, waiting: 3 }, /higher cap/],
    ["a queue with a full cache", { running: 8, waiting: 3, kv: 0.95 }, /diagnose/],
    ["a queue below the cap", { running: 2, waiting: 3 }, /diagnose/],
    ["a thin batch", { running: 2 }, /25% of its cap/],
    ["more requests than the cap", { running: 9 }, /Correct it/],
  ])("on %s", (_, gauges, text) => {
    expect(adviceOn(working(gauges), { maxNumSeqs: 8 })).toMatchObject([{ text: expect.stringMatching(text) }]);
  });

  test("a thin batch is no spare capacity when the cache is full", () => {
    expect(adviceOn(working({ running: 2, kv: 0.95 }), { maxNumSeqs: 8 })).toEqual([]);
  });

  test("never suggests a higher cap while requests are preempted", () => {
    const advice = adviceOn((index) => vllm(index, { running: 8, waiting: 3, preempted: index }), { maxNumSeqs: 8 });
    expect(advice).toMatchObject([{ code: "kv-pressure" }]);
  });

  test("doubts counters that keep falling", () => {
    expect(adviceOn((index) => sglang(index % 2 ? 5 : 9e6, 1), {}, 5)).toMatchObject([{ code: "restarts" }]);
  });
});
