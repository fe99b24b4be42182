import { expect, test } from "vitest";
import { dataText, HAS_DATA, runIn } from "../test-support/shared-data.ts";
import { classify } from "./classify.ts";
import { engineNamed } from "./engine.ts";
import { probeLoads } from "./probe-plan.ts";
import { settingsFor } from "./settings.ts";
import { paceOf } from "./signs/pace.ts";
import { splitAtPauses } from "./signs/pauses.ts";

const closed = (value, count = 8) => ({ kind: "closed", value, maxInFlight: value, block: { count } });
const stream = (gapsMs) => ({ sentMs: 0, firstOutputMs: 20, gapsMs, outputTokens: gapsMs.length + 1 });
const even = (count, ms = 10) => Array(count).fill(ms);

test.skipIf(!HAS_DATA).each(["vllm", "sglang", "lmdeploy", "ollama"])(
  "a real %s, whose throughput rose with the load, has capacity to spare",
  (name) => {
    const { conditions } = runIn(dataText(`throttle-pro/five-stack/${name}-throttle-c1-c4.json`));
    const { doubt, levels } = classify(conditions.map((condition) => ({ condition })));
    expect(doubt).toBe("spare-capacity");
    expect(levels[1].slowdown).toBeLessThan(1.15);
  },
);

test("an answer is paused only if others went on, and it did not catch up afterwards", () => {
  const pace = paceOf([stream(even(60))]);
  const pauses = (...gaps) => splitAtPauses(gaps.map(stream), pace).pausesMs;
  const stopped = [...even(10), 300, ...even(30)];
  expect(pauses(stopped, even(70))).toEqual([300]);
  expect(pauses(stopped, stopped)).toEqual([]);
  expect(pauses([...even(10), 300, ...even(29, 0), ...even(30)], even(70))).toEqual([]);
});

test("chunks that come in bursts, or hold several tokens, are not taken for host delays", () => {
  const bursts = stream(Array.from({ length: 64 }, (_, at) => (at % 16 === 0 ? 160 : 0)));
  const several = { ...stream([...even(16, 20), ...even(16, 60)]), outputTokens: 129 };
  expect([bursts, several].map((one) => paceOf([one]).irregularMs)).toEqual([0, 0]);
});

test("a probe starts with one request at a time, and sends each load two rounds within a share of the time", () => {
  expect(probeLoads([closed(32), closed(4)], false, 60)).toEqual(
    [closed(1, 20), closed(4, 20), closed(32, 64)].map((load) => ({ ...load, mostSeconds: 8 })),
  );
});

test("a count that the user gave is sent in full", () => {
  expect(probeLoads([closed(1, 5), closed(8, 5)], true, 60)).toEqual([closed(1, 5), closed(8, 5)]);
});

test("settings are in the engine's own words, or in each engine's when it is not known", () => {
  const changes = (owner) => settingsFor(["slots"], engineNamed(owner), 16).map(({ change }) => change);
  expect(changes("llamacpp")).toEqual(["--parallel 16"]);
  expect(changes("library")).toEqual(["OLLAMA_NUM_PARALLEL=16"]);
  expect(changes("constructor")).toHaveLength(5);
});
