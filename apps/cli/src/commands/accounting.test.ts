import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { Ledger } from "@throttle/ledger";
import { noUsage } from "@throttle/pricing";
import { expect, test } from "vitest";
import { invoke, usageRow } from "../../../../fixtures/support/agentcore.ts";
import { chat, cli, ROOT } from "../../../../fixtures/support/cli.ts";
import { onEachStore } from "../../../../fixtures/support/databases.ts";
import { answer, mockServer } from "../../../../fixtures/support/mock-server.ts";
import { temporaryFile } from "../../../../fixtures/support/temporary.ts";

const SLOW = { timeout: 120_000 };

/** Model `m` is paid for and `own` is self-hosted. A call costs $0.0006, or fails if its user is "fail". */
async function twoPools(env) {
  const server = await mockServer((call) =>
    call.json.user === "fail" ? call.response.writeHead(500).end("{}") : answer(call),
  );
  const yaml = `prices: { m: { input: 3, output: 15 }, own: { input: 3, output: 15 } }
pools:
  paid: { models: [m], accounts: [{ url: "${server.url}", provider: Acme }] }
  local: { accounts: [{ url: "${server.url}", billing: self-hosted }] }`;
  return cli({ yaml, env });
}

/** The command, on a ledger that `fill` has written to. */
async function withLedger(database, fill, yaml) {
  const ledger = await Ledger.open(database);
  await ledger.budgets.define({ id: "team", amount: "$9", period: { recur: "once" }, pacing: "none" });
  const filled = await fill(ledger).finally(() => ledger.close());
  return { ...cli({ yaml, env: { THROTTLE_LEDGER: database } }), filled };
}

async function unpricedCall(ledger, facts, ending) {
  const call = { protocol: "test", model: "m", streamed: false, controls: [], labels: { run: "r" }, ...facts };
  const { id } = await ledger.hold({ budget: "team", call, demand: { worstCase: 10n ** 9n } });
  const cost = { state: "unknown", reason: "unpriced-model", floor: 0n, stillHeld: 10n ** 9n };
  await ledger.end(id, { outcome: "completed", cost, ...ending });
  return id;
}

test("requests shows who called, and filters by person, machine, team and lane", SLOW, async () => {
  const { run, json, filled } = await withLedger(temporaryFile("ledger.db"), async (ledger) => [
    await unpricedCall(ledger, { caller: { key: "k1", person: "ada", team: "search" }, labels: { lane: "review" } }),
    await unpricedCall(ledger, { caller: { key: "k2", machine: "ci", team: "ads" } }),
  ]);
  expect((await run("requests")).stdout).toMatch(
    /PERSON +MACHINE +TEAM +LANE.*\n.* - +ci +ads +- .*\n.* ada +- +search +review /,
  );
  const filters = ["--person=ada", "--lane=review", "--machine=ci", "--team=ads"];
  const found = await Promise.all(filters.map((filter) => json("requests", filter)));
  expect(found.map((records) => records.map(({ id }) => filled.indexOf(id)))).toEqual([[0], [0], [1], [1]]);
  expect(found[0][0].caller).toMatchObject({ key: "k1", person: "ada", team: "search" });
  expect((await run("requests", "--person", "bob")).stdout).toBe("No request matches.\n");
});

