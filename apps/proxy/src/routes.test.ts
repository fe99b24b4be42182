import { once } from "node:events";
import { request } from "node:http";
import { connect } from "node:http2";
import { buffer } from "node:stream/consumers";
import { brotliCompressSync, deflateSync, gzipSync } from "node:zlib";
import { poolsSchema } from "@throttle/broker";
import { expect, onTestFinished, test } from "vitest";
import { ANSWER, answerAny } from "../../../fixtures/support/any-protocol.ts";
import { awsSignature } from "../../../fixtures/support/aws-signature.ts";
import { JSON_TYPE, mockServer } from "../../../fixtures/support/mock-server.ts";
import { anthropic, bedrock, chat, gemini, responses, wholeStream } from "../../../fixtures/wires/index.ts";
import { startGateway } from "./index.ts";
import { EVERY_API, price, testGateway, USUAL_COST, usd } from "./test-support/test-gateway.ts";

const gatewayFor = (options, reply = answerAny) => testGateway(reply, { apis: EVERY_API, ...options });
const post = ({ url }, path, body, headers) =>
  fetch(url + path, { method: "POST", headers, body: Buffer.isBuffer(body) ? body : JSON.stringify(body) });
const ASKING = { model: "m", turns: ["Hi"], streamed: false, cap: 20 };
const CLAUDE_CODE = { "x-claude-code-session-id": "s-1", "anthropic-beta": "any-new-beta" };

test.each([
  ["/v1/messages?beta=true", anthropic, "/v1/messages?beta=true"],
  ["/messages", anthropic, "/v1/messages"],
  ["/chat/completions", chat, "/v1/chat/completions"],
  ["/openai/v1/responses", responses, "/v1/responses"],
  [
    "/openai/deployments/m/chat/completions?api-version=1",
    chat,
    "/openai/deployments/m/chat/completions?api-version=1",
  ],
  ["/v1/responses/compact", responses, "/v1/responses/compact"],
  ["/v1/projects/p/locations/global/publishers/google/models/m:generateContent", gemini, undefined],
  [`/model/${encodeURIComponent("arn:aws:bedrock:us-east-1::foundation-model/m")}/converse`, bedrock, undefined],
])("%s is metered", async (path, wire, upstreamPath = path) => {
  const { gateway, upstream, ended } = await gatewayFor({ terms: { "max-output": "1000" } });
  await post(gateway, path, {
    ...wire.request(ASKING),
    ...(path.includes("deployments") && { model: "a-cheaper-one" }),
  });
  expect([upstream.calls[0].url, await ended()]).toMatchObject([
    upstreamPath,
    [{ model: "m", cost: { amount: USUAL_COST } }],
  ]);
});

test("embeddings hold a context window for each input, and no output", async () => {
  const { gateway, ended } = await gatewayFor({ terms: { "context-window": "100" } });
  await post(gateway, "/v1/embeddings", { model: "m", input: Array(3).fill("x".repeat(500)) });
  expect(await ended()).toMatchObject([
    { hold: usd(0.0009), usage: { inputUncached: 100 }, cost: { amount: usd(0.0003) } },
  ]);
});

test.each([
  "/v1/messages/count_tokens?beta=true",
  "/v1/responses/input_tokens",
  "/v1beta/models/m:countTokens",
  "/model/m/count-tokens",
  "/v1/files",
  "/v1/batches/batch_1/cancel",
  "/v1/uploads/upload_1/parts",
])("%s passes a spent budget, and has no record", async (path) => {
  const { gateway, upstream, ledger } = await gatewayFor({ dollars: 0 });
  expect([(await post(gateway, path, { model: "unpriced" })).status, upstream.calls[0].url]).toEqual([200, path]);
  await ledger.flush();
  expect(await ledger.requests()).toEqual([]);
});

test("a list of models comes from the pool of the caller's protocol", async () => {
  const { gateway, upstream } = await gatewayFor({ apis: ["anthropic"] });
  const list = (headers) => fetch(`${gateway.url}/v1/models?limit=1000`, { headers }).then(({ status }) => status);
  expect([await list({ "anthropic-version": "2023-06-01" }), await list({})]).toEqual([200, 404]);
  expect(upstream.gets.map(({ url }) => url)).toEqual(["/v1/models?limit=1000"]);
});

