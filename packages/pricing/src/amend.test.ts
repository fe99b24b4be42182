import { expect, test } from "vitest";
import { amended, termsSchema, termsToWritten } from "./index.ts";

const old = termsSchema.parse({
  ...{ input: "2", output: "10", "web-search": "10", "max-output": "100", regions: { us: "1.1" } },
  "long-context": { above: "1000", input: "4", output: "15" },
  tiers: { flex: "0.5" },
});
const after = (changes, terms = old) => termsToWritten(termsSchema.parse(amended(terms, changes)));

test("a changed rate carries its tiers and long context with it, and nothing else moves", () => {
  expect(after({ input: "3" })).toMatchObject({
    ...{ input: "3.00", output: "10.00", "web-search": "10.00", "max-output": "100", regions: { us: "1.10" } },
    "long-context": { above: "1000", input: "6.00", output: "15.00" },
    tiers: { flex: { input: "1.50", output: "5.00", "long-context": { input: "3.00", output: "7.50" } } },
  });
});

test("an added rate takes the ratio of the input, or of the output", () => {
  expect(after({ "cache-read": "0.2", "output-audio": "20" })).toMatchObject({
    "long-context": { "cache-read": "0.40", "output-audio": "30.00" },
    tiers: { flex: { "cache-read": "0.10", "long-context": { "cache-read": "0.20", "output-audio": "15.00" } } },
  });
});

test("a long context that is changed, removed or added is so in every tier", () => {
  expect(after({ "long-context": { above: "2,000", output: "30" } }).tiers.flex["long-context"]).toEqual({
    above: "2000",
    input: "2.00",
    output: "15.00",
  });
  const flat = after({ "long-context": null });
  expect([flat["long-context"], flat.tiers.flex["long-context"]]).toEqual([undefined, undefined]);
  const added = after({ "long-context": { above: "5", input: "8", output: "20" } }, termsSchema.parse(flat));
  expect(added.tiers.flex["long-context"]).toEqual({ above: "5", input: "4.00", output: "10.00" });
});

test("a tier that is given multiplies the new rates, and the others stay", () => {
  const { tiers, regions } = after({ input: "3", tiers: { priority: "2" }, regions: { eu: "1.2" } });
  expect([tiers.priority.input, tiers.flex.input, regions]).toEqual(["6.00", "1.50", { us: "1.10", eu: "1.20" }]);
});
