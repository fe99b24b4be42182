import { describe, expect, test } from "vitest";
import { around, goldenRuns, runOf } from "../test-support/runs.ts";
import { arrange } from "./arrange.ts";
import { comparisonExitCode } from "./comparison-report.ts";
import { listRuns } from "./list-runs.ts";

const named = (runs) => runs.map((run, index) => ({ name: `file${index + 1}`, run }));
const measured = (label, rate, options) => runOf({ mode: "measure", label, rates: around(rate), ...options });

function list(...runs) {
  const result = listRuns(named(runs));
  const ranks = result.runs.map(({ name, rank }) => `${rank ?? "-"} ${name}`);
  return { ...result, ranks, codes: result.reasons.map(({ code }) => code), exit: comparisonExitCode(result) };
}

describe("measure results", () => {
  test("are ranked from the cheapest when their intervals are apart", () => {
    const result = list(measured("slow", 500), measured("fast", 2000), measured("middling", 1000));
    expect(result).toMatchObject({ ranks: ["1 fast", "2 middling", "3 slow"], verdict: "not-calibrated", exit: 0 });
  });

  test("have no rank where intervals overlap", () => {
    const result = list(measured("a", 1000), measured("b", 1010), measured("c", 2000));
    expect(result).toMatchObject({ ranks: ["1 c", "- b", "- a"], codes: ["intervals-overlap"], exit: 3 });
  });

  test("have no rank when input and output disagree", () => {
    const result = list(measured("a", 1000), measured("b", 1500, { block: { inputTokens: 1000 } }));
    expect(result.ranks).toEqual(["- b", "- a"]);
  });

  test("are ranked in dollars, so that a faster and dearer server does not come first", () => {
    const cost = { model: "dedicated-hourly", gpus: 1, hourlyUsd: "7.20" };
    const result = list(measured("dear", 1500, { cost }), measured("cheap", 1000));
    expect(result).toMatchObject({ ranks: ["1 cheap", "2 dear"], codes: ["rates-differ"] });
  });

  test("are not ranked cold against warm, or when the answers changed", () => {
    const against = (options) => list(measured("a", 1000), measured("b", 2000, options));
    expect(against({ workload: { promptCache: "warm" } })).toMatchObject({ ranks: ["- a", "- b"], exit: 2 });
    expect(against({ answerTokens: 50 })).toMatchObject({ verdict: "output-changed", exit: 3 });
  });

  test("go by their files' names when they share a label", () => {
    expect(list(measured("a", 1000), measured("a", 2000)).ranks).toEqual(["1 file2", "2 file1"]);
  });
});

test("other runs are only listed, and an unsound one is refused", () => {
  expect(list(runOf(), runOf({ model: "other" }), runOf())).toMatchObject({ design: "table", verdict: null, exit: 3 });
  expect(list(runOf(), runOf({ status: "stopped" }))).toMatchObject({ codes: ["incomplete"], exit: 2 });
});

describe("files with no sides named", () => {
  const [B1, C1, B2, C2, B3, C3] = goldenRuns();
  const [plain, measure] = [runOf(), measured("a", 1000)];
  const [baseline, candidate] = ["baseline", "candidate"].map((variant) => runOf({ provenance: { variant } }));

  test.each([
    ["six positions", [C3, B1, C1, B2, C2, B3], "golden"],
    ["five positions", [B1, C1, B2, C2, B3], "golden"],
    ["one side's positions", [B1, B2, B3], "list"],
    ["declared variants", [baseline, candidate, baseline], "sides"],
    ["two benchmarks", [plain, plain], "sides"],
    ["three benchmarks", [plain, plain, plain], "list"],
    ["two measure results", [measure, measure], "list"],
  ])("%s", (_, runs, kind) => {
    expect(arrange(named(runs).map((each) => [each])).kind).toBe(kind);
  });

  test("a declared variant outranks the order", () => {
    expect(arrange(named([C1, B1]).map((each) => [each])).sides.baseline).toEqual([{ name: "file2", run: B1 }]);
  });

  test("two files of several runs are the two sides, and one file is a list", () => {
    const [before, after] = [named([plain, plain]), named([plain, plain, plain])];
    expect(arrange([before, after]).sides).toEqual({ baseline: before, candidate: after });
    expect(arrange([before]).kind).toBe("list");
  });
});