test.each([
  ["/v1/images/generations", {}, 404],
  ["/v1/completions", {}, 404],
  ["/v1/batches", {}, 404],
  ["/v1/vector_stores/vs_1/files", {}, 404],
  ["/v1/messages/batches", {}, 404],
  ["/v1beta/models/m:embedContent", {}, 404],
  ["/v1beta/cachedContents", {}, 404],
  ["/model/m/invoke", {}, 404],
  ["/v1/responses", { background: true, max_output_tokens: 20 }, 400],
])("%s %j is refused under a budget, and otherwise recorded as unknown", async (path, fields, status) => {
  const enforced = await gatewayFor();
  const refusal = await post(enforced.gateway, path, { model: "m", ...fields });
  expect([refusal.status, refusal.headers.get("x-throttle-refusal"), enforced.upstream.calls]).toEqual([
    status,
    "unmetered-route",
    [],
  ]);
  expect((await enforced.ended())[0].cost.reason).toBe("unmetered-route");
  const { gateway, upstream, ended } = await gatewayFor({ ledgerOptions: { posture: "monitor" } });
  expect([(await post(gateway, path, { model: "m", ...fields })).status, upstream.calls[0].url]).toEqual([200, path]);
  expect((await ended())[0].cost.state).toBe("unknown");
});

test.each([
  "/v1/v1/messages",
  "/v1/v1/chat/completions",
  "/v1beta/v1beta/models/m:generateContent",
  "/models/m:generateContent",
])("%s is put down to the client's base URL", async (path) => {
  const reply = await post((await gatewayFor()).gateway, path, {});
  expect([reply.status, await reply.text()]).toEqual([404, expect.stringContaining("base URL")]);
});

test("a server's 404 is logged with the URL that was tried", async () => {
  const { ask, ended, warnings, upstream } = await gatewayFor({}, ({ response }) => response.writeHead(404).end());
  await ask(anthropic).then(() => ended());
  expect(warnings).toEqual([expect.stringContaining(`${upstream.url}/messages answered 404`)]);
});

test("a WebSocket is refused with the status that makes Codex use HTTP", async () => {
  const { gateway } = await gatewayFor();
  const headers = { connection: "upgrade", upgrade: "websocket" };
  const [reply] = await once(request(`${gateway.url}/v1/responses`, { headers, agent: false }).end(), "response");
  expect(reply.resume().statusCode).toBe(426);
});

/** One frame with one stored block. */
function zstd(bytes) {
  const size = Buffer.alloc(3);
  size.writeUIntLE((bytes.length << 3) | 1, 0, 3);
  return Buffer.concat([Buffer.from("28b52ffd0058", "hex"), size, bytes]);
}

test.each([
  ["gzip", gzipSync],
  ["deflate", deflateSync],
  ["br", brotliCompressSync],
  ["zstd", zstd],
])("a %s body is priced by its real size, and limited by it", async (encoding, compress) => {
  const { gateway, upstream, ended } = await gatewayFor({ maxBodyBytes: 50_000 });
  const body = (bytes) => Buffer.from(JSON.stringify(responses.request({ ...ASKING, turns: ["x".repeat(bytes)] })));
  const send = (bytes) => post(gateway, "/v1/responses", compress(body(bytes)), { "content-encoding": encoding });
  expect([(await send(40_000)).status, (await send(60_000)).status]).toEqual([200, 413]);
  expect([upstream.calls[0].body.equals(body(40_000)), upstream.calls[0].headers["content-encoding"]]).toEqual([
    true,
    undefined,
  ]);
  expect((await ended())[0].hold).toBeGreaterThan(usd(0.12));
});

test("a Gemini stream without alt=sse is metered as a list", async () => {
  const list = JSON.stringify([{ candidates: [{ content: { parts: [{ text: "é" }] } }] }, gemini.whole(ANSWER)]);
  const { gateway, ended } = await gatewayFor({}, ({ response }) => response.writeHead(200, JSON_TYPE).end(list));
  expect(await (await post(gateway, "/v1beta/models/m:streamGenerateContent", gemini.request(ASKING))).text()).toBe(
    list,
  );
  expect((await ended())[0].cost.amount).toBe(USUAL_COST);
});

