import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { chat, cli, ROOT } from "../../../../fixtures/support/cli.ts";
import { onEachStore } from "../../../../fixtures/support/databases.ts";
import { answer, mockServer } from "../../../../fixtures/support/mock-server.ts";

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

onEachStore((newDatabase) => {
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
