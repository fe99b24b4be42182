import { setImmediate as turn } from "node:timers/promises";
import { costOf, inputTokens, termsSchema } from "@throttle/pricing";
import { endpointOf } from "@throttle/protocols";
import { describe, expect, test } from "vitest";
import { EVERY_API, testGateway, usd } from "../../apps/proxy/src/test-support/test-gateway.ts";
import { HAS_RECORDINGS, readRecordings } from "./recordings.ts";

const recordings = readRecordings();
const each = (list) => test.each(list.map((recording) => [recording.name, recording]));
const answered = recordings.filter(({ response }) => response.status === 200);
const named = (name) => recordings.find((recording) => recording.name === `${name}.json`);
const ANY_TERMS = termsSchema.parse({ input: "3", output: "15" });

/** A stream that was not asked for its usage would be, and would then lose that event on its way back. */
const bodyOf = ({ request: { body }, protocol }) =>
  JSON.stringify(
    protocol === "openai-chat" && body.stream ? { ...body, stream_options: { include_usage: true } } : body,
  );

/** Sends the recorded request through a gateway, to a provider that replies with `pieces`. */
async function replay(recording, pieces, { cut = false, ...options } = {}) {
  const { request, response, source } = recording;
  const { gateway, ended, upstream } = await testGateway(
    async (call) => {
      call.response.socket.setNoDelay();
      call.response.writeHead(response.status, response.headers).flushHeaders();
      for (const piece of pieces) await new Promise((resolve) => call.response.write(piece, resolve)).then(turn);
      return cut ? call.response.socket.end() : call.response.end();
    },
    { dollars: null, apis: EVERY_API, account: { provider: VENDORS[source.vendor] ?? source.vendor }, ...options },
  );
  const reply = await fetch(gateway.url + request.path, { method: "POST", body: bodyOf(recording) });
  const received = await reply.arrayBuffer().then(Buffer.from, () => undefined);
  return { reply, received, sent: upstream.calls[0].body.toString(), record: (await ended())[0] };
}

const VENDORS = { aws: "bedrock", "google-vertex": "google", "x-ai": "xai" };

function meter(recording, pieces, cut) {
  const endpoint = endpointOf("POST", recording.request.path.split("?")[0], {}, true);
  const { request } = endpoint.protocol.readRequest(Buffer.from(bodyOf(recording)), endpoint);
  const reader = endpoint.protocol.meter({
    request,
    streamed: /stream/.test(recording.response.headers["content-type"]),
  });
  const passed = Buffer.concat([...pieces.map((piece) => reader.push(piece)), reader.finish(cut)]);
  return { request, passed, reading: reader.reading };
}

function countsIn(usage) {
  const { inputUncached, cacheRead, cacheWrite5m, cacheWrite1h, output, reasoning, webSearches } = usage;
  return { inputUncached, cacheRead, cacheWrite5m, cacheWrite1h, output, reasoning, webSearches };
}