onEachStore((newDatabase) => {
  test("AgentCore's logs charge a session once, and its calls never read as free", SLOW, async () => {
    const { json, run, home, filled } = await withLedger(await newDatabase(), async (ledger) => [
      await invoke(ledger, "team", "s", { labels: { run: "first" } }),
      await invoke(ledger, "team", "s", { labels: { run: "second" } }),
    ]);
    writeFileSync(
      join(home, "logs.gz"),
      gzipSync(["s", "x"].map((name) => usageRow(name, Date.now(), 1, 2)).join("\n")),
    );
    const ingest = ["reconcile", "--agentcore", "logs.gz", "--vcpu-hour", "$0.10"];
    expect((await run(...ingest, "--dry-run")).stdout).toMatch(/^Would charge \$0.1189 for 1 session, .* 2 calls/);
    const both = await Promise.all([json(...ingest), json(...ingest)]);
    expect(both.map(({ addedUsd }) => addedUsd).sort()).toEqual(["0.00", "0.1189"]);
    const [{ id }, other] = both[0].sessions;
    expect(other).toMatchObject({ result: "no-call", id: null, usd: "0.1189" });
    expect(await json("status", "team")).toMatchObject({ spentUsd: "0.1189", heldUsd: "0.00", unknownCount: 0 });
    expect(await json("reconcile")).toMatchObject({ drift: [], unresolved: 0 });
    expect((await json("requests", filled[0])).cost).toMatchObject({ reason: "billed-with-session", billedWith: id });
    for (const args of [[], [filled[0]]]) expect((await run("requests", ...args)).stdout).not.toContain("$0.00");
    expect((await run("requests", id)).stdout).toContain("1 vCPU-hours at $0.10, 2 GB-hours at $0.00945");
    expect((await run("receipt", "second")).stdout).toMatch(
      /^Run second cost \$0.00\+.*another run began.*in session/s,
    );
  });

  test("two gateways share one budget, and one ceiling stops the paid calls of both", SLOW, async () => {
    const { proxy, json } = await twoPools({ THROTTLE_LEDGER: await newDatabase() });
    await json("define", "--id", "team", "--budget", "0.0046", "--recur", "once");
    const gateways = [await proxy("--budget", "team"), await proxy("--budget", "team")];
    const statuses = async (model, count) =>
      (
        await Promise.all(Array.from({ length: count }, (_, index) => chat(gateways[index % 2].baseUrl, { model })))
      ).map(({ status }) => status);
    await json("ceiling", "set", "0");
    expect([await statuses("m", 2), await statuses("own", 2)]).toEqual([
      [402, 402],
      [200, 200],
    ]);
    await json("ceiling", "clear");
    expect((await statuses("m", 20)).sort()).toEqual([...Array(5).fill(200), ...Array(15).fill(402)]);
    expect([(await json("status")).spentUsd, (await json("ceiling")).spentUsd]).toEqual(["0.0042", "0.003"]);
  });

  test(
    "a retried run has no total until its unknown attempt is resolved, and then matches the bill",
    SLOW,
    async () => {
      const { proxy, json, run, home } = await twoPools({ THROTTLE_LEDGER: await newDatabase() });
      await json("receipt", "--cohort", "trial", "--fix", "task-1", "task-2");
      const { baseUrl } = await proxy("--budget", "$5");
      for (const [task, user] of [
        ["task-1", "fail"],
        ["task-1", "ok"],
        ["task-2", "ok"],
      ]) {
        await (await chat(baseUrl, { user }, { headers: { "x-throttle-run": task } })).text();
      }
      await chat(baseUrl, { model: "own" });
      expect(await json("receipt", "task-1", "--accept")).toMatchObject({
        attempts: 2,
        estimatedUsd: "0.0006",
        unknownCount: 1,
        totalUsd: null,
      });
      expect((await run("receipt", "--cohort", "trial")).stdout).toMatch(
        /^Cohort trial: \$0.0012\+ for each accepted outcome/,
      );

      const { unknown, unresolved } = await json("reconcile");
      const bill = join(home, "bill.csv");
      writeFileSync(bill, `date,model,cost\n${unknown[0].startedAt.slice(0, 10)},served,0.001300\n`);
      expect([unresolved, await run("reconcile", "--bill", bill)]).toMatchObject([
        1,
        { code: 3, stdout: expect.stringContaining("$0.0012") },
      ]);
      await json("reconcile", "--resolve", unknown[0].id, "--cost", "0.0001");
      expect(await json("receipt", "task-1")).toMatchObject({
        settledUsd: "0.0001",
        estimatedUsd: "0.0006",
        totalUsd: "0.0007",
      });
      expect(await json("receipt", "--cohort", "trial")).toMatchObject({
        costPerAcceptedUsd: "0.0013",
        unmarkedCount: 1,
      });
      writeFileSync(bill, `date,cost\n${unknown[0].startedAt.slice(0, 10)},0.001300\n`);
      expect(await json("reconcile", "--bill", bill, "--provider", "acme")).toMatchObject({ matches: true });
    },
  );
});

