import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { createAnthropic } from "@ai-sdk/anthropic";
import { createOpenAI } from "@ai-sdk/openai";
import Anthropic from "@anthropic-ai/sdk";
import { GoogleGenAI } from "@google/genai";
import { generateText, streamText } from "ai";
import OpenAI, { toFile } from "openai";
import { expect, test } from "vitest";
import { ANSWER, answerAny } from "../../../fixtures/support/any-protocol.ts";
import { answer, deadUrl, JSON_TYPE, mockServer, SSE } from "../../../fixtures/support/mock-server.ts";
import { chat } from "../../../fixtures/wires/index.ts";
import { Throttle } from "./index.ts";
import { collect, emptyHome, openThrottle, USUAL } from "./test-support/open-throttle.ts";

const messages = [{ role: "user", content: "Hi" }];
const ASKED = { model: "m", messages, max_tokens: 20 };
const openaiOf = ({ throttle, provider }, options) =>
  new OpenAI({ apiKey: "key", baseURL: provider.url, fetch: throttle.fetch, maxRetries: 0, ...options });
const anthropicOf = ({ throttle, root }) => new Anthropic({ apiKey: "key", baseURL: root, fetch: throttle.fetch });
const googleOf = ({ throttle, root }) =>
  new GoogleGenAI(throttle.google({ apiKey: "key", httpOptions: { baseUrl: root } }));
const vercelOf = (create, { throttle, provider }) => ({
  model: create({ apiKey: "key", baseURL: provider.url, fetch: throttle.fetch })("m"),
  prompt: "Hi",
  maxOutputTokens: 20,
  onError() {},
});
const joined = async (stream, textOf) => (await collect(await stream)).map((event) => textOf(event) ?? "").join("");
const GEMINI = { model: "m", contents: "Hi", config: { maxOutputTokens: 20 } };

const CALLS = {
  "openai chat": async (set) => (await openaiOf(set).chat.completions.create(ASKED)).choices[0].message.content,
  "openai chat, streamed": (set) =>
    joined(
      openaiOf(set).chat.completions.create({ ...ASKED, stream: true }),
      (chunk) => chunk.choices[0].delta.content,
    ),
  "openai responses": async (set) =>
    (await openaiOf(set).responses.create({ model: "m", input: "Hi", max_output_tokens: 20 })).output_text,
  "openai responses, streamed": (set) =>
    joined(
      openaiOf(set).responses.create({ model: "m", input: "Hi", max_output_tokens: 20, stream: true }),
      ({ delta }) => delta,
    ),
  anthropic: async (set) => (await anthropicOf(set).messages.create(ASKED)).content[0].text,
  "anthropic, streamed": (set) => anthropicOf(set).messages.stream(ASKED).finalText(),
  google: async (set) => (await googleOf(set).models.generateContent(GEMINI)).text,
  "google, streamed": (set) => joined(googleOf(set).models.generateContentStream(GEMINI), ({ text }) => text),
  "google's chats": async (set) => (await googleOf(set).chats.create(GEMINI).sendMessage({ message: "Hi" })).text,
  "vercel on openai": async (set) => (await generateText(vercelOf(createOpenAI, set))).text,
  "vercel on anthropic, streamed": (set) =>
    joined(streamText(vercelOf(createAnthropic, set)).fullStream, ({ text, error }) => {
      if (error) throw error;
      return text;
    }),
};

test.each(Object.entries(CALLS))("%s gets its own kind of answer, and is charged exactly", async (_, call) => {
  const set = await openThrottle();
  expect([await call(set), await set.ended()]).toMatchObject(["Hello", [{ cost: USUAL, budget: "proxy-total" }]]);
});

test.each(Object.entries(CALLS))("%s throws on a spent budget, once, and nothing is sent", async (_, call) => {
  const set = await openThrottle(answerAny, { budget: "$0.0001" });
  await expect(call(set)).rejects.toThrow(/proxy-total.*has \$0.00 spent/);
  expect([set.provider.calls, await set.ended()]).toMatchObject([[], [{ outcome: "refused" }]]);
});

