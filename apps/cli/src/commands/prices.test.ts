import { expect, test } from "vitest";
import { cli } from "../../../../fixtures/support/cli.ts";

test("a typed price is listed, and an old revision can still be shown", async () => {
  const { json } = cli();
  const first = await json(
    "prices",
    "set",
    "m",
    "--input",
    "$3",
    "--output",
    "15",
    "--cache-write-5m",
    "3.75",
    "--max-output",
    "8,192",
  );
  expect(first).toMatchObject({
    usdPerMillion: { input: "3.00", cacheRead: null, cacheWrite5m: "3.75" },
    maxOutput: 8192,
    basis: "ASSUMED",
  });
  const second = await json("prices", "set", "m", "--input", "1", "--output", "2");
  expect([await json("prices", "list"), await json("prices", "show", first.revision)]).toEqual([[second], first]);
});

test("the file's price wins, so setting it elsewhere is refused with its line", async () => {
  const { run, json, writeConfig } = cli();
  await json("prices", "set", "m", "--input", "1", "--output", "2");
  writeConfig("prices:\n  m: { input: 0.1, output: 15 }");
  expect(await json("prices", "show", "m")).toMatchObject({
    usdPerMillion: { input: "0.10" },
    provenance: { source: "file" },
  });
  expect((await run("prices", "set", "m", "--input", "1", "--output", "2")).stderr).toMatch(
    /throttle.yaml line 2 sets this price/,
  );
});