test("a run's key in Gemini's query is taken, and goes no further", async () => {
  const options = { account: { key: "env:KEY" }, run: { key: "run-key" }, accountKeys: { KEY: "real" } };
  const { gateway, upstream } = await gatewayFor(options);
  await post(gateway, "/v1beta/models/m:streamGenerateContent?key=run-key&alt=sse", gemini.request(ASKING));
  expect(upstream.calls).toMatchObject([
    { url: "/v1beta/models/m:streamGenerateContent?alt=sse", headers: { "x-goog-api-key": "real" } },
  ]);
});

test("Claude Code's headers pass, label the call, and get the budget's standing back", async () => {
  const reply = (call) =>
    answerAny({ ...call, response: call.response.setHeader("anthropic-ratelimit-unified-5h-utilization", "0.1") });
  const { ask, upstream, ended, gateway } = await gatewayFor({ dollars: 0.00076, terms: { output: "0" } }, reply);
  const headers = { ...CLAUDE_CODE, "x-claude-code-agent-id": "a-2" };
  const limitsIn = (answer) => Object.fromEntries([...answer.headers].filter(([name]) => name.includes("unified")));
  const first = limitsIn(await ask(anthropic, { headers }));
  expect(first).toMatchObject({
    "anthropic-ratelimit-unified-status": "allowed",
    "anthropic-ratelimit-unified-overage-utilization": "0.00",
  });
  expect(first).not.toHaveProperty("anthropic-ratelimit-unified-5h-utilization");
  expect([upstream.calls.at(-1).headers, (await ended())[0].labels]).toMatchObject([
    headers,
    { session: "s-1", tags: "agent=a-2" },
  ]);
  expect(limitsIn(await ask(anthropic, { headers }))["anthropic-ratelimit-unified-overage-utilization"]).toBe("0.39");
  expect((await fetch(`${gateway.url}/api/hello`, { method: "HEAD" })).status).toBe(200);
});

test("Claude Code is warned once three quarters of the budget are gone", async () => {
  const costly = (call) => answerAny(call, { usage: { input: 1, output: 52_000 } });
  const { ask, ended } = await gatewayFor({}, costly);
  await ask(anthropic, { cap: 52_000 });
  await ended();
  expect(Object.fromEntries((await ask(anthropic, { headers: CLAUDE_CODE })).headers)).toMatchObject({
    "anthropic-ratelimit-unified-status": "allowed_warning",
    "anthropic-ratelimit-unified-overage-surpassed-threshold": "0.75",
  });
});

test("a spent budget is 400 for Codex, which would send a call six times for a 402", async () => {
  const { ask } = await gatewayFor({ dollars: 0.000001 });
  const [codex, other] = [await ask(responses, { headers: { originator: "codex_exec" } }), await ask(responses)];
  expect([codex.status, other.status, codex.headers.get("x-throttle-refusal")]).toEqual([400, 402, "budget-spent"]);
  expect(await codex.json()).toEqual(await other.json());
});

test("Codex is told of a wait in the one form that it shows", async () => {
  const written = { amount: "$30", period: { recur: "monthly", anchor: "2026-01-01" } };
  const { ask, ended } = await gatewayFor({
    written,
    ledgerOptions: { now: () => Date.parse("2099-01-01T00:00:01Z") },
  });
  const reply = await ask(responses, { headers: { originator: "codex_cli_rs", "session-id": "s-2" } });
  expect([reply.status, (await reply.json()).error]).toMatchObject([
    429,
    { type: "usage_limit_reached", resets_at: expect.any(Number) },
  ]);
  expect((await ended())[0].labels).toEqual({ session: "s-2" });
});

