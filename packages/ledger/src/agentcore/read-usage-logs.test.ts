import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import fc from "fast-check";
import { expect, test } from "vitest";
import { ARN, RUNTIME, usageRow } from "../../../../fixtures/support/agentcore.ts";
import { readUsageLogs } from "./read-usage-logs.ts";

const FILE = readFileSync(new URL("../../../../fixtures/agentcore/usage.jsonl", import.meta.url), "utf8");
const LINES = FILE.trim().split("\n");
const ROWS = LINES.map((line) => JSON.parse(line));
const EVENTS = LINES.map((message, index) => ({ timestamp: index, message, eventId: `${index}` }));
const NOTICE = { message: "Permissions are set correctly." };
const AT = 1_804_680_000_000;

const read = (content) => readUsageLogs([Buffer.from(content)]);
const rowsIn = ({ logs }) => [...logs.sessions].map(([key, { rows }]) => [key, [...rows]]);
const jsonLines = (rows) => rows.map((row) => JSON.stringify(row)).join("\n");
const indented = (value) => JSON.stringify(value, null, 4);

const EXPECTED = [
  [
    `${RUNTIME}/ticket-a-0000-4000-8000-000000000001`,
    [
      "1804680000000 0.000241388888889 0.000184027777778",
      "1804680001000 0.000102777777778 0.000211805555556",
      "1804680002000 0.00000175 0.000211805555556",
    ],
  ],
  [
    `${RUNTIME}/ticket-b-0000-4000-8000-000000000001`,
    ["1804680001250 0.000277777777778 0.000138888888889", "1804680002250 0 0.000041666666667"],
  ],
];

const FORMS = {
  "JSON Lines": FILE,
  "flat rows": jsonLines(ROWS.map(({ attributes, metrics, ...rest }) => ({ ...rest, ...attributes, ...metrics }))),
  "rows with only resource.id": jsonLines(ROWS.map(({ resource_arn, ...rest }) => rest)),
  "ISO times": jsonLines(ROWS.map((row) => ({ ...row, event_timestamp: new Date(row.event_timestamp) }))),
  "times in seconds": jsonLines(ROWS.map((row) => ({ ...row, event_timestamp: row.event_timestamp / 1000 }))),
  "an array": JSON.stringify(ROWS),
  "an indented array": indented(ROWS),
  "indented rows, as from jq": ROWS.map(indented).join("\n"),
  "filter-log-events": indented({ events: [NOTICE, ...EVENTS], searchedLogStreams: [] }),
  "pages that overlap": [EVENTS.slice(0, 4), EVENTS.slice(2)].map((events) => indented({ events })).join("\n"),
  "a subscription's batch": JSON.stringify({ messageType: "DATA_MESSAGE", logEvents: EVENTS }),
  "a Logs Insights download": indented(ROWS.map((row) => ({ "@timestamp": "", "@message": row }))),
  "an export to S3": gzipSync(LINES.map((line) => `2027-03-10T12:00:00.000Z ${line}\n`).join("")),
  "aws logs tail": LINES.map((line) => `2027-03-10T12:00:00.000000+00:00 a/stream ${line}`).join("\n"),
  "zipped files, joined": Buffer.concat(LINES.map((line) => gzipSync(`${line}\n`))),
  "PowerShell's UTF-16": Buffer.from(`\ufeff${indented({ events: EVENTS }).replaceAll("\n", "\r\n")}`, "utf16le"),
  "a tool's usage among them": `${FILE}{"metrics":{"codeInterpreter.vcpu.hours.used":9}}`,
};

test.each(Object.keys(FORMS))("reads %s, in pieces of any size", async (form) => {
  const bytes = Buffer.from(FORMS[form]);
  const piecesOf = (size) =>
    Array.from({ length: Math.ceil(bytes.length / size) }, (_, at) => bytes.subarray(at * size, (at + 1) * size));
  await fc.assert(
    fc.asyncProperty(fc.integer({ min: 1, max: bytes.length }), async (size) => {
      expect(rowsIn(await readUsageLogs(piecesOf(size)))).toEqual(EXPECTED);
    }),
    { numRuns: 5, examples: [[1]] },
  );
});

test("keeps digits that a float would lose, and both of two rows that share only their time", async () => {
  const rows = [usageRow("s", AT, "0.10000000000000000001"), usageRow("s", AT, "0.1"), usageRow("s", AT, "1.00e-1")];
  const [[, kept]] = rowsIn(await read(JSON.stringify(rows.map((message) => ({ message })))));
  expect(kept).toEqual([`${AT} 0.10000000000000000001 0`, `${AT} 0.1 0`]);
});

test("a period in which no session ran is not an error", async () => {
  expect(await read('{"events":[]}')).toMatchObject({ kind: "logs", logs: { rows: 0 } });
});

test.each([
  ["", /^No row has/],
  ["date,cost\n2027-01-01,5", /^No row has .* USAGE_LOGS/],
  [`${LINES[0]}\n${LINES[1].slice(0, -9)}\n${LINES[2]}`, /^Line 2: The JSON is damaged/],
  [indented(ROWS).slice(0, -9), /^Line 1: The JSON is damaged/],
  [`${LINES[0]}\n${LINES[1].slice(9)}`, /^Line 2: A usage row is not valid JSON/],
  [`[${LINES[0]},${usageRow("s", AT, -1)}]`, /^Line 1: Entry 2: .* is "-1". Give a number of hours/],
  [usageRow("s", AT, "1e999"), /number of hours/],
  [usageRow("s", AT, null, 1), /has no "agent.runtime.vcpu/],
  [usageRow("", AT, 1), /"session.id" must be one line/],
  [usageRow("s", 5, 1), /event_timestamp is "5"/],
  [LINES[0].replace('"session.id"', '"session"'), /has no "session.id"/],
  [gzipSync(FILE).subarray(0, -12), /gzip data is damaged/],
  [`${"[".repeat(99)}${"]".repeat(99)}`, /nested too deeply/],
])("names what is wrong with bad file %#", async (content, problem) => {
  expect((await read(content)).problem).toMatch(problem);
});

test("a file that is cut anywhere is refused, or gives only rows that were whole", async () => {
  const whole = EXPECTED.flatMap(([, rows]) => rows);
  for (let length = 0; length < FILE.length; length++) {
    const reading = await read(FILE.slice(0, length));
    const complete = FILE[length] === "\n" || FILE[length - 1] === "\n";
    expect(reading.kind).toBe(complete ? "logs" : "invalid");
    if (complete) expect(whole).toEqual(expect.arrayContaining(rowsIn(reading).flatMap(([, rows]) => rows)));
  }
});

test("no value in any field makes it throw", async () => {
  const fields = ["resource_arn", "event_timestamp", "attributes", "metrics", "session.id", "events", "message"];
  await fc.assert(
    fc.asyncProperty(fc.constantFrom(...fields), fc.jsonValue(), async (field, value) => {
      for (const row of [{ ...ROWS[0], [field]: value }, { resource_arn: ARN, [field]: value }, value])
        expect(["logs", "invalid"]).toContain((await read(JSON.stringify(row))).kind);
    }),
  );
});

test("reads 200,000 sessions and no more", async () => {
  const rows = Array.from({ length: 200_001 }, (_, index) => usageRow(index, AT, 0, 0, "r"));
  expect((await read(rows.join("\n"))).problem).toMatch(/^Line 200001: The file has over 200,000 sessions/);
});
