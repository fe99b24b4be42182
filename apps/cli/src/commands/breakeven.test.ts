import { join } from "node:path";
import { Ledger } from "@throttle/ledger";
import { noUsage } from "@throttle/pricing";
import { expect, test } from "vitest";
import { cli } from "../../../../fixtures/support/cli.ts";
import { mockServer } from "../../../../fixtures/support/mock-server.ts";

const TYPED = ["--own-per-million", 1, "--metric", "blended", "--gpu-hourly-rate", 1];
const yaml = `prices:
  rival: { input: 2, output: 10, long-context: { above: 1000, input: 4, output: 20 } }
  mine: { input: 0.5, output: 0.5 }`;

test("after a check it needs no flag, and the same model at a provider can be its rival", async () => {
  const { run, json } = cli();
  const { url } = await mockServer(undefined, { models: [{ id: "openai/gpt-oss-120b" }] });
  const { id, model } = await json("check", "--url", url, "--gpu-hourly-rate", 2);
  await json("prices", "set", model, "--from-check");
  const [{ stdout }, { server, apis, labels }] = await Promise.all([
    run("breakeven"),
    json("breakeven", model, "--provider", "groq", "--own-model", model, "--gpu-hourly-rate", 3),
  ]);
  expect(stdout).toMatch(/^Self-hosting .*PROJECTED.*\$1,460.00 a month, busy or idle.*price, not quality/s);
  expect(server).toMatchObject({ checkId: id, monthlyUsd: "2190.00", usdPerMillion: { high: expect.any(Number) } });
  expect([apis, labels.usdPerMillion]).toMatchObject([[{ model, provider: "groq" }], "MEASURED x ASSUMED"]);
});

test("a typed price is ASSUMED, and a volume gets both bills and the servers", async () => {
  const flags = ["--own-model", "mine", "--gpu-hourly-rate", 1, "--input-tokens", 750, "--output-tokens", 250];
  expect(await cli({ yaml }).json("breakeven", "rival", ...flags, "--monthly-tokens", "2B")).toMatchObject({
    month: { servers: { mean: 2 }, usd: "1460.00", requests: 2e6 },
    apis: [{ month: { usd: "8000.00", savingUsd: "6540.00", cheaper: "self-hosting" } }],
    labels: { usdPerMillion: "ASSUMED", mix: "ASSUMED", month: "PROJECTED" },
  });
});

test("the ledger's calls are priced by their own lengths, and unknown ones make the month a floor", async () => {
  const { run, json, home } = cli({ yaml });
  const ledger = await Ledger.open(join(home, "ledger.db"), { now: () => Date.parse("2026-01-01") });
  const call = { protocol: "test", model: "m", streamed: false, controls: [] };
  for (const inputUncached of [200, 1200, undefined]) {
    const { id } = await ledger.hold({ budget: "unbudgeted", call, demand: { worstCase: 1n } });
    const usage = inputUncached && { ...noUsage(), inputUncached, output: 300 };
    await ledger.end(id, { outcome: "completed", cost: { state: "settled", amount: 1n }, usage });
  }
  await ledger.close();
  const args = ["breakeven", "rival", ...TYPED, "--since", "2025-01-01", "--until", "2026-01-02T00:20"];
  const [document, { stdout }] = await Promise.all([json(...args), run(...args)]);
  expect(document).toMatchObject({
    mix: { request: { inputTokens: 700 }, ledger: { calls: 2, unknownCalls: 1 } },
    apis: [{ usdPerMillion: (200 * 2 + 300 * 10 + 1200 * 4 + 300 * 20) / 2000 }],
    month: { tokens: 60_000, isFloor: true },
  });
  expect(stdout).toMatch(/60K\+ tokens.*\$0.426\+.*1 of 3 calls are unknown/s);
});

test.each([
  [[], /no check yet. Run "throttle check"/],
  [["--own-per-million", 1], /--gpu-hourly-rate is needed/],
  [[...TYPED, "--check", "x"], /rule each other out/],
  [["--own-model", "gpt-5.4"], /no price of your own and no check/],
  [["mine", "--own-model", "mine", "--gpu-hourly-rate", 1], /your own model, and no provider lists it/],
  [[...TYPED, "--input-tokens", 5, "--cached-tokens", 6, "--output-tokens", 1], /more than --input-tokens/],
  [[...TYPED, "--input-tokens", 5, "--from-ledger"], /types a mix/],
  [[...TYPED, "--from-ledger"], /no answered call/],
])("%j is a usage error with its cure", async (args, message) => {
  expect(await cli({ yaml }).run("breakeven", ...args)).toMatchObject({
    code: 2,
    stderr: expect.stringMatching(message),
  });
});