test.each([
  [anthropic, { thinking: { type: "enabled", budget_tokens: 8000 } }, (json) => json.thinking],
  [
    bedrock,
    { additionalModelRequestFields: { thinking: { type: "enabled", budget_tokens: 8000 } } },
    (json) => json.additionalModelRequestFields.thinking,
  ],
])(
  "a lowered cap takes the thinking budget down with it, and is never too low for one (%#)",
  async (wire, fields, thinkingIn) => {
    const { ask, upstream, ended } = await gatewayFor({ dollars: 0.09, terms: { input: "0" }, lowerCaps: true });
    await ask(wire, { cap: 9000, fields });
    const { json } = upstream.calls.at(-1);
    expect([wire.capIn(json), thinkingIn(json)]).toEqual([3000, { type: "enabled", budget_tokens: 1500 }]);
    expect((await ended())[0].controls).toEqual(["thinking-lowered", "output-cap=3000"]);
    const poor = await gatewayFor({ dollars: 0.03, terms: { input: "0" }, lowerCaps: true });
    expect((await poor.ask(wire, { cap: 9000, fields })).status).toBe(402);
  },
);

test("a prompt is counted before its bytes alone make the cap small", async () => {
  const { ask, upstream } = await gatewayFor({ dollars: 0.31, lowerCaps: true });
  await ask(anthropic, { turns: ["x".repeat(100_000)], cap: 8000 });
  expect(upstream.calls.map(({ json }) => json.max_tokens)).toEqual([undefined, 8000]);
});

test("an advisor's model is held and charged at its own price, and refused without one", async () => {
  const iterations = [
    { type: "message", input_tokens: 100, output_tokens: 20 },
    { type: "advisor_message", model: "dear", input_tokens: 100, output_tokens: 20 },
  ];
  const message = anthropic.whole(ANSWER);
  const reply = ({ response }) =>
    response.writeHead(200, JSON_TYPE).end(JSON.stringify({ ...message, usage: { ...message.usage, iterations } }));
  const { ask, ledger, ended } = await gatewayFor({}, reply);
  const fields = {
    tools: [{ type: "advisor_20260301", name: "advisor", model: "dear", max_tokens: 1024, max_uses: 1 }],
  };
  expect((await (await ask(anthropic, { fields })).json()).error.message).toContain("prices set dear");
  const dear = price({ input: "30", output: "150" }, "dear");
  await ledger.prices.set(dear);
  await ask(anthropic, { fields });
  const [{ cost, hold, detail }] = await ended(2);
  expect([cost.amount, hold > usd(0.1536), detail.steps[1]]).toMatchObject([
    USUAL_COST * 11n,
    true,
    { model: "dear", revision: dear.revision },
  ]);
});

test("a new model is refused with the command that prices it like a listed one", async () => {
  const { ask } = await gatewayFor();
  expect((await (await ask(anthropic, { model: "claude-sonnet-4-5-ultra" })).json()).error.message).toContain(
    "throttle prices set claude-sonnet-4-5-ultra --like claude-sonnet-4-5 ",
  );
});

test("a server of one's own takes no list price, whatever it calls its model", async () => {
  const { ask } = await gatewayFor({ account: { billing: "self-hosted" } });
  expect((await ask(chat, { model: "gpt-4o" })).status).toBe(402);
});

test("a server of one's own runs none of a provider's tools, so nothing is held for them", async () => {
  const { ask, ended } = await gatewayFor({ account: { billing: "self-hosted" } });
  await ask(responses, { fields: { tools: [{ type: "web_search" }] } });
  expect((await ended())[0].hold).toBeLessThan(usd(0.004));
});

test("a call that could have been capped is told the least that it needs", async () => {
  const { ask } = await gatewayFor({ dollars: 0.0001, terms: { input: "0" }, lowerCaps: true });
  expect((await (await ask(chat, { cap: 100_000 })).json()).error.message).toContain("could cost $0.00048.");
});

test("a list price gives way to that of the model that was served", async () => {
  const { ask, ended, ledger } = await gatewayFor({}, (call) => answerAny(call, { model: "gpt-4o-mini-2024-07-18" }));
  await ask(chat, { model: "gpt-4o" });
  const [{ cost, priceRevision }] = await ended();
  expect([cost.amount, (await ledger.prices.revision(priceRevision)).provenance.entry]).toEqual([
    usd(0.000027),
    "gpt-4o-mini",
  ]);
});

