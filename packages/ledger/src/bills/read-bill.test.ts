import { readFileSync } from "node:fs";
import { nanos, toDecimal } from "@throttle/pricing";
import fc from "fast-check";
import { expect, test } from "vitest";
import { readBill } from "./index.ts";

const fixture = (name) => readFileSync(new URL(`../../../../fixtures/bills/${name}`, import.meta.url), "utf8");
const linesOf = (text) => {
  const reading = readBill(text);
  return reading.problem ?? reading.bill.lines.map((line) => `${line.day} ${line.model} ${toDecimal(line.amount)}`);
};
const csv = (...rows) => ["date,model,cost", ...rows].join("\n");
const costs = (...cells) => csv(...cells.map((cell) => `2027-01-13,m,"${cell}"`));

const TABLE = ["2027-01-13 large-1 1204.50", "2027-01-13 small-1 0.125", "2027-01-14 large-1 10.125"];
const OPENROUTER = ["2027-01-13 acme/large-1 0.002512", "2027-01-14 acme/small-1 0.00009"];

test.each([
  ["table.csv", undefined, TABLE],
  ["table.json", undefined, TABLE],
  ["openai.csv", "openai", ["2027-01-13 large-1 1.7531"]],
  ["openai.json", "openai", ["2027-01-13 large-1 1.7531"]],
  ["anthropic.csv", "anthropic", ["2027-01-13 Claude Large 1.5 1.75", "2027-01-14 web_search 0.03"]],
  ["anthropic.json", "anthropic", ["2027-01-13 claude-large-1-5 1.7531", "2027-01-14 web_search 0.03"]],
  ["openrouter.csv", "openrouter", OPENROUTER],
  ["openrouter.json", "openrouter", OPENROUTER],
  ["focus.csv", undefined, ["2027-01-13 undefined 1.75", "2027-01-14 undefined 2.00"]],
])("reads %s with its provider and period", (name, provider, lines) => {
  expect(linesOf(fixture(name))).toEqual(lines);
  expect(readBill(fixture(name)).bill).toMatchObject({
    provider,
    fromMs: Date.UTC(2027, 0, 13),
    toMs: Date.UTC(2027, 0, 15),
  });
});

test("reads a file saved by a spreadsheet as it reads the clean one", () => {
  const saved = [
    "\uFEFFCosts, January;;",
    "",
    "DATE; Model ;Cost ($)",
    "13.01.2027;large-1;1.204,50 $",
    "13.01.2027;small-1;0,125",
    ";;",
    "DATE; Model ;Cost ($)",
    "14.01.2027;large-1;12,375",
    "14.01.2027;LARGE-1;(2,25)",
    "Total;;1.214,75",
    "Exported on 15 January",
  ];
  expect(readBill(saved.join("\r\n"))).toEqual(readBill(fixture("table.csv")));
});

test.each([
  ...["2027/1/13", "1/13/2027", "13/01/2027", "Jan 13, 2027", "13 January 2027", "13-Jan-2027", "20270113"],
  ...["1799798400", "1799884799999", "1/13/2027 11:59 PM", "2027-01-13 0:00", "2027-01-13 23:59:59 UTC"],
  ...["2027-01-14T00:30:00+01:00", "2027-01-12T16:00:00-0800"],
])("puts %s on its UTC day", (date) => {
  expect(linesOf(csv(`"${date}",m,1`))).toEqual(["2027-01-13 m 1.00"]);
});

test.each([
  [["1,234", "0.5"], "1234.50"],
  [["1,234", "0,5"], "1.734"],
  [["1.234"], "1.234"],
  [["-$1.50", "$-1.50", "−1 000.00 USD"], "-1003.00"],
  [["0.0000000004", "0.0000000004", "4e-10"], "0.000000001"],
])("sums %j to %s", (cells, total) => {
  expect(linesOf(costs(...cells))).toEqual([`2027-01-13 m ${total}`]);
});

test("allows half of the file's finest decimal place for each row, and half a cent at most", () => {
  expect(readBill(costs("1", "2")).bill.lines[0].rounding).toBe(10_000_000n);
  expect(readBill(costs("1", "2.0001", "3")).bill.lines[0].rounding).toBe(150_000n);
});

