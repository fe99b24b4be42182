import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { cli } from "../../../../fixtures/support/cli.ts";
import { onEachStore } from "../../../../fixtures/support/databases.ts";

const yaml = ({ amount = "$4,000", name = "Research", child = true } = {}) => `version: 1
defaults:
  budget: research
budgets:
  research:
    name: ${name}
    amount: ${amount}
    period: { recur: monthly, timezone: America/New_York, anchor: 2026-01-01 }
    borrow: 72h
    rollover: { mode: credit, cap: { percent: 25 } }
${child ? "  chat: { parent: research, amount: $100 }" : ""}`;

const SLOW = { timeout: 120_000 };

test("init writes a file that applies, and nothing else, and never overwrites one", SLOW, async () => {
  const { run, json, home, writeConfig } = cli();
  expect((await run("init")).stdout).toContain(join(home, "throttle.yaml"));
  for (const step of ["check", "show", "diff"]) await json("config", step);
  await json("reconcile", "--dry-run");
  expect(readdirSync(home)).toEqual(["throttle.yaml"]);
  writeConfig(readFileSync(join(home, "throttle.yaml"), "utf8").replace(/^( *)# /gm, "$1"));
  expect((await json("config", "apply")).budgets).toMatchObject([{ id: "main" }, { id: "agents" }]);
  writeConfig("not: [valid");
  expect(await run("init")).toMatchObject({ code: 2, stderr: expect.stringContaining("already exists") });
  expect(readFileSync(join(home, "throttle.yaml"), "utf8")).toBe("not: [valid");
});

test("check, show and diff leave a ledger's bytes as they were", SLOW, async () => {
  const { json, home, writeConfig } = cli({ yaml: yaml() });
  await json("config", "apply");
  const before = readFileSync(join(home, "ledger.db"));
  writeConfig(yaml({ amount: "$1" }));
  for (const step of ["check", "show", "diff"]) await json("config", step);
  expect([readFileSync(join(home, "ledger.db")).equals(before), readdirSync(home)]).toEqual([
    true,
    ["ledger.db", "throttle.yaml"],
  ]);
});

test("show says where each value came from, and shows no credential", SLOW, async () => {
  const env = { THROTTLE_ALERT_WEBHOOK: "https://hooks.example/CANARY" };
  const { json, run, writeConfig } = cli({ env, yaml: yaml() });
  await json("config", "apply");
  writeConfig(yaml({ amount: "$5" }).replace("defaults:", "defaults:\n  url: http://a.example/v1?key=CANARY"));
  const { settings, budgets } = await json("config", "show");
  expect(settings).toMatchObject({
    budget: { value: "research", source: "line 4" },
    posture: { value: "enforce", source: "built-in" },
    "alert-webhook": { source: "THROTTLE_ALERT_WEBHOOK" },
  });
  expect(budgets).toMatchObject([
    { terms: { amount: { value: "$4000.00", source: "ledger; the file has $5.00" }, borrow: { source: "line 10" } } },
    { terms: { period: { source: "its parent" }, limit: { source: "built-in" } } },
  ]);
  expect(JSON.stringify(settings) + (await run("config", "show")).stdout).not.toContain("CANARY");
});

onEachStore((newDatabase) => {
  const applied = async () => {
    const throttle = cli({ yaml: yaml(), env: { THROTTLE_LEDGER: await newDatabase() } });
    expect((await throttle.json("config", "diff")).budgets).toMatchObject([
      { change: "created" },
      { change: "created" },
    ]);
    await throttle.json("config", "apply");
    return throttle;
  };

  test("apply defers a change, leaves a vanished budget alone and only reports a new name", SLOW, async () => {
    const { run, json, writeConfig } = await applied();
    writeConfig(yaml({ amount: "$5,000", name: "Lab work", child: false }));
    expect((await run("config", "diff")).stdout).toMatch(
      /amount: file \$5000.00, stored \$4000.00\n.*current period unchanged.*\n.*applies beginning \d+-\d+-01 0[45]:00 UTC\n.*rename research 'Lab work'[\s\S]*chat +not in the file/,
    );
    await json("config", "apply");
    expect(await json("status")).toMatchObject({ name: "Research", amountUsd: "4000.00", others: [{ id: "chat" }] });
    await json("rename", "research", "Lab work");
    await json("config", "apply", "--now");
    expect(await json("status")).toMatchObject({
      name: "Lab work",
      amountUsd: "5000.00",
      adjustments: [{ changes: [{ field: "amount", from: "$4000.00", to: "$5000.00" }] }],
    });
  });

  test("apply refuses to overwrite a definition that changed since the diff", SLOW, async () => {
    const { run, json, writeConfig } = await applied();
    writeConfig(yaml({ amount: "$5,000" }));
    const { token } = await json("config", "diff");
    await json("define", "--id", "chat", "--parent", "research", "--budget", 7, "--replace");
    for (const flags of [["--expect", token], []]) {
      expect(await run("config", "apply", ...flags)).toMatchObject({
        code: 2,
        stderr: expect.stringContaining("config diff"),
      });
    }
    const fresh = await json("config", "diff");
    expect(fresh.budgets).toMatchObject([{ change: "changed" }, { change: "changed" }]);
    await json("config", "apply", "--expect", fresh.token);
  });
});

test(
  "define needs no file, changes a budget only when told to, and status says which budget would refuse",
  SLOW,
  async () => {
    const { run, json, home } = cli();
    const research = ["define", "--id", "research", "--borrow", "5000h", "--rollover", "credit", "--budget"];
    await json(...research, "$2");
    expect(await json(...research, "$2")).toMatchObject({ change: "unchanged" });
    expect(await run(...research, "$9")).toMatchObject({ code: 2, stderr: expect.stringContaining("--replace") });
    writeFileSync(join(home, "throttle.yaml"), "defaults: { budget: research, limit: 5 }");
    await json("define", "--id", "agents", "--parent", "research", "--budget", "$150/week", "--pacing", "none");
    const ask = async (dollars) => json("status", "--id", "agents", "--chain", "--estimate", dollars);
    expect(await ask("2.50")).toMatchObject({
      period: { recur: "weekly" },
      estimate: { admissible: false, refusedBy: "research" },
    });
    expect([(await ask("2")).estimate.admissible, await json("requests")]).toEqual([true, []]);
  },
);