test.each([
  ["priority", "default", { amount: usd(0.0006) }],
  ["auto", "priority", { amount: usd(0.0012) }],
  ["flex", "flex", { state: "unknown", reason: "no-tier-flex-rate" }],
])("a call that asks for the %s tier and is served at %s is charged for what it got", async (asked, served, cost) => {
  const reply = ({ response }) =>
    response.writeHead(200, JSON_TYPE).end(JSON.stringify({ ...chat.whole(ANSWER), service_tier: served }));
  const { ask, ended } = await gatewayFor({ terms: { tiers: { priority: "2" } } }, reply);
  await ask(chat, { fields: { service_tier: asked } });
  expect((await ended())[0].cost).toMatchObject(cost);
});

test("a call is signed for AWS after its body has changed, as AWS's own signer signs it", async () => {
  const credentials = { accessKeyId: "AKIDEXAMPLE", secretAccessKey: "not-a-real-secret", sessionToken: "a-session" };
  const accountKeys = {
    AWS_ACCESS_KEY_ID: "AKIDEXAMPLE",
    AWS_SECRET_ACCESS_KEY: "not-a-real-secret",
    AWS_SESSION_TOKEN: "a-session",
  };
  const { ask, upstream, ledger } = await gatewayFor({
    account: { key: "aws:env", region: "eu-west-3" },
    run: { key: "run-key" },
    accountKeys,
  });
  await ledger.prices.set(price({}, "us.maker.m-v1:0"));
  await ask(bedrock, {
    model: "us.maker.m-v1:0",
    key: "run-key",
    cap: undefined,
    headers: { "x-amz-date": "20200101T000000Z" },
  });
  const [call] = upstream.calls;
  expect([call.headers.authorization, call.json.inferenceConfig]).toEqual([
    await awsSignature(call, credentials, "eu-west-3"),
    { maxTokens: 4096 },
  ]);
  expect(call.headers["x-amz-date"]).not.toBe("20200101T000000Z");
});

function overHttp2({ url }) {
  const session = connect(url).on("error", () => {});
  onTestFinished(() => session.destroy());
  const body = JSON.stringify(bedrock.request({ ...ASKING, cap: 1000 }));
  return (headers) => session.request({ ":method": "POST", ":path": bedrock.path("m", true), ...headers }).end(body);
}

test("HTTP/2 is served on the same port, many calls to a connection, and a foreign authority is refused", async () => {
  const { gateway, ended } = await gatewayFor();
  const send = overHttp2(gateway);
  const bodies = await Promise.all([buffer(send()), buffer(send())]);
  expect(bodies.map((body) => body.equals(wholeStream(bedrock, ANSWER)))).toEqual([true, true]);
  expect((await ended(2)).map(({ cost }) => cost.amount)).toEqual([USUAL_COST, USUAL_COST]);
  expect((await once(send({ ":authority": "elsewhere.example" }), "response"))[0][":status"]).toBe(403);
});

test("over HTTP/2, a caller that leaves is noticed, and a reply that breaks off is reset", async () => {
  const begin = ({ response }) =>
    response.writeHead(200, { "content-type": bedrock.streamType }).write(bedrock.stream(ANSWER).start);
  const { gateway, ended, upstream } = await gatewayFor({ pool: { "on-cut": "close" } }, begin);
  const send = overHttp2(gateway);
  const left = send();
  await once(left, "data");
  left.close(8);
  expect((await ended())[0].outcome).toBe("cancelled");
  const broken = send();
  await once(broken, "data");
  upstream.calls[1].response.destroy();
  expect([(await once(broken, "error"))[0].code, (await ended(2))[0].outcome]).toEqual([
    "ERR_HTTP2_STREAM_ERROR",
    "cut",
  ]);
});

test("an idle HTTP/2 connection does not hold up a stop", async () => {
  const { gateway } = await gatewayFor();
  await buffer(overHttp2(gateway)());
  await expect(gateway.close(600_000)).resolves.toBeUndefined();
});

