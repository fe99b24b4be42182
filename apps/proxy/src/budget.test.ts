import { expect, test } from "vitest";
import { answer } from "../../../fixtures/support/mock-server.ts";
import { testGateway, USUAL_COST, usd } from "./test-support/test-gateway.ts";

const messages = [{ role: "user", content: "Hi" }];

test("the hold is in the ledger by the time that the server has the call", async () => {
  const seen = [];
  const { chat, balance } = await testGateway(async (call) => {
    seen.push([(await balance()).heldLive, BigInt(call.body.length + 128) * 3_000n + 20n * 15_000n]);
    answer(call);
  });
  await chat();
  expect(seen[0][0]).toBe(seen[0][1]);
});

test("a spent budget is a 402 that the official client does not retry", async () => {
  const { client, upstream, ended } = await testGateway(answer, { dollars: 0.0014 });
  const call = () => client.chat.completions.create({ model: "m", messages, max_tokens: 20 });
  await call();
  const error = await call().catch((thrown) => thrown);
  expect([error.status, error.code, error.headers.get("x-throttle-refusal")]).toEqual([
    402,
    "budget-spent",
    "budget-spent",
  ]);
  expect(error.message).toMatch(/"proxy-total" has \$0.0006 spent and \$0.00 held, of \$0.0014.*raise --budget/);
  expect((await ended(2))[0]).toMatchObject({
    id: error.headers.get("x-throttle-request-id"),
    outcome: "refused",
    usage: undefined,
  });
  expect(upstream.calls).toHaveLength(1);
});

test("50 calls at once that each cost $0.30 get exactly 3 answers from $1", async () => {
  const { chat, upstream, balance, ended } = await testGateway(
    (call) => answer(call, { prompt_tokens: 1, completion_tokens: 20_000 }),
    {
      terms: { input: "0" },
    },
  );
  const statuses = await Promise.all(
    Array.from({ length: 50 }, async () => (await chat({ max_tokens: 20_000 })).status),
  );
  expect([statuses.filter((status) => status === 402).length, upstream.calls.length]).toEqual([47, 3]);
  await ended(50);
  expect((await balance()).spent).toBe(usd(0.9));
});

test("calls whose worst cases do not fit together, but whose costs do, are all answered", async () => {
  const { chat, balance, ended } = await testGateway();
  const statuses = await Promise.all(
    Array.from({ length: 50 }, async () => (await chat({ max_tokens: 20_000 })).status),
  );
  await ended(50);
  expect([new Set(statuses), (await balance()).spent]).toEqual([new Set([200]), USUAL_COST * 50n]);
});

test.each([
  ["an unknown limit", { dollars: 5 }, {}, 4096],
  ["a limit that fits", { terms: { "max-output": "8192" } }, {}, undefined],
  ["a limit that does not fit", { dollars: 0.03, terms: { input: "0", "max-output": "8192" } }, {}, 1000],
  [
    "its own cap, where caps may be lowered",
    { dollars: 0.03, terms: { input: "0" }, lowerCaps: true },
    { max_tokens: 9000 },
    1000,
  ],
  ["no budget", { dollars: null }, {}, undefined],
])("a call with %s gets the right output cap, and is told", async (_, options, fields, cap) => {
  const { chat, upstream, ended } = await testGateway(answer, options);
  const reply = await chat({ max_tokens: undefined, ...fields });
  const controls = cap ? [`output-cap=${cap}`] : [];
  expect([upstream.calls[0].json.max_tokens, reply.headers.get("x-throttle-controls")]).toEqual([
    cap,
    controls[0] ?? null,
  ]);
  expect((await ended())[0].controls).toEqual(controls);
});

test("a caller's own cap is not lowered unasked", async () => {
  const { chat } = await testGateway(answer, { dollars: 0.03 });
  expect((await chat({ max_tokens: 9000 })).status).toBe(402);
});

test("a cap that a self-hosted server may ignore is repeated where it will look", async () => {
  const { chat, upstream } = await testGateway(answer, { account: { billing: "self-hosted" } });
  const reply = await chat({ max_tokens: undefined, max_completion_tokens: 30 });
  expect([upstream.calls[0].json.max_tokens, reply.headers.get("x-throttle-controls")]).toEqual([30, "cap-repeated"]);
});

test("under a budget an unpriced model is refused, with a command that is safe to paste", async () => {
  const { chat, upstream } = await testGateway();
  const reply = await chat({ model: "x'; touch y" });
  expect([reply.status, upstream.calls.length]).toEqual([402, 0]);
  expect((await reply.json()).error.message).toContain("throttle prices set 'x'\\''; touch y' --input");
});

test("with no budget an unpriced model passes, and its cost is unknown", async () => {
  const { chat, ended } = await testGateway(answer, { dollars: null });
  expect((await chat({ model: "nope-1" })).status).toBe(200);
  expect(await ended()).toMatchObject([
    { usage: { output: 20 }, cost: { state: "unknown", reason: "unpriced-model" } },
  ]);
});

test("if the ledger cannot be written, the call does not leave", async () => {
  const { chat, ledger, upstream, warnings } = await testGateway();
  await ledger.close();
  const reply = await chat();
  expect([reply.status, reply.headers.get("x-throttle-refusal"), upstream.calls.length]).toEqual([
    503,
    "ledger-unavailable",
    0,
  ]);
  expect(warnings).toEqual([expect.stringContaining("Cannot use the database")]);
});

test("with no budget a cap is left where the caller put it", async () => {
  const { chat, upstream } = await testGateway(answer, { dollars: null });
  await chat({ max_tokens: undefined, max_completion_tokens: 30 });
  expect(upstream.calls[0].json).not.toHaveProperty("max_tokens");
});
