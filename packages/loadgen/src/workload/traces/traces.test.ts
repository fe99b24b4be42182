import { existsSync, readFileSync } from "node:fs";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { readTrace, Trace, traceWorkload } from "../index.ts";
import { cachedTokens, calls, inPieces, tokensOf, total } from "../test-support/draws.ts";

const ROOT = new URL("../../../../../", import.meta.url);
const contentsOf = (path) => readFileSync(new URL(path, ROOT), "utf8");
const [AZURE, BURST] = ["azure", "burstgpt"].map((name) => contentsOf(`fixtures/workloads/${name}.csv`));
const HEADER = "Timestamp,Request tokens,Response tokens\n";

const inUtc = (time) => Date.parse(time.includes("+") ? time : `${time}Z`);
const read = async (text, window = {}) => traceWorkload(await readTrace(inPieces(text), inUtc, window), window);
const everyCall = (workload) => calls(workload, workload.summary.size, { salt: 1 });
const rowsOf = (workload) =>
  everyCall(workload).map((call, row) => [workload.arrivalsMs[row], tokensOf(call), call.outputTokens]);

// The totals were worked out separately, with Python's csv and json modules.
describe.skipIf(!existsSync(new URL("../shared", ROOT)))("published traces", () => {
  test.each([
    ["azure_2023_conv_5000.csv", ["azure", 5000, 5_805_639, 1_287_511, 1_023_316.984, 1000]],
    ["mooncake_conversation_1000.jsonl", ["mooncake", 1000, 13_732_944, 349_357, 330_000, 2000]],
  ])("%s", async (name, expected) => {
    const workload = await read(contentsOf(`../shared/data/load/${name}`));
    const rows = rowsOf(workload);
    const sums = [1, 2].map((column) => total(rows.map((row) => row[column])));
    expect([workload.summary.kind, rows.length, ...sums, rows.at(-1)[0], workload.longestOutput]).toEqual(expected);
  });
});

test("Azure's times keep their microseconds, with or without a fraction and across midnight", async () => {
  expect(rowsOf(await read(AZURE))).toEqual([
    [0, 1200, 40],
    [750, 64, 300],
    [1751.163, 3500, 12],
    [6250, 410, 75],
  ]);
});

test("BurstGPT's failed requests are skipped and counted", async () => {
  const workload = await read(BURST);
  expect(rowsOf(workload)).toEqual([
    [0, 470, 20],
    [113_500, 1400, 260],
    [1_195_000, 35, 90],
  ]);
  expect(workload.summary).toMatchObject({ kind: "burstgpt", settings: { skipped: 1, spanSeconds: 1195 } });
});

test.each([
  ["CRLF", BURST.replaceAll("\n", "\r\n")],
  ["CR", BURST.replaceAll("\n", "\r")],
  ["semicolons and decimal commas", BURST.replaceAll(",", ";").replaceAll(".", ",")],
  ["a title, empty rows and a total", `Export\n\n${BURST},,,,,,,\nTotal,,,,2985,370,3355,\n`],
  ["a title in brackets, and exponents", `[Export]\n${BURST.replace("1400", "1.400E+03")}`],
  ["spaces in thousands, and decimal commas", BURST.replaceAll(",", ";").replace("1200.0", "1\u00a0200,0")],
  ["capitals and thousands", BURST.toUpperCase().replace("1400", '"1,400"')],
])("a file with %s is the same trace", async (_, text) => {
  expect((await read(text)).summary).toEqual((await read(BURST)).summary);
});

test("rows in any order are replayed in order of arrival", async () => {
  const row = fc.tuple(fc.nat(1e7), fc.integer({ min: 1, max: 99 }), fc.integer({ min: 1, max: 99 }));
  await fc.assert(
    fc.asyncProperty(fc.array(row, { minLength: 1 }), async (rows) => {
      const sorted = rows.toSorted(([a], [b]) => a - b);
      const expected = sorted.map(([at, ...lengths]) => [(at - sorted[0][0]) * 1000, ...lengths]);
      expect(rowsOf(await read(HEADER + rows.join("\n")))).toEqual(expected);
    }),
  );
});

