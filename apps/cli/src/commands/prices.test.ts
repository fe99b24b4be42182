import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { FEE_NAMES, RATE_NAMES } from "@throttle/pricing";
import { expect, test } from "vitest";
import { cli, ROOT } from "../../../../fixtures/support/cli.ts";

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
  expect([(await json("prices", "list"))[0], await json("prices", "show", first.revision)]).toEqual([second, first]);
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

const words = (line) => ["prices", ...line.split(" ")];

test("the list is short until a model or a provider is asked for", async () => {
  const { run, json } = cli({ yaml: "prices:\n  my-sonnet: { input: 1, output: 2 }" });
  const { stdout } = await run("prices", "list");
  expect(stdout).toMatch(/my-sonnet[\s\S]*anthropic \(\d+\)/);
  expect(stdout.split("\n").length).toBeLessThan(30);
  expect((await run(...words("list Sonnet"))).stdout).toMatch(
    /my-sonnet[\s\S]*claude-sonnet-4-5 +\$3.00 +\$15.00 .* anthropic/,
  );
  const listed = await json(...words("list nano --provider openai"));
  expect([...new Set(listed.map(({ provenance }) => provenance.provider))]).toEqual(["openai"]);
  expect(await json("prices", "show", listed[0].revision)).toEqual(listed[0]);
});

test("a list price is shown with its tiers, limits and origin", async () => {
  const { stdout } = await cli().run(...words("show gpt-5.4"));
  for (const row of [
    /flex, over 272,000 in +\$2.50/,
    /Web searches +\$10.00/,
    /eu x1.1/,
    /1,050,000/,
    /genai-prices \d/,
    /since 20/,
  ]) {
    expect(stdout).toMatch(row);
  }
});

test("a new model is priced like an old one, whose revision stays explainable", async () => {
  const { json } = cli();
  const old = await json(...words("show gpt-5.4"));
  const copy = await json(...words("set gpt-9 --like gpt-5.4"));
  expect(copy).toEqual({
    ...old,
    model: "gpt-9",
    revision: copy.revision,
    provenance: { source: "typed", like: old.revision },
  });
  expect(await json("prices", "show", old.revision)).toEqual(old);
});

test("one rate is added to a list price, then another, and unset gives the list back", async () => {
  const { json, run } = cli();
  const { stderr } = await run(...words("set gpt-5.4 --like gpt-5.4 --input-audio 10"));
  expect(stderr).toMatch(/in proportion[\s\S]*prices unset gpt-5.4/);
  expect(await json(...words("set gpt-5.4 --like gpt-5.4 --tier Scale=3 --tier fast=4 --region jp=1.2"))).toMatchObject(
    {
      usdPerMillion: { input: "2.50", inputAudio: "10.00" },
      longContext: { usdPerMillion: { inputAudio: "20.00" } },
      tiers: {
        flex: { usdPerMillion: { inputAudio: "5.00" } },
        scale: { usdPerMillion: { input: "7.50" } },
        fast: { usdPerMillion: { input: "10.00" } },
      },
      regions: { us: "1.10", jp: "1.20" },
    },
  );
  expect(await json(...words("unset gpt-5.4"))).toEqual({ model: "gpt-5.4", listed: true });
  expect((await json(...words("show gpt-5.4"))).provenance.source).toBe("list");
});

test("every rate and fee has a flag of its name", async () => {
  const names = Object.entries({ ...RATE_NAMES, ...FEE_NAMES });
  const flags = names.flatMap(([, flag], index) => [`--${flag}`, index + 1]);
  const price = await cli().json(
    ...words("set m --long-context 1,000 --long-rate input=50 --long-rate output=60"),
    ...flags,
  );
  expect({ ...price.usdPerMillion, ...price.usdPerThousand }).toEqual(
    Object.fromEntries(names.map(([name], index) => [name, `${index + 1}.00`])),
  );
  expect(price.longContext).toMatchObject({
    above: 1000,
    usdPerMillion: { input: "50.00", output: "60.00", cacheRead: null },
  });
});

test("a fee for each search replaces a copied fee for each prompt", async () => {
  const { usdPerThousand } = await cli().json(...words("set m --like gemini-2.5-flash --web-search 14"));
  expect(usdPerThousand).toMatchObject({ webSearch: "14.00", groundedPrompt: null });
});

test.each([
  ["show gpt-5.4-ultra", 1, /throttle prices set gpt-5.4-ultra --like gpt-5.4/],
  ["show openai/gpt-oss-120b", 1, /several list prices.*--provider groq/],
  ["show gpt-4o --provider opnai", 2, /Name one of .*openai/],
  ["show list-000000000000", 1, /no revision/],
  ["unset gpt-4o", 1, /No price was set/],
  ["set m --like gpt-5.4-ultra", 2, /throttle prices set m --like gpt-5.4/],
  ["set m --input 1", 2, /both --input and --output/],
  ["set m --like gpt-4o --cache-read=-1", 2, /--cache-read "-1" is negative/],
  ["set m --like gpt-4o --tier priority", 2, /--tier must be NAME=MULTIPLIER/],
  ["set m --like gpt-4o --tier priority=much", 2, /--tier priority must be a multiplier/],
  ["set m --like gpt-4o --long-rate input=6", 2, /needs its start and two rates/],
  ["set m --like gpt-5.4 --long-rate input=x", 2, /--long-rate input "x" is not/],
  ["set m --like gpt-5.4 --long-context 200k", 2, /--long-context must be a whole number/],
  ["set m --like gpt-4o --from-check", 2, /Leave out --like/],
])("prices %s is refused with its cause", async (line, exitCode, message) => {
  expect(await cli().run(...words(line))).toMatchObject({ code: exitCode, stderr: expect.stringMatching(message) });
});

test("every build that holds the price data ships its notice", () => {
  const notice = readFileSync(join(ROOT, "packages/pricing/data/NOTICE"), "utf8");
  const builds = ["apps/cli", "packages/ledger", "packages/pricing", "packages/sdk"]
    .map((folder) => join(ROOT, folder, "dist"))
    .filter((dist) => readdirSync(dist).some((file) => file.startsWith("capabilities-")));
  expect(builds.length).toBeGreaterThanOrEqual(3);
  for (const dist of builds) expect(readFileSync(join(dist, "THIRD-PARTY-NOTICES"), "utf8")).toContain(notice);
});

test("a sync can be undone", async () => {
  const { json, run, home } = cli();
  const models = [{ id: "gpt-4o", match: { equals: "gpt-4o" }, prices: { input_mtok: 1, output_mtok: 1 } }];
  writeFileSync(join(home, "data.json"), JSON.stringify([{ id: "openai", models }]));
  const input = async () => (await json(...words("show gpt-4o"))).usdPerMillion.input;
  await run(...words("sync data.json"));
  expect([await input(), await json(...words("sync --reset")), await input()]).toEqual([
    "1.00",
    { dropped: 1 },
    "2.50",
  ]);
});
