import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { cli } from "../../../../fixtures/support/cli.ts";
import { COMMANDS } from "./commands.ts";

test("with no arguments it prints the first steps", async () => {
  expect(await cli().run()).toMatchObject({ code: 0, stdout: expect.stringMatching(/First steps\n.*throttle demo/) });
});

test("the help that the build rendered is the parser's own, with every command in its group", async () => {
  const { run } = cli();
  const { stdout } = await run("--help");
  expect(stdout).toBe((await run("--json", "--help")).stdout);
  for (const { group, syntax } of COMMANDS)
    expect(stdout).toMatch(new RegExp(`${group}:\\n(  .*\\n)*  ${syntax.split(" ")[0]} `));
});

test("the demo plays the whole path, says SIMULATED, and keeps nothing", async () => {
  const { run, json, home } = cli();
  const [{ code, stdout }, { check, price, status, requests, ab }] = await Promise.all([run("demo"), json("demo")]);
  expect([code, stdout.includes("SIMULATED"), stdout.includes("MEASURED"), readdirSync(home)]).toEqual([
    0,
    true,
    false,
    [],
  ]);
  expect(price.provenance).toMatchObject({ checkId: check.id, simulated: true });
  const seconds = ({ turns }) => turns.reduce((total, turn) => total + turn.seconds, 0);
  expect(ab.costChangePercent.estimate).toBeCloseTo((seconds(ab.candidate) / seconds(ab.baseline) - 1) * 100, 6);
  expect(ab.costChangePercent.estimate).toBeLessThan(0);
  expect(new Set(requests.map(({ outcome }) => outcome))).toEqual(new Set(["refused", "completed", "cancelled"]));
  expect(Number(status.spentUsd) + Number(status.heldUsd)).toBeLessThanOrEqual(Number(status.amountUsd));
});

test("an empty ledger shows as empty", async () => {
  const { json } = cli();
  expect([await json("status"), await json("requests")]).toMatchObject([
    { spentUsd: "0.00", heldUsd: "0.00", unknownCount: 0 },
    [],
  ]);
});

test("a flag beats the environment, which beats the file", async () => {
  const used = async (env, ...flags) => {
    const { run, home } = cli({ yaml: "defaults: { db: file.db }", env });
    await run(...flags, "status");
    return ["ledger", "file", "env", "flag"].filter((name) => existsSync(join(home, `${name}.db`)));
  };
  const env = { THROTTLE_LEDGER: "env.db" };
  expect([await used({}), await used(env), await used(env, "--db", "flag.db")]).toEqual([["file"], ["env"], ["flag"]]);
});

const BUDGET = (fields) => `budgets:\n  a:\n    amount: 5\n    period: { recur: daily, anchor: 2026-01-01 }\n${fields}`;
const PROXY = ["proxy", "--backend-url", "http://127.0.0.1:9", "--port", "0"];

test.each([
  [[...PROXY, "--budget", "/day"], "", /--budget "\/day" has no amount.*single quotes/],
  [[...PROXY, "--budget", "$1,50/day"], "", /--budget "\$1,50" has a comma/],
  [[...PROXY, "--budget", "nope"], "", /no budget "nope"/],
  [["proxy"], "", /nowhere to send calls. Pass --backend-url/],
  [["cost", "--url", "http://127.0.0.1:9"], "", /--gpu-hourly-rate is needed/],
  [
    ["cost", "--url", "http://127.0.0.1:9"],
    "defaults:\n  gpu-hourly-rate: lots",
    /line 2: defaults.gpu-hourly-rate "lots" is not an amount/,
  ],
  [["check", "--config", "api_key=x"], "", /--config names a secret/],
  [["prices", "set", "m", "--from-check"], "", /no check of "m". Run "throttle check"/],
  [["prices", "set", "m", "--input", "3"], "", /both --input and --output/],
  [["requests", "--limit", "0"], "", /--limit must be a whole number/],
  [["reconcile", "--bill", "https://bills.invalid/x"], "", /--bill takes a path/],
  [["status", "--config-file", "missing.yaml"], "", /missing.yaml: there is no such file/],
  [["config", "apply"], BUDGET("    pacing: none\n    borow: 72h"), /line 6: budgets.a.borow is an unknown key/],
  [["config", "check"], "defaults:\n  port: banana", /line 2: defaults.port must be a whole number/],
  [["config", "check"], "defaults:\n  budget: reserch", /line 2: defaults.budget "reserch" is not a budget/],
  [["proxy", "--backend-url", "http://localhost:8080"], "", /would call itself. Choose another --port/],
  [["proxy", "--budget", "--lower-caps"], "", /shell may have eaten/],
  [["config", "check"], BUDGET("").replace(/, anchor.*1/, ""), /line 4: budgets.a.period has no anchor/],
  [["define", "--id", "a", "--budget", "5", "--borrow", "$50"], "", /--borrow is time, not money/],
  [
    ["define", "--id", "a", "--budget", "5", "--rollover-cap", "25"],
    "",
    /--rollover-cap needs either percent or amount/,
  ],
  [["ceiling", "50"], "", /not changed. To set it: throttle ceiling set 50/],
  [["define", "--id", "a", "--budget", "5", "--parent", "b"], "", /"b", is not a budget. Define it first/],
  [["define", "--id", "ceiling", "--budget", "5"], "", /--id is a name that Throttle uses/],
  [["rename", "a", "b"], "", /no budget "a" to rename/],
  [["ceiling", "set", "lots"], "", /"lots" is not an amount/],
  [["receipt", "nope"], "", /no run "nope"/],
  [["reconcile", "--resolve", "all"], "", /one of --cost, --not-run/],
  [["reconcile", "--bill", "missing.csv"], "", /no such file/],
  [[...PROXY, "--posture", "watch"], "", /--posture must be enforce, wait or monitor/],
  [["config", "apply"], BUDGET("    pacing: none\n    parent: a"), /line 6: budgets.a.parent loops/],
  [["config", "apply"], "defaults:\n  buget: a", /line 2: defaults.buget is an unknown key. Did you mean "budget"/],
  [
    ["config", "apply"],
    "pools:\n  p:\n    paid: true\n    accounts:\n      - { url: 'http://a', key: sk-1 }",
    /line 5: .*key must name an environment variable(?!.*sk-1)/,
  ],
])("%j exits 2 with one line that has the cause and the cure (%#)", async (args, yaml, message) => {
  const { code, stdout, stderr } = await cli({ yaml }).run(...args, "--json");
  expect([code, stderr.trimEnd().split("\n")]).toEqual([2, [expect.stringMatching(message)]]);
  expect(JSON.parse(stdout).error.message).toMatch(message);
});

test("an unknown command or flag is a usage error", async () => {
  const { run } = cli();
  expect(await run("stats")).toMatchObject({ code: 2, stderr: expect.stringContaining("status") });
  expect(JSON.parse((await run("status", "--nope", "--json")).stdout).error.message).toContain("--nope");
  expect(await run("status", "--nope")).toMatchObject({ code: 2, stderr: expect.stringContaining("--nope") });
});
