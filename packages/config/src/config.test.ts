import { expect, test } from "vitest";
import * as z from "zod";
import { temporaryFile } from "../../../fixtures/support/temporary.ts";
import { loadConfig } from "./index.ts";
import { defaultPaths } from "./paths.ts";

const things = z.record(
  z.string(),
  z.strictObject({ amount: z.string(), parts: z.array(z.strictObject({ name: z.string() })).optional() }),
);
const load = (contents) => loadConfig(temporaryFile("throttle.yaml", contents), { things });
const CLEAN = "version: 1\nthings:\n  é:\n    amount: 0.10000000000000000001\n";

test.each([
  ["as it is", CLEAN],
  ["with a BOM and CRLF", `\ufeff${CLEAN.replaceAll("\n", "\r\n")}`],
  ["with carriage returns alone", CLEAN.replaceAll("\n", "\r")],
  ["as UTF-16", Buffer.from(`\ufeff${CLEAN}`, "utf16le")],
  ["with a title and blank lines", `# Ours\n\n---\n${CLEAN}\n\n`],
])("a file saved %s gives each value as it was typed", async (_, contents) => {
  expect((await load(contents)).sections.things).toEqual({ é: { amount: "0.10000000000000000001" } });
});

test.each(["", "# nothing yet\n", "version: 1\nthings:\n"])("%j has no sections", async (contents) => {
  expect((await load(contents)).sections.things).toBeUndefined();
});

test.each([
  ["things:\n  a:\n    ammount: 1\n", 'line 3: things.a.ammount is an unknown key. Did you mean "amount"?'],
  ["version: 1\n\nwidgets:\n", "line 3: widgets is an unknown key. The keys here are version, things."],
  [
    "things:\n  a:\n    amount: 1\n    parts:\n      - name: x\n      - Name: y\n",
    "line 6: things.a.parts.1.Name is an unknown key",
  ],
  ["things:\n  a: { amount: $4,000 }\n", "line 2: things.a.000 is an unknown key. Inside { }, quote"],
  ["things:\n  a: {}\n", "line 2: things.a.amount is missing"],
  ["things:\n  a: { amount: 1 }\n  a: { amount: 2 }\n", "line 3: this is not valid YAML. Map keys must be unique"],
  ["things:\n\ta: 1\n", "line 2: this is not valid YAML. Tabs"],
  ["version: 2\nlater: 1\n", "line 1: this is format 2, and this Throttle reads up to 1. Upgrade"],
  ["version: 1\nthings:\n\u00a0 a: 1\n", "line 3 has a no-break space"],
  ["- a\n", "line 1: the file must be a set of keys"],
  [`# ${"x".repeat(1024 * 1024)}`, "over the limit of 1 MiB"],
])("a faulty file names its line and cure (%#)", async (contents, message) => {
  await expect(load(contents)).rejects.toThrow(message);
});

test("paths follow THROTTLE_HOME, then the platform", () => {
  const xdg = { XDG_CONFIG_HOME: "/c", XDG_DATA_HOME: "/d" };
  expect(defaultPaths(xdg, "linux")).toMatchObject({
    configFile: "/c/throttle/throttle.yaml",
    ledger: "/d/throttle/ledger.db",
  });
  expect(defaultPaths({ ...xdg, THROTTLE_HOME: "/h" })).toEqual({
    configFile: "/h/throttle.yaml",
    ledger: "/h/ledger.db",
    vaultKey: "/h/vault.key",
    checks: "/h/checks",
    results: "/h/results",
  });
  expect(defaultPaths({}, "darwin").ledger).toMatch(/Library\/Application Support\/throttle\/ledger.db$/);
});