test.each([
  ["OpenRouter's fallback models", {}, { models: ["m", "dear"] }, 0.003],
  ["xAI's reasoning, which its cap leaves out", { account: { provider: "xai" } }, {}, 0.49],
])("the hold allows for %s", async (_, options, fields, dollars) => {
  const { ask, ledger, ended } = await gatewayFor(options);
  await ledger.prices.set(price({ input: "0", output: "150" }, "dear"));
  await ask(chat, { fields });
  expect((await ended())[0].hold).toBeGreaterThan(usd(dollars));
});

test.each([
  [false, 4 * 0.3],
  [true, 0.375 + 3 * 0.03],
])("a prompt is held again for each use of a provider's tool (cached: %s)", async (cache, dollars) => {
  const { ask, ended } = await gatewayFor({ dollars: 10, terms: { "cache-read": "0.3", "web-search": "0" } });
  await ask(anthropic, {
    turns: ["x".repeat(100_000)],
    cache,
    fields: { tools: [{ type: "web_search_20250305", max_uses: 3 }] },
  });
  expect((await ended())[0].hold).toSatisfy(
    (hold) => hold > usd(dollars.toFixed(3)) && hold < usd((dollars + 0.2).toFixed(3)),
  );
});

test("a tier that an account serves unasked is held from then on", async () => {
  const reply = ({ response }) =>
    response.writeHead(200, JSON_TYPE).end(JSON.stringify({ ...chat.whole(ANSWER), service_tier: "priority" }));
  const { ask, ended } = await gatewayFor({ terms: { tiers: { priority: "2" } } }, reply);
  await ask(chat).then(() => ended());
  await ask(chat);
  const [second, first] = await ended(2);
  expect(second.hold).toBe(first.hold * 2n);
});

test("a file in Chat Completions is counted through Responses, and with no count the refusal says why", async () => {
  const fields = { messages: [{ role: "user", content: [{ type: "file", file: { file_id: "file-1" } }] }] };
  const { ask, upstream } = await gatewayFor();
  expect([(await ask(chat, { fields })).status, upstream.calls[0]]).toMatchObject([
    200,
    { url: "/v1/responses/input_tokens", json: { input: [{ content: [{ type: "input_file", file_id: "file-1" }] }] } },
  ]);
  const uncounted = await gatewayFor({}, ({ response }) => response.writeHead(404).end());
  expect((await (await uncounted.ask(chat, { fields })).json()).error.message).toContain(
    "held as a whole context window",
  );
});

test("a prompt router's call is charged at the model that it chose", async () => {
  const trace = { promptRouter: { invokedModelId: "amazon.nova-lite-v1:0" } };
  const { ask, ended } = await gatewayFor({}, ({ response }) =>
    response.writeHead(200, JSON_TYPE).end(JSON.stringify({ ...bedrock.whole(ANSWER), trace })),
  );
  await ask(bedrock);
  expect((await ended())[0].cost.amount).toBe(100n * 60n + 20n * 240n);
});

test("a caller's key is not sent to a guessed host", async () => {
  const [one, other] = [await mockServer(), await mockServer()];
  const { ledger } = await gatewayFor();
  const pools = poolsSchema.parse({
    a: { models: ["a-*"], accounts: [{ url: one.url }] },
    b: { models: ["b-*"], accounts: [{ url: other.url }] },
  });
  const gateway = await startGateway({ ledger, pools });
  onTestFinished(() => gateway.close(0));
  const get = async (path) =>
    (await fetch(gateway.url + path, { headers: { authorization: "Bearer key-of-b" } })).status;
  expect([await get("/v1/models"), await get("/v1/models/b-1"), one.gets.length, other.gets.length]).toEqual([
    404, 200, 0, 1,
  ]);
});

test("over HTTP/2, a header that comes twice does not lose the reply, nor does masking break a frame", async () => {
  const key = "a-key-that-is-long-enough-to-mask";
  const answer = { ...ANSWER, pieces: [key] };
  const { gateway } = await gatewayFor({}, (call) =>
    answerAny({ ...call, response: call.response.setHeader("x-content-type-options", ["a", "b"]) }, answer),
  );
  expect(
    (await buffer(overHttp2(gateway)({ authorization: `Bearer ${key}` }))).equals(
      wholeStream(bedrock, { ...answer, pieces: ["*".repeat(key.length)] }),
    ),
  ).toBe(true);
});