test("a run has a receipt under its id and its name, and its alert is sent before it exits", SLOW, async () => {
  const hook = await mockServer(({ response }) => response.end());
  const { json } = await twoPools({ THROTTLE_ALERT_WEBHOOK: hook.url });
  await json("define", "--id", "team", "--budget", "0.01", "--recur", "once", "--alerts", "5,50");
  const agent = ["--", process.execPath, join(ROOT, "fixtures/agent.mjs"), "m"];
  const { id } = await json("run", "--budget", "team", "--run", "nightly", "--workload", "triage", ...agent);
  expect(hook.calls.map((call) => call.json)).toMatchObject([{ budget: "team", percent: 5, spentUsd: "0.0006" }]);
  for (const name of [id, "nightly"])
    expect(await json("receipt", name)).toMatchObject({ attempts: 1, totalUsd: "0.0006" });
  expect(await json("requests", "--run", "nightly")).toMatchObject([
    { provider: "acme", labels: { workload: "triage" } },
  ]);
});

test("a call's tier, steps and extra counts are shown, and it is repriced at the file's price", SLOW, async () => {
  const tokens = { ...noUsage(), inputUncached: 1000, output: 100 };
  const usage = { ...tokens, webSearches: 2, actionGroups: 3, inputAudio: 0 };
  const detail = { tier: "batch", steps: [{ kind: "orchestration", model: "inner", usage: tokens }] };
  const {
    json,
    run,
    filled: id,
  } = await withLedger(
    temporaryFile("ledger.db"),
    (ledger) => unpricedCall(ledger, {}, { usage, detail }),
    "prices: { m: { input: 1, output: 1, web-search: 10 }, inner: { input: 3, output: 15, tiers: { batch: 0.5 } } }",
  );
  expect((await json("reconcile", "--resolve", id, "--at-price")).resolved).toEqual([{ id, usd: "0.02225" }]);
  const [listed] = await json("requests");
  expect(listed.usage).toEqual({ ...tokens, webSearches: 2, actionGroups: 3 });
  expect(listed.detail).toMatchObject({ tier: "batch", steps: [{ model: "inner", usage: tokens, usd: "0.00225" }] });
  expect(await json("requests", id)).toEqual(listed);
  expect((await run("requests")).stdout).toContain("batch tier, 1 step, 2 web searches, 3 action groups, not priced");
  expect((await run("requests", id)).stdout).toMatch(
    /orchestration +inner +1,000 +100 +\$0.00225.*unpriced-model.*repriced/s,
  );
});

test("a list value and token counts that leave a call out are marked as floors", SLOW, async () => {
  const { json, run } = await withLedger(temporaryFile("ledger.db"), async (ledger) => {
    const measured = {
      usage: { ...noUsage(), inputUncached: 1234 },
      cost: { state: "estimated", amount: 1_200_000_000n },
    };
    for (const ending of [measured, {}]) await unpricedCall(ledger, { billing: "subscription" }, ending);
  });
  expect((await run("receipt", "r")).stdout).toMatch(/Flat rate +\$1.20\+.*1,234\+ +0\+/s);
  expect((await run("status", "team")).stdout).toMatch(/Flat rate +\$1.20\+/);
  expect(await json("receipt", "r")).toMatchObject({ listValueIsFloor: true, tokensAreFloor: true });
  expect(await json("status", "team")).toMatchObject({ listValueUsd: "1.20", listValueIsFloor: true });
});

test.each([
  [["reconcile", "--agentcore", "missing"], "there is no such file"],
  [["reconcile", "--agentcore", "."], "it is a folder"],
  [["reconcile", "--agentcore", join(ROOT, "fixtures/bills/table.json")], "Export the runtime's USAGE_LOGS"],
  [["reconcile", "--agentcore", "x", "--gb-hour", "cheap"], "--gb-hour"],
  [["reconcile", "--agentcore", "x", "--bill", "y"], "Leave out --bill"],
  [["reconcile", "--vcpu-hour", "1"], "go with --agentcore"],
  [["requests", "req_1"], 'There is no request "req_1"'],
])("%j is refused with its cause", async (args, cause) => {
  expect(await cli().run(...args)).toMatchObject({ code: 2, stderr: expect.stringContaining(cause) });
});

test.each([
  ["EST5EDT", "America/New_York"],
  ["GMT+3", "UTC"],
])("under TZ=%s, init writes %s, which the loader takes", async (TZ, zone) => {
  const { json } = cli({ env: { TZ } });
  await json("init");
  await json("config", "apply");
  expect((await json("status", "main")).period.timezone).toBe(zone);
});
