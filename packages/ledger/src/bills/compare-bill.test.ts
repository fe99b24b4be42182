import fc from "fast-check";
import { expect, test } from "vitest";
import { compareBill, readBill } from "./index.ts";

const CENT = 10_000_000n;
const bill = (...rows) => readBill(["date,model,cost", ...rows].join("\n")).bill;
const entry = (fields) => ({
  day: "2027-01-13",
  provider: "acme",
  model: "m",
  known: 100n * CENT,
  calls: 2,
  unknownCalls: 0,
  unknownHeld: 0n,
  ...fields,
});
const statuses = (...sides) => compareBill(...sides).lines.map(({ model, status }) => `${model} ${status}`);
const ALLOWED = CENT / 2n + 2n;

test.each([
  [{ known: 100n * CENT + ALLOWED }, "matches"],
  [{ known: 100n * CENT + ALLOWED + 1n }, "differs"],
  [{ known: 100n * CENT - ALLOWED }, "matches"],
  [{ known: 100n * CENT - ALLOWED - 1n }, "differs"],
  [{ known: 60n * CENT - ALLOWED, unknownCalls: 1, unknownHeld: 40n * CENT }, "unknown-calls"],
  [{ known: 60n * CENT - ALLOWED - 1n, unknownCalls: 1, unknownHeld: 40n * CENT }, "differs"],
  [{ known: 0n, unknownCalls: 1 }, "unknown-calls"],
  [{ known: 200n * CENT, unknownCalls: 1 }, "differs"],
])("against a bill of $1.00, %o is %s", (fields, status) => {
  const { matches, lines } = compareBill(bill("2027-01-13,m,1.00"), [entry(fields)]);
  expect([matches, lines[0].status]).toEqual([status === "matches", status]);
});

test("matches the served name, then the requested one, and never a prefix", () => {
  const billed = bill("2027-01-13,a-v2,1", "2027-01-13,a,1", "2027-01-13,b-v2,1", "2027-01-13,Big Model 1.5,1");
  const ledger = [
    { model: "a", servedModel: "a-v2" },
    { model: "a", servedModel: "a-v3" },
    { model: "b" },
    { model: "big-model-1-5" },
  ];
  expect(statuses(billed, ledger.map(entry))).toEqual([
    "a matches",
    "a-v2 matches",
    "b only-in-ledger",
    "b-v2 only-in-bill",
    "Big Model 1.5 matches",
  ]);
});

test("does not take unknown calls that the bill lacks for free ones", () => {
  const ledger = [entry({ model: "free", known: 0n }), entry({ model: "lost", known: 0n, unknownCalls: 1 })];
  expect(statuses(bill("2027-01-13,m,0"), ledger)).toEqual(["free matches", "lost only-in-ledger", "m matches"]);
});

test("compares whole days when the bill names no models, and only the days that it covers", () => {
  const ledger = [{ model: "a" }, { model: "b" }, { day: "2027-01-12" }, { day: "2027-01-14" }].map(entry);
  expect(compareBill(readBill("date,cost\n2027-01-13,2").bill, ledger)).toMatchObject({
    matches: true,
    byModel: false,
    totals: { known: 200n * CENT, calls: 4 },
  });
});

test("does not let opposite differences cancel", () => {
  const comparison = compareBill(bill("2027-01-13,m,2", "2027-01-14,m,0"), [entry(), entry({ day: "2027-01-14" })]);
  expect(comparison).toMatchObject({ matches: false, totals: { difference: 0n } });
});

test("matches a bill made by rounding the ledger's amounts to cents, and counts each amount once", () => {
  const one = fc.record({
    day: fc.constantFrom("2027-01-13", "2027-01-15"),
    model: fc.constantFrom("a", "b"),
    known: fc.bigInt({ min: 0n, max: 10n ** 13n }),
  });
  fc.assert(
    fc.property(fc.array(one, { minLength: 1 }), (days) => {
      const rows = days.map(({ day, model, known }) => `${day},${model},${(known + CENT / 2n) / CENT}e-2`);
      const { matches, lines, totals } = compareBill(bill(...rows), days.map(entry));
      const sum = (items) => items.reduce((total, { known }) => total + known, 0n);
      expect([matches, sum(lines), totals.known]).toEqual([true, sum(days), sum(days)]);
    }),
  );
});