test("a refusal is the SDK's own error, and names its cause and its record", async () => {
  const set = await openThrottle();
  const error = await openaiOf(set)
    .chat.completions.create({ ...ASKED, model: "nope" })
    .catch((thrown) => thrown);
  expect([error instanceof OpenAI.APIError, error.status, error.code]).toEqual([true, 402, "unpriced-model"]);
  expect(error.headers.get("x-throttle-request-id")).toBe((await set.ended())[0].id);
});

test("each of an SDK's retries is a call of its own", async () => {
  const set = await openThrottle((call) =>
    set.provider.calls.length === 1 ? call.response.writeHead(429, { "retry-after-ms": "1" }).end() : answer(call),
  );
  await openaiOf(set, { maxRetries: 1 }).chat.completions.create(ASKED);
  expect((await set.ended(2)).map(({ outcome }) => outcome)).toEqual(["completed", "not-run"]);
});

test("a server that is not there gives the SDK's connection error, and holds nothing", async () => {
  const set = await openThrottle();
  await expect(openaiOf(set, { baseURL: await deadUrl() }).chat.completions.create(ASKED)).rejects.toBeInstanceOf(
    OpenAI.APIConnectionError,
  );
  expect((await set.ended())[0]).toMatchObject({ outcome: "not-run", cost: { amount: 0n } });
});

test("a connection that drops after the request has left is unknown", async () => {
  const set = await openThrottle(({ response }) => response.destroy());
  await expect(openaiOf(set).chat.completions.create(ASKED)).rejects.toBeInstanceOf(OpenAI.APIConnectionError);
  expect((await set.ended())[0]).toMatchObject({ outcome: "cut", cost: { state: "unknown" } });
});

const begin = ({ response }) => response.writeHead(200, SSE).write(Buffer.concat(chat.stream(ANSWER).pieces));

test("a stream arrives as it is written, and what came before a break is not lost", async () => {
  const set = await openThrottle(begin);
  const stream = await openaiOf(set).chat.completions.create({ ...ASKED, stream: true });
  await new Promise((resolve) => setTimeout(resolve, 20));
  set.provider.calls[0].response.destroy();
  const [record] = await set.ended();
  const seen = [];
  const reading = (async () => {
    for await (const chunk of stream) seen.push(chunk.choices[0].delta.content);
  })();
  await expect(reading).rejects.toThrow();
  expect([seen, record.outcome]).toEqual([["Hel", "lo"], "cut"]);
});

test.each(["breaking out of its loop", "aborting"])(
  "a stream that is left by %s is closed, and unknown",
  async (how) => {
    const set = await openThrottle(begin);
    const stream = await openaiOf(set).chat.completions.create({ ...ASKED, stream: true });
    for await (const _ of stream) {
      if (how !== "aborting") break;
      stream.controller.abort();
    }
    expect((await set.ended())[0]).toMatchObject({
      outcome: "cancelled",
      cost: { state: "unknown", reason: "caller-left" },
    });
    await expect.poll(() => set.provider.calls[0].closed).toBe(true);
  },
);

test("with onCut: drain, an aborted call fails at once and is still settled exactly", async () => {
  const set = await openThrottle(() => {}, { onCut: "drain" });
  const leaving = new AbortController();
  const call = openaiOf(set).chat.completions.create(ASKED, { signal: leaving.signal });
  await expect.poll(() => set.provider.calls.length).toBe(1);
  leaving.abort();
  await expect(call).rejects.toBeInstanceOf(OpenAI.APIUserAbortError);
  answer(set.provider.calls[0]);
  expect((await set.ended())[0].cost).toEqual(USUAL);
});

