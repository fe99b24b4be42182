import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { cli } from "../../../../fixtures/support/cli.ts";

const SLOW = { timeout: 120_000 };

/** Commands on one home. `as` runs one with a key in THROTTLE_KEY. */
function home(yaml) {
  const operator = cli({ yaml });
  const as = (key) => cli({ env: { THROTTLE_HOME: operator.home, THROTTLE_KEY: key } });
  return { ...operator, as };
}

test("a key alone goes to stdout, takes no default from the file, and can be revoked by itself", SLOW, async () => {
  const { run, json } = home("defaults: { budget: $1/day, concurrency: 2 }");
  const { stdout, stderr } = await run("key", "create", "--person", "ana", "--models", "a*, b", "--models", "c");
  expect([stdout, stderr.includes("thr_")]).toEqual([expect.stringMatching(/^thr_\w{72}\n$/), false]);
  expect(await json("key", "revoke", stdout.trim())).toMatchObject({
    state: "revoked",
    budget: null,
    models: ["a*", "b", "c"],
  });
  expect(await json("team", "set", "--daily-budget", "$5")).toMatchObject({
    dailyBudgetUsd: "5.00",
    concurrency: null,
  });
});

test("a member asks, the operator cannot approve, and an owner does", SLOW, async () => {
  const { run, json, as, home: folder } = home();
  await json("team", "create", "lab", "--owner", "olga", "--person-budget", "$2");
  writeFileSync(join(folder, "keys.json"), JSON.stringify([{ person: "olga" }, { person: "ana" }]));
  const [olga, ana] = (await json("key", "create", "--team", "lab", "--from", "keys.json")).keys.map(({ key }) =>
    as(key),
  );
  const { id } = await ana.json("policy", "request", "--person", "ana", "--budget", "$9");
  expect(await run("policy", "approve", id)).toMatchObject({
    code: 2,
    stderr: expect.stringContaining("THROTTLE_KEY"),
  });
  expect((await olga.run("policy", "approve", id)).stdout).toMatch(/\$2.00\/day \(default\) -> \$9.00\/day +loosens/);
  expect(await ana.json("team", "show")).toMatchObject({
    team: "lab",
    people: [{ person: "ana", dailyBudgetUsd: "9.00" }],
  });
});

test("once a team shares the database, only a server admin loosens the ceiling or a stored budget", SLOW, async () => {
  const budget = (amount) => `budgets:\n  main: { amount: ${amount}, period: { recur: daily, anchor: 2026-01-01 } }`;
  const { run, json, as, writeConfig } = home(budget(5));
  await json("config", "apply");
  await json("team", "role", "ana", "member", "--team", "server");
  const { key } = await json("key", "create", "--team", "server", "--person", "root", "--role", "admin");
  expect((await run("ceiling", "set", 5)).stderr).toContain("throttle policy show 1");
  writeConfig(budget(6));
  const loosenings = [
    ["ceiling", "clear"],
    ["config", "apply"],
    ["define", "--id", "main", "--budget", "7/day", "--replace"],
  ];
  for (const command of loosenings) {
    expect(await run(...command)).toMatchObject({ code: 2, stderr: expect.stringContaining("Nothing was stored") });
    await as(key).json(...command);
  }
  expect((await json("policy", "list")).requests.map(({ direction }) => direction)).toEqual([
    "loosens",
    "loosens",
    "loosens",
    "tightens",
  ]);
});