describe.skipIf(!HAS_RECORDINGS)("recorded provider replies (needs ../shared/data)", () => {
  test("cover every protocol", () => expect(new Set(recordings.map(({ protocol }) => protocol)).size).toBe(7));

  each(recordings)("%s passes the gateway unchanged, a byte at a time, and gives its usage", async (_, recording) => {
    const { bytes, response, expected } = recording;
    const { reply, received, sent, record } = await replay(
      recording,
      Array.from(bytes, (byte) => Buffer.of(byte)),
    );
    expect([reply.status, received.equals(bytes), sent]).toEqual([response.status, true, bodyOf(recording)]);
    expect(Object.fromEntries(reply.headers)).toMatchObject(response.headers);
    if (expected === null) {
      expect([record.usage, record.cost.state]).toEqual([undefined, response.status === 200 ? "unknown" : "settled"]);
      return;
    }
    const { model, ...counts } = expected;
    expect([record.servedModel, countsIn(record.usage)]).toEqual([model, counts]);
  });

  each(answered.filter(({ bytes }) => bytes.length < 8192))(
    "%s reads the same when it is split in two at any byte",
    (_, recording) => {
      const { bytes } = recording;
      const whole = JSON.stringify(meter(recording, [bytes]).reading, (_, value) =>
        typeof value === "bigint" ? `${value}` : value,
      );
      const differing = Array.from(bytes.keys()).filter((at) => {
        const { passed, reading } = meter(recording, [bytes.subarray(0, at), bytes.subarray(at)]);
        return (
          !passed.equals(bytes) ||
          JSON.stringify(reading, (_, value) => (typeof value === "bigint" ? `${value}` : value)) !== whole
        );
      });
      expect(differing).toEqual([]);
    },
  );

  each(answered)("%s, cut short at any byte, has all of its usage or none that is final", (_, recording) => {
    const { bytes } = recording;
    const { usage, steps } = meter(recording, [bytes]).reading;
    const wrong = Array.from(bytes.keys()).filter((length) => {
      // A connection can break, or a proxy on the way can end the reply as if it were whole.
      const { passed, reading } = meter(recording, [bytes.subarray(0, length)], length % 2 === 0);
      const complete = JSON.stringify([reading.usage, reading.steps]) === JSON.stringify([usage, steps]);
      return (
        passed.length !== length || (reading.usageIsFinal && !(complete && costOf({ usage }, ANY_TERMS).amount !== 0n))
      );
    });
    expect(wrong).toEqual([]);
  });

  each(answered)("%s, cut short in the gateway, is unknown and stays held", async (_, recording) => {
    const { request } = meter(recording, []);
    const prices = [
      { ...ANY_TERMS, model: request.model, revision: "file-1", provenance: { source: "file" }, maxOutput: 1000 },
    ];
    const options = { cut: true, dollars: 1000, prices };
    if (request.unbounded) Object.assign(options, { dollars: null });
    const { received, record } = await replay(
      recording,
      [recording.bytes.subarray(0, recording.bytes.length / 3)],
      options,
    );
    expect([received, record.outcome, record.cost.state]).toEqual([undefined, "cut", "unknown"]);
    expect(record.cost.stillHeld).toBeGreaterThanOrEqual(request.unbounded ? record.cost.floor : record.hold);
  });

  // A placeholder stands for the long prompt of the one, and the other's was shortened.
  const asSent = ({ name, request }) =>
    !JSON.stringify(request.body).includes("<MASSIVE_TEXT>") && !name.includes("compaction");
  each(answered.filter((recording) => recording.expected && asSent(recording)))(
    "%s stays within its request's bound",
    (_, recording) => {
      const { request, reading } = meter(recording, [recording.bytes]);
      expect(request.maxInputTokens + (request.tools?.inputTokens ?? 0)).toBeGreaterThanOrEqual(
        inputTokens(reading.usage),
      );
    },
  );

  // Each figure is worked out by hand from the reply's counts and the provider's published rates, in microdollars.
  test.each([
    ["anthropic-messages/cache-read-and-write", 6 * 3 + 1069 * 0.3 + 85 * 3.75 + 110 * 15],
    ["anthropic-messages/cache-write-1h", 17 * 3 + 2056 * 6 + 100 * 15],
    ["anthropic-messages/stream-web-search", 9447 * 1 + 114 * 5 + 10_000],
    ["anthropic-messages/advisor-iteration", 2390 * 2 + 121 * 10 + (2518 * 5 + 22 * 25)],
    ["anthropic-messages/stream-compaction-iteration", 281 * 3 + 55_096 * 0.3 + 91 * 15],
    ["bedrock-converse/claude-cache-write", 10 * 1.1 + 7351 * 1.375 + 4 * 5.5],
    ["bedrock-converse/gpt-oss-stream-reasoning", 70 * 0.15 + 43 * 0.6],
    ["bedrock-agent/invoke-agent-four-model-calls", 4344 * 3 + 642 * 15],
    ["gemini/implicit-cache-audio-video", 298 * 0.3 + 36 * 1 + 15_498 * 0.03 + 1881 * 0.1 + 889 * 2.5],
    ["gemini/search-cache-read", 351 * 1.5 + 217 * 0.15 + 1332 * 9 + 3 * 14_000],
    ["gemini/stream-search-tool-tokens", 119 * 1.25 + 653 * 10 + 35_000],
    ["gemini/vertex-stream-flex", 5 * 0.25 + 101 * 1.5],
    ["openai-chat/openai-audio-input", 16 * 0.6 + 43 * 10 + 123 * 2.4],
    ["openai-chat/openai-cache-write", 8 * 4 + 4012 * 5 + 4 * 20],
    ["openai-embeddings/openai-small", 4 * 0.02],
    ["openai-responses/openai-stream-reasoning-flex", 53 * 0.625 + 469 * 5],
    ["openai-responses/openai-web-search-cache-write", 4158 * 4 + 4418 * 5 + 52 * 20 + 10_000],
  ])("%s is estimated at its list price", async (name, micros) => {
    const { record } = await replay(named(name), [named(name).bytes]);
    expect(record.cost).toEqual({ state: "estimated", amount: BigInt(Math.round(micros * 1000)) });
    expect(record.priceRevision ?? record.detail.steps[0].revision).toMatch(/^list-/);
  });

  test.each([
    ["openai-chat/openrouter-cache-read-and-write", "0.00341475"],
    ["openai-chat/openrouter-gemini-overlapping-cache", "0.000497014"],
    ["openai-chat/openrouter-stream-web-search", "0.0133176"],
    ["openai-responses/xai-web-search", "0.01615085"],
  ])("%s is settled at what the provider charged", async (name, dollars) => {
    expect((await replay(named(name), [named(name).bytes])).record.cost).toEqual({
      state: "settled",
      amount: usd(dollars),
    });
  });
});