test("a long stream is taken from the server no faster than it is read", async () => {
  const piece = Buffer.concat(chat.stream({ ...ANSWER, pieces: Array(64).fill("x".repeat(1000)) }).pieces);
  let written = 0;
  const set = await openThrottle(async ({ response }) => {
    for (response.writeHead(200, SSE); written < 1000; written++)
      await new Promise((resolve) => response.write(piece, resolve));
    response.end(chat.stream(ANSWER).end);
  });
  const reply = await openaiOf(set)
    .chat.completions.create({ ...ASKED, stream: true })
    .asResponse();
  await new Promise((resolve) => setTimeout(resolve, 500));
  expect(written).toBeLessThan(500);
  expect([(await reply.arrayBuffer()).byteLength > 1000 * piece.length, (await set.ended())[0].cost]).toEqual([
    true,
    USUAL,
  ]);
});

test("a reply that nobody reads is settled all the same", async () => {
  const set = await openThrottle();
  await openaiOf(set)
    .chat.completions.create({ ...ASKED, stream: true })
    .asResponse();
  expect((await set.ended())[0].cost).toEqual(USUAL);
});

test("a compressed reply is metered, and a Request is taken as fetch takes one", async () => {
  const zipped = gzipSync(JSON.stringify(chat.whole(ANSWER)));
  const { throttle, provider, ended } = await openThrottle(({ response }) =>
    response.writeHead(200, { ...JSON_TYPE, "content-encoding": "gzip", "content-length": zipped.length }).end(zipped),
  );
  const url = `${provider.url}/chat/completions`;
  const reply = await throttle.fetch(
    new Request(url, { method: "POST", body: JSON.stringify({ ...ASKED, max_tokens: undefined }) }),
  );
  expect([reply.url, await reply.json(), provider.calls[0].json.max_tokens, (await ended())[0].cost]).toMatchObject([
    url,
    { model: "m" },
    4096,
    USUAL,
  ]);
});

test("labels come from open, with and headers, in that order, and no header of ours leaves", async () => {
  const set = await openThrottle(answerAny, { workload: "search", run: "first" });
  const throttle = set.throttle.with({ run: "second", lane: "fast", budget: undefined });
  await openaiOf({ ...set, throttle }).chat.completions.create(ASKED, { headers: { "x-throttle-lane": "slow" } });
  expect((await set.ended())[0]).toMatchObject({
    budget: "proxy-total",
    labels: { workload: "search", run: "second", lane: "slow" },
  });
  expect(Object.keys(set.provider.calls[0].headers).filter((name) => name.includes("throttle"))).toEqual([]);
});

test("free routes pass with no record, and a billable one that cannot be metered is refused", async () => {
  const set = await openThrottle();
  const client = openaiOf(set);
  await client.models.list();
  await client.files.create({ file: await toFile(Buffer.from("text"), "a.txt"), purpose: "user_data" });
  await anthropicOf(set).messages.countTokens({ model: "m", messages });
  await expect(client.images.generate({ prompt: "A cat" })).rejects.toThrow("cannot meter /images/generations");
  expect([set.provider.calls.length, (await set.ended()).length]).toEqual([2, 1]);
});

test("under monitor, an upload that cannot be metered goes whole, as unknown", async () => {
  const set = await openThrottle(({ response }) => response.writeHead(200, JSON_TYPE).end('{"text":"Hi"}'), {
    posture: "monitor",
  });
  const file = await toFile(Buffer.from("some sound"), "a.wav");
  expect((await openaiOf(set).audio.transcriptions.create({ model: "whisper-1", file })).text).toBe("Hi");
  expect([set.provider.calls[0].body.includes("some sound"), (await set.ended())[0].cost.reason]).toEqual([
    true,
    "unmetered-route",
  ]);
});

test.each([
  [true, ["/v1/messages/count_tokens", "/v1/messages"]],
  [false, []],
])("with countTokens: %s, a prompt that fits only by its count goes to %j", async (countTokens, urls) => {
  const set = await openThrottle(answerAny, { budget: "$0.01", countTokens });
  await anthropicOf(set)
    .messages.create({ ...ASKED, system: "x".repeat(50_000) })
    .catch(() => {});
  expect(set.provider.calls.map(({ url, headers }) => [url, headers.authorization])).toEqual(
    urls.map((url) => [url, "Bearer key"]),
  );
});

