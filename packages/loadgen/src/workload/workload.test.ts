import fc from "fast-check";
import { describe, expect, test } from "vitest";
import {
  agentWorkload,
  BUILT_IN_PROMPTS,
  promptList,
  readShareGpt,
  syntheticWorkload,
  Trace,
  traceWorkload,
} from "./index.ts";
import { calls, inPieces, take, textOf } from "./test-support/draws.ts";

const trace = new Trace("azure");
for (const atMs of [0, 1, 2]) trace.add({ atMs, inputTokens: 40, outputTokens: 5 });
const chat = [
  { from: "human", value: "How do tides work, in short?" },
  { from: "gpt", value: "The moon pulls on the sea." },
];

describe.each([
  ["built-in", promptList(BUILT_IN_PROMPTS, { kind: "built-in" })],
  ["sharegpt", await readShareGpt(inPieces(JSON.stringify([{ conversations: chat }])))],
  ["synthetic", syntheticWorkload({ inputTokens: 50, outputTokens: 10, lengthSpread: 0.5 })],
  ["agent", agentWorkload({ turns: 1, systemTokens: 0, inputTokens: 50, outputTokens: 10 })],
  ["trace", traceWorkload(trace)],
])("%s", (_, workload) => {
  const texts = (count, draw) => calls(workload, count, draw).map(textOf);
  const starts = (sent) => new Set(sent.map((text) => text.slice(0, 32))).size;

  test("a draw may start anywhere, and gives what an earlier start would have reached", () => {
    fc.assert(
      fc.property(fc.nat(1e9), fc.nat(9), fc.option(fc.nat(1e9 - 1), { nil: undefined }), (first, ahead, salt) => {
        expect(texts(3, { first: first + ahead, salt })).toEqual(texts(ahead + 3, { first, salt }).slice(ahead));
      }),
    );
  });

  test("a second cold run shares no prefix with the first, and does the same work (L9)", () => {
    const [one, two] = [7, 987_654_321].map((salt) => calls(workload, 30, { salt }));
    const work = (call) => [textOf(call).length, call.outputTokens];
    expect(starts([...one, ...two].map(textOf))).toBe(60);
    expect(two.map(work)).toEqual(one.map(work));
  });

  test("four senders with one seed and salt send forty different prefixes (L10)", () => {
    expect(starts([0, 10, 20, 30].flatMap((first) => texts(10, { first, salt: 7 })))).toBe(40);
  });

  test("no warm-up starts like a measured prompt", () => {
    const warmups = take(workload.warmups, 3).flat().map(textOf);
    expect(starts([...warmups, ...texts(30)])).toBe(3 + starts(texts(30)));
    expect(workload.summary.warmupsDisjoint).toBe(true);
  });
});