test("a window includes its start and not its end, and prompts are clipped", async () => {
  const text = HEADER + Array.from({ length: 20_000 }, (_, second) => `${second + 100},${second + 1},1\n`).join("");
  const workload = await read(text, { skipSeconds: 15_000, windowSeconds: 2, maxInputTokens: 15_001 });
  expect(rowsOf(workload)).toEqual([
    [0, 15_001, 1],
    [1000, 15_001, 1],
  ]);
  expect(workload.summary.settings.clipped).toBe(1);
  expect((await read(`${text}1,broken,1`, { maxRows: 7 })).summary.size).toBe(7);
  await expect(read(text, { skipSeconds: 20_000 })).rejects.toThrow("19999 seconds");
});

test("rows after the window are not kept, and the window is the same for it, in any order", async () => {
  await fc.assert(
    fc.asyncProperty(
      fc.array(fc.nat(50), { minLength: 1 }),
      fc.integer({ min: 1, max: 50 }),
      async (times, windowSeconds) => {
        const text = HEADER + times.map((at, row) => `${at},${row + 1},1`).join("\n");
        const whole = await readTrace(inPieces(text), inUtc);
        expect((await read(text, { windowSeconds })).summary).toEqual(traceWorkload(whole, { windowSeconds }).summary);
      },
    ),
  );
  expect(await readTrace(inPieces(`${HEADER}0,1,1\n9,1,1`), inUtc, { windowSeconds: 5 })).toHaveLength(1);
});

test("Mooncake's equal ids are equal blocks, but not in the next pass", async () => {
  const text = [
    [0, 1, 2],
    [0, 1, 3],
    [0, 4, 5],
    [6, 7, 8],
  ]
    .map((hash_ids) => JSON.stringify({ timestamp: 0, input_length: 1100, output_length: 1, hash_ids }))
    .join("\n");
  expect(cachedTokens(calls(await read(text), 8, { salt: 1 }))).toEqual([0, 1024, 512, 0, 0, 1024, 512, 0]);
});

describe("recorded cache reads", () => {
  const served = (rows) => {
    const trace = new Trace("ledger");
    for (const [inputTokens, cachedTokens] of rows) trace.add({ atMs: 0, inputTokens, cachedTokens, outputTokens: 1 });
    return cachedTokens(everyCall(traceWorkload(trace)));
  };

  test("are served again, for a growing conversation and for a shared system message", () => {
    expect(
      served([
        [808, 0],
        [1608, 808],
        [2408, 1608],
        [400, 240],
        [400, 0],
      ]),
    ).toEqual([0, 800, 1600, 240, 0]);
  });

  test("are served in full where the provider counts them in pages, for conversations that interleave", () => {
    const rows = [1, 2, 3, 4].flatMap((turn) =>
      [1000, 1700].map((step) => [turn * step, Math.floor(((turn - 1) * step) / 128) * 128]),
    );
    expect(served(rows)).toEqual(rows.map(([, cached]) => cached));
  });

  test("are never exceeded by more than the closing request's eight tokens", () => {
    fc.assert(
      fc.property(fc.array(fc.tuple(fc.integer({ min: 1, max: 300 }), fc.nat(300)), { minLength: 1 }), (rows) => {
        expect(served(rows).filter((tokens, row) => tokens > rows[row][1] + 8)).toEqual([]);
      }),
    );
  });
});

test.each(
  [
    ["", "It is empty"],
    ["a,b\n1,2", "not a trace"],
    ["TIMESTAMP,ContextTokens\n", "no column named GeneratedTokens"],
    [HEADER, "no request"],
    [`Title\n${HEADER}1,2,3\n2,-5,3`, 'Line 4: "-5" is not a count'],
    [`${HEADER}1,1.200,3`, '"1.200" is not a count'],
    [`${HEADER}"1,200",2,3`, '"1,200" is not plainly a number of seconds'],
    [`${HEADER}1,1,200,3`, "The row has 4 cells"],
    [`${HEADER},2,3`, "Line 2"],
    ["TIMESTAMP,ContextTokens,GeneratedTokens\n11/16/2023 18:15,1,1", "not a time with seconds"],
    ['{"timestamp": 0, "input_length": 512, "output_length": 1, "hash_ids": [1, 2]}', "Line 1 has more hash_ids"],
    ['# Day one\n{"timestamp": 0, "input_length": 5, "output_length": 1}', "Line 1 is not JSON"],
    ['{"timestamp": "0"}', "timestamp (expected number, received string)"],
    [`${HEADER}1,"${"2,3\n1,".repeat(3_000_000)}`, "over the limit of 16 MiB"],
  ].map(([text, problem]) => [problem, text]),
)("a faulty trace is refused: %s", async (problem, text) => {
  await expect(read(text)).rejects.toThrow(problem);
});