test("the provider is known from the URL, and decides the list price", async () => {
  const fetch = async () => Response.json(chat.whole({ ...ANSWER, model: "openai/gpt-oss-120b" }));
  const set = await openThrottle(answerAny, { fetch });
  await openaiOf(set, { baseURL: "https://api.groq.com/openai/v1" }).chat.completions.create({
    ...ASKED,
    model: "openai/gpt-oss-120b",
  });
  expect((await set.ended())[0]).toMatchObject({ provider: "groq", cost: { amount: 27_000n } });
});

test("throttle.yaml gives the ledger, the default budget, the prices and what a server is", async () => {
  const home = emptyHome();
  const provider = await mockServer();
  const pools = `pools: { gpus: { accounts: [{ url: "${provider.url}", billing: self-hosted }] } }`;
  writeFileSync(
    join(home, "throttle.yaml"),
    `defaults: { db: own.db, budget: $2/day }\nprices: { m: { input: 3, output: 15 } }\n${pools}`,
  );
  const throttle = await Throttle.open();
  await openaiOf({ throttle, provider }).chat.completions.create(ASKED);
  await throttle.close();
  const again = await Throttle.open({ database: join(home, "own.db") });
  expect(await again.ledger.requests()).toMatchObject([{ budget: "proxy-daily", billing: "self-hosted", cost: USUAL }]);
  await again.close();
});

test.each([
  [{ budget: "missing" }, 'There is no budget "missing"'],
  [{ budget: "$5/fortnight" }, "options.budget"],
  [{ budgit: "a" }, "budgit"],
  [{ maxCost: "-1" }, "options.maxCost"],
  [{ posture: "strict" }, "options.posture"],
  [{ configFile: "/no/such/throttle.yaml" }, "throttle.yaml"],
])("opening with %j fails by name", async (options, message) => {
  emptyHome();
  await expect(Throttle.open(options)).rejects.toThrow(message);
});

test("an amount is not taken for a budget's id", async () => {
  const { throttle } = await openThrottle();
  expect(() => throttle.with({ budget: "$1" })).toThrow("only Throttle.open takes an amount");
});

test("once it is closed, no call leaves", async () => {
  const set = await openThrottle();
  await set.throttle.close();
  await expect(openaiOf(set).chat.completions.create(ASKED)).rejects.toMatchObject({ status: 503 });
  expect(set.provider.calls).toEqual([]);
});

test("a flat-rate account does not make another path on its host free", async () => {
  const home = emptyHome();
  const provider = await mockServer();
  const pools = `pools: { plan: { accounts: [{ url: "${provider.url}/coding", billing: subscription }] } }`;
  writeFileSync(join(home, "throttle.yaml"), `prices: { m: { input: 3, output: 15 } }\n${pools}`);
  const throttle = await Throttle.open();
  for (const baseURL of [`${provider.url}/coding`, provider.url])
    await openaiOf({ throttle, provider }, { baseURL }).chat.completions.create(ASKED);
  await throttle.ledger.flush();
  expect((await throttle.ledger.requests()).map(({ billing }) => billing)).toEqual(["metered", "subscription"]);
  await throttle.close();
});

test("a host of which no address answers, or that does not speak TLS, holds nothing", async () => {
  const errors = ["ETIMEDOUT", "ENETUNREACH"].map((code) => Object.assign(new Error(), { code, syscall: "connect" }));
  const unreachable = await openThrottle(answerAny, {
    fetch: () => Promise.reject(new TypeError("fetch failed", { cause: new AggregateError(errors) })),
  });
  const plain = await openThrottle();
  for (const set of [unreachable, plain]) {
    await openaiOf(set, { baseURL: set.provider.url.replace("http:", "https:") })
      .chat.completions.create(ASKED)
      .catch(() => {});
    expect((await set.ended())[0].outcome).toBe("not-run");
  }
});
