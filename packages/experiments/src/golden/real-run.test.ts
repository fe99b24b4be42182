import { describe, expect, test } from "vitest";
import { exitCodeOf } from "../compare/judgement.ts";
import { POSITIONS } from "../evidence/manifest.ts";
import { dataText, HAS_DATA, runIn } from "../test-support/shared-data.ts";
import { judgeGolden } from "./judge-golden.ts";

const rounded = ({ estimate, low, high }, digits) => [estimate, low, high].map((value) => value.toFixed(digits));

describe.skipIf(!HAS_DATA)("throttle-pro's golden run on an A100", () => {
  const judged = () => judgeGolden(POSITIONS.map((name) => runIn(dataText(`throttle-pro/golden/${name}.json`))));

  test("gives the published changes, by regression and by phase contrasts", () => {
    const { throughputChangePercent, phaseContrasts } = judged();
    expect(rounded(throughputChangePercent, 1)).toEqual(["218.7", "205.0", "233.0"]);
    expect(rounded(phaseContrasts.throughputChangePercent, 2)).toEqual(["217.85", "189.47", "246.22"]);
  });

  test("gives the published dollars, and a decision", () => {
    const golden = judged();
    const [{ baseline, candidate }] = golden.conditions;
    expect([baseline, candidate].map((side) => side.usdPerMillionOutput.mean.toFixed(3))).toEqual(["0.746", "0.234"]);
    expect(golden).toMatchObject({ verdict: "cheaper", reasons: [], treatment: { baseline: "1", candidate: "8" } });
    expect(exitCodeOf(golden)).toBe(0);
  });
});
