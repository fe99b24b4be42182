import { expect, test } from "vitest";
import { answerAny, ask } from "../../../../fixtures/support/any-protocol.ts";
import { chat, cli } from "../../../../fixtures/support/cli.ts";
import { answer, DONE, delta, mockServer, OPENING, SSE, usageEvent } from "../../../../fixtures/support/mock-server.ts";
import { anthropic } from "../../../../fixtures/wires/index.ts";

const PRICES = "prices:\n  m: { input: 3, output: 15 }\n";
const opensStreams = (call) => (call.json.stream ? call.response.writeHead(200, SSE).write(OPENING) : answer(call));

test("status and requests show a call, as JSON and as tables", async () => {
  const { proxy, json, run } = cli({ yaml: PRICES });
  const { baseUrl } = await proxy("--backend-url", (await mockServer()).url, "--budget", "$5/day");
  await chat(baseUrl);
  await chat(baseUrl, { model: "\u001b[2Jevil\nname" });
  expect(await json("status")).toMatchObject({
    id: "proxy-daily",
    spentUsd: "0.0006",
    heldUsd: "0.00",
    unknownCount: 0,
  });
  expect(await json("requests", "--limit", 2)).toMatchObject([
    { outcome: "refused", usage: null, servedModel: null },
    {
      model: "m",
      servedModel: "served",
      cost: { state: "estimated", usd: "0.0006" },
      usage: { inputUncached: 100, cacheRead: 0, cacheWrite5m: 0, cacheWrite1h: 0, output: 20, reasoning: 0 },
    },
  ]);
  expect((await run("status")).stdout).toContain("proxy-daily: $0.0006 spent of $5.00 today");
  expect((await run("requests")).stdout.split("\n").slice(1)).toEqual([
    expect.stringMatching(/ \?\[2Jevil\?name .* refused +unpriced-model$/),
    expect.stringMatching(/ m +100 +20 +\$0.0006 +completed$/),
    "",
  ]);
});

test("SIGTERM drains, loses no record, and the spending survives a restart with another amount", async () => {
  const server = await mockServer(opensStreams);
  const { proxy, json } = cli({ yaml: PRICES });
  const first = await proxy("--backend-url", server.url, "--budget", "$5/day");
  const stream = await chat(first.baseUrl, { stream: true });
  await Promise.all(Array.from({ length: 9 }, () => chat(first.baseUrl)));
  first.child.kill("SIGTERM");
  await expect.poll(() => first.output.stderr).toContain("Stopping");
  server.calls[0].response.end(delta({}, "stop") + usageEvent() + DONE);
  expect([await stream.text(), (await first.ended).code]).toEqual([expect.stringContaining("[DONE]"), 0]);
  expect(await json("status")).toMatchObject({ spentUsd: "0.006", heldUsd: "0.00", callCount: 10 });

  const second = await proxy("--backend-url", server.url, "--budget", "$0.006/day");
  expect((await chat(second.baseUrl)).status).toBe(402);
});

test("after kill -9 the call in flight is unknown and still held, and the total is a floor", async () => {
  const { proxy, json, run } = cli({ yaml: PRICES });
  const { baseUrl, child, ended } = await proxy(
    "--backend-url",
    (await mockServer(opensStreams)).url,
    "--budget",
    "$5/day",
  );
  await chat(baseUrl, { stream: true });
  child.kill("SIGKILL");
  await ended;
  const [record] = await json("requests");
  expect(record).toMatchObject({ outcome: "abandoned", usage: null, cost: { state: "unknown", usd: null } });
  expect(await json("status")).toMatchObject({ spentUsd: "0.00", heldUsd: record.holdUsd, unknownCount: 1 });
  expect((await run("status")).stdout).toContain("$0.00+ spent");
});

test("two proxies on one ledger keep to one budget", async () => {
  const server = await mockServer((call) => answer(call, { prompt_tokens: 1, completion_tokens: 20_000 }));
  const { proxy } = cli({ yaml: "prices:\n  m: { input: 0, output: 15 }\n" });
  const proxies = await Promise.all([1, 2].map(() => proxy("--backend-url", server.url, "--budget", "$1/day")));
  await Promise.all(
    proxies.flatMap(({ baseUrl }) => Array.from({ length: 10 }, () => chat(baseUrl, { max_tokens: 20_000 }))),
  );
  expect(server.calls).toHaveLength(3);
});

test("pools, prices and budgets come from the file, once it is applied", async () => {
  const [paid, local] = [await mockServer(), await mockServer()];
  const yaml = (amount) => `version: 1
defaults: { budget: team }
budgets:
  team: { amount: "${amount}", period: { recur: Monthly, timezone: Asia/Tokyo, anchor: 2026-01-01 }, pacing: none }
pools:
  paid: { protocol: openai, models: [m], accounts: [{ name: main, url: "${paid.url}" }] }
  local: { accounts: [{ url: "${local.url}", billing: self-hosted }] }
${PRICES}  own: { input: 1, output: 1 }
`;
  const { proxy, json, run, writeConfig } = cli({ yaml: yaml("$0.0013") });
  expect(await run("proxy", "--port", 0)).toMatchObject({
    code: 2,
    stderr: expect.stringMatching(/never applied.*config apply/),
  });
  expect((await json("config", "check")).budgets).toMatchObject([{ id: "team", change: "created" }]);
  expect((await run("status")).code).toBe(2);
  await json("config", "apply");
  const { baseUrl } = await proxy();
  const statuses = [];
  for (const model of ["m", "own", "m"]) statuses.push((await chat(baseUrl, { model })).status);
  expect([statuses, paid.calls.length, local.calls.length]).toEqual([[200, 200, 402], 1, 1]);
  expect(await json("status")).toMatchObject({ id: "team", spentUsd: "0.00072" });

  writeConfig(yaml("$4,000"));
  expect((await run("config", "apply")).stdout).toMatch(/--now.*\n.*applies beginning .* 15:00 UTC/);
  expect((await chat(baseUrl)).status).toBe(402);
  await json("config", "apply", "--now");
  expect((await chat(baseUrl)).status).toBe(200);
});

test("a proxy that cannot listen says so, and changes no budget", async () => {
  const server = await mockServer();
  const { proxy, run, json } = cli();
  await proxy("--backend-url", server.url, "--budget", "$5/day");
  const { code, stderr } = await run(
    "proxy",
    "--backend-url",
    server.url,
    "--budget",
    "$9/day",
    "--port",
    (await mockServer()).port,
  );
  expect([code, stderr]).toEqual([1, expect.stringMatching(/^error: Port \d+ .* is in use.*--port\.\n$/)]);
  expect((await json("status")).amountUsd).toBe("5.00");
});

test("the command in a refusal prices a new model, and the running proxy takes it at once", async () => {
  const provider = await mockServer(answerAny);
  const { proxy, run, json } = cli({
    yaml: `pools: { claude: { protocol: anthropic, accounts: [{ url: "${provider.url}" }] } }`,
  });
  const { url } = await proxy("--budget", "$1");
  const call = () => ask(url, anthropic, { model: "claude-sonnet-5-9" });
  const [, command] = /run: throttle (.+?) \(/.exec((await (await call()).json()).error.message);
  expect([(await run(...command.split(" "))).code, (await call()).status]).toEqual([0, 200]);
  await expect.poll(async () => (await json("requests"))[0].cost.usd).toBe("0.0004");
});