test.each([
  [csv("", "01/02/2027,m,1"), /^Line 3: "01\/02\/2027" could be 2027-01-02 or 2027-02-01. Write/],
  [csv('2027-01-13,"two\nlines",1', "2027-02-30,m,1"), /^Line 4: "2027-02-30" is not a date/],
  [csv("2027-01,m,1"), /^Line 2: "2027-01" is not a date/],
  [csv("1/13/27,m,1"), /is not a date/],
  [csv(",,5"), /^Line 2: The row has no date/],
  [fixture("anthropic.csv").replace("1.25", "n/a"), /^Line 2: "Claude Large 1.5" has no cost/],
  [csv("2027-01-13,m,1,50"), /^Line 2: The row has 4 cells/],
  [csv("2027-01-13,m"), /^Line 2: The row has 2 cells/],
  [csv("2027-01-13,m,"), /^Line 2: "m" has no cost/],
  [csv('2027-01-13,"m,1', "2027-01-14,m,1"), /^Line 2: A quotation mark/],
  [csv(), /no rows/],
  [costs("1,234"), /^Line 2: "1,234" could be 1234 or 1.234/],
  [costs("1,50", "1.234"), /^Line 3: "1.234" could be/],
  [costs("€1.50"), /not an amount of US dollars/],
  [costs("1e9999"), /not an amount of US dollars/],
  ["date,Cost (€)\n2027-01-13,1", /costs in US dollars/],
  ["date,cost,amount\n2027-01-13,1,2", /^Line 1: The columns "cost" and "amount"/],
  [fixture("focus.csv").replace("USD", "EUR"), /^Line 2: The currency is "EUR"/],
  [fixture("openai.json").replace('"usd"', '"eur"'), /^Entry 1: The currency is "eur"/],
  [fixture("openai.json").replace("1799971200", "1799971201"), /not within one UTC day/],
  [fixture("anthropic.json").replace("2027-01-15", "2027-02-01"), /not within one UTC day/],
  [fixture("openai.json").replace("false", "true"), /more pages to come/],
  [fixture("openai.json").replaceAll('"amount"', '"tokens"'), /Export costs, not token usage/],
  [`[${fixture("openai.json")},${fixture("openai.json")}]`, /in the file twice/],
  ['[\n{"date":\n', /^Line 3: The JSON is damaged/],
  ['{"error":{"message":"no"}}', /not a cost report/],
  ["", /no date and cost columns/],
])("refuses bad file %#, naming the cause", (text, problem) => {
  expect(readBill(text)).toEqual({ kind: "invalid", problem: expect.stringMatching(problem) });
});

test("reads JSON of 64 MiB and no more", () => {
  const full = fixture("table.json").padEnd(64 * 2 ** 20);
  expect(linesOf(full)).toEqual(TABLE);
  expect(linesOf(`${full} `)).toMatch(/over 64 MiB/);
});

test("joins the pages of a reply", () => {
  const pages = JSON.parse(fixture("anthropic.json")).data.map((day, index) => ({
    data: [day],
    has_more: index === 0,
  }));
  expect(readBill(JSON.stringify(pages))).toEqual(readBill(fixture("anthropic.json")));
});

test("sums amounts beyond a float's precision exactly, and rounds once", () => {
  const picos = fc.array(fc.bigInt({ min: -(10n ** 21n), max: 10n ** 21n }), { minLength: 1 });
  fc.assert(
    fc.property(picos, (amounts) => {
      const exact = amounts.reduce((sum, amount) => sum + amount);
      const expected = (exact + (exact < 0n ? -500n : 500n)) / 1000n;
      const json = `[${amounts.map((amount) => `{"date":"2027-01-13","cost":${amount}e-12}`)}]`;
      expect(readBill(json).bill.lines[0].amount).toBe(expected);
    }),
  );
});

test("reads the same bill whatever the separator, line ending and decimal mark", () => {
  const amounts = fc.array(fc.bigInt({ min: -(10n ** 8n), max: 10n ** 8n }));
  const style = [fc.constantFrom(",", ";", "\t"), fc.constantFrom("\n", "\r\n", "\r"), fc.constantFrom(".", ",")];
  fc.assert(
    fc.property(amounts, ...style, (mills, separator, newline, mark) => {
      const cells = ["0.50", ...mills.map((amount) => toDecimal(nanos(amount * 1_000_000n)))];
      const rows = [
        ["date", "model", "cost"],
        ...cells.map((cell) => ["2027-01-13", "m", `"${cell.replace(".", mark)}"`]),
      ];
      const [line] = readBill(rows.map((row) => row.join(separator)).join(newline)).bill.lines;
      expect(line.amount).toBe(mills.reduce((sum, amount) => sum + amount, 500n) * 1_000_000n);
    }),
  );
});

test("answers a damaged file with a bill or a problem, never an exception", () => {
  const files = fc.constantFrom(
    ...["table.csv", "table.json", "openai.json", "anthropic.json", "focus.csv"].map(fixture),
  );
  fc.assert(
    fc.property(files, fc.nat(600), fc.nat(20), fc.string(), (text, at, cut, inserted) => {
      expect(readBill(text.slice(0, at) + inserted + text.slice(at + cut)).kind).toMatch(/^(bill|invalid)$/);
    }),
    { numRuns: 1000 },
  );
});
