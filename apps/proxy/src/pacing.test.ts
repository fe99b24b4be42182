import { expect, test } from "vitest";
import { answer, JSON_TYPE } from "../../../fixtures/support/mock-server.ts";
import { testGateway, USUAL_COST, usd } from "./test-support/test-gateway.ts";

const local = (offsetMs) => new Date(Date.now() + offsetMs).toISOString().slice(0, 19);

/** A day that begins about now, so its curve is still at zero. */
const fromNow = (amount, terms) => ({ amount, period: { start: local(0), end: local(86_400_000) }, ...terms });

test("a call that is ahead of its pace is told when to retry, and an SDK does not sleep through a long wait", async () => {
  const { client, upstream, ended } = await testGateway(answer, { written: fromNow("0.01") });
  const error = await client.chat.completions
    .create({ model: "m", messages: [], max_tokens: 20 })
    .catch((thrown) => thrown);
  expect([error.status, error.code, upstream.calls]).toEqual([429, "ahead-of-pace", []]);
  const [{ startedMs }] = await ended(1);
  const retryAtMs = Date.parse(/will fit at (.*) UTC/.exec(error.message)[1].concat("Z"));
  expect(Math.abs(startedMs + Number(error.headers.get("retry-after")) * 1000 - retryAtMs)).toBeLessThan(5_000);
  expect(retryAtMs - startedMs).toBeGreaterThan(3_000_000);
});

test("under the wait posture the same call waits for the curve and is answered", async () => {
  const { chat, ended } = await testGateway(answer, { written: fromNow("20"), ledgerOptions: { posture: "wait" } });
  expect((await chat()).status).toBe(200);
  expect(await ended(1)).toMatchObject([{ posture: "wait", cost: { amount: USUAL_COST } }]);
});

test("a large cap does not put a call ahead of its pace, and the estimate follows what calls really cost", async () => {
  const { chat, ended } = await testGateway(answer, { written: fromNow("24", { borrow: "10m" }) });
  for (let sent = 1; sent <= 40; sent++) expect((await chat({ max_tokens: 100_000 })).status).toBe(200);
  const records = await ended(40);
  expect([records.at(-1).estimate > usd(0.007), records[0].estimate < usd(0.001), records[0].hold > usd(1.5)]).toEqual([
    true,
    true,
    true,
  ]);
});

test("monitoring changes no request and refuses none", async () => {
  const { chat, upstream, ended } = await testGateway(answer, { dollars: 0, ledgerOptions: { posture: "monitor" } });
  expect([(await chat({ max_tokens: undefined })).status, (await chat({ model: "nope-1" })).status]).toEqual([
    200, 200,
  ]);
  expect(upstream.calls[0].json.max_tokens).toBeUndefined();
  expect(await ended(2)).toMatchObject([
    { cost: { state: "unknown" } },
    { cost: { amount: USUAL_COST }, waived: "budget-spent" },
  ]);
});

const long = { messages: [{ role: "user", content: "word ".repeat(2_000) }] };
const counting = (tokens) => (call) =>
  call.url === "/tokenize"
    ? call.response.writeHead(200, JSON_TYPE).end(JSON.stringify({ tokens: Array(tokens).fill(1) }))
    : answer(call);

test.each([
  [100, 200, ["/tokenize", "/v1/chat/completions"]],
  [9_000, 402, ["/tokenize"]],
  [0, 402, ["/tokenize"]],
])("a long prompt that its server counts as %s tokens gets %s", async (tokens, status, paths) => {
  const { chat, upstream } = await testGateway(counting(tokens), {
    dollars: 0.01,
    account: { "token-counter": "vllm" },
  });
  expect([(await chat(long)).status, upstream.calls.map(({ url }) => url)]).toEqual([status, paths]);
});

test("no count is asked for when it could not help, or would miss an image", async () => {
  const { chat, upstream } = await testGateway(counting(1), { dollars: 0.01, account: { "token-counter": "vllm" } });
  const image = { messages: [{ role: "user", content: [{ type: "image_url", image_url: { url: "x" } }] }] };
  expect([(await chat({ max_tokens: 9_000 })).status, (await chat(image)).status, upstream.calls]).toEqual([
    402,
    402,
    [],
  ]);
});
