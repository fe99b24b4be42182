import { isDeepStrictEqual } from "node:util";
import { setFlagsFromString } from "node:v8";
import { runInNewContext } from "node:vm";
import { inputTokens } from "@throttle/pricing";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { bedrock, embeddingsReply, frame, gemini, sse, WIRES, wholeStream } from "../../../fixtures/wires/index.ts";
import { endpointOf } from "./index.ts";

const ANSWER = {
  model: "m",
  pieces: ["a é", " 模"],
  tool: { name: "f", input: { a: 1 } },
  usage: { input: 100, cacheRead: 30, output: 20 },
};
const ASKING = { model: "m", turns: ["Hi"], cap: 20, cache: true };
const endpointAt = (path) => endpointOf("POST", path.split("?")[0], {});
const bytesOf = (json) => Buffer.from(JSON.stringify(json));

function meterFor(path, streamed) {
  const endpoint = endpointAt(path);
  return endpoint.protocol.meter({ request: { answers: 1, model: "m", streamed: endpoint.streamed }, streamed });
}

function meter(path, streamed, pieces, cut) {
  const reader = meterFor(path, streamed);
  const passed = Buffer.concat([...pieces.map((piece) => reader.push(piece)), reader.finish(cut)]);
  return { ...reader.reading, passed };
}

/** The document with a few of its values, at any depth, replaced by anything. */
function mutationsOf(json) {
  const paths = (value, path) =>
    value && typeof value === "object"
      ? [path, ...Object.keys(value).flatMap((key) => paths(value[key], [...path, key]))]
      : [path];
  const strange = fc.oneof(
    fc.jsonValue({ maxDepth: 2 }),
    fc.constantFrom(-1, 0, 0.5, 1e9, 1e21, "5", "__proto__", [null], { toString: 1 }),
  );
  const clean = JSON.parse(JSON.stringify(json));
  return fc.array(fc.tuple(fc.constantFrom(...paths(clean, []).slice(1)), strange), { maxLength: 3 }).map((changes) => {
    const copy = structuredClone(clean);
    for (const [path, value] of changes) {
      const parent = path.slice(0, -1).reduce((at, key) => at?.[key], copy);
      if (parent && typeof parent === "object" && Object.hasOwn(parent, path.at(-1)))
        parent[path.at(-1)] = structuredClone(value);
    }
    return copy;
  });
}

function expectSane(reading, pieces) {
  const usages = [reading.usage, ...(reading.steps ?? []).map(({ usage }) => usage)].filter(Boolean);
  const counts = [reading.outputBytes, ...usages.flatMap(Object.values)];
  expect(counts.filter((count) => !Number.isSafeInteger(count) || count < 0)).toEqual([]);
  expect([reading.passed.equals(Buffer.concat(pieces)), (reading.reported ?? 0n) >= 0n]).toEqual([true, true]);
  for (const usage of usages) {
    expect((usage.inputAudio ?? 0) + (usage.inputImage ?? 0) + (usage.inputVideo ?? 0)).toBeLessThanOrEqual(
      usage.inputUncached,
    );
  }
  if (reading.usageIsFinal) expect(inputTokens(reading.usage)).toBeGreaterThan(0);
}

const modalities = [{ modality: "AUDIO", tokenCount: 20 }];
const counts = {
  input_tokens: 5,
  output_tokens: 5,
  cache_creation_input_tokens: 9,
  cache_creation: { ephemeral_1h_input_tokens: 4 },
};
/** Every field that a reader looks at, beyond those of a plain answer. */
const RICH_USAGE = {
  "openai-chat": {
    cost: 0.01,
    is_byok: true,
    cost_details: { upstream_inference_cost: 0.1 },
    prompt_tokens_details: { audio_tokens: 5, cached_tokens: 9 },
  },
  "openai-responses": {
    cost_in_usd_ticks: 5,
    server_side_tool_usage_details: { web_search_calls: 1 },
    output_tokens_details: { image_tokens: 5 },
  },
  "anthropic-messages": {
    ...counts,
    speed: "fast",
    iterations: ["compaction", "message", "fallback_message"].map((type) => ({ type, model: "x", ...counts })),
  },
  gemini: {
    promptTokensDetails: modalities,
    cacheTokensDetails: modalities,
    candidatesTokensDetails: modalities,
    thoughtsTokenCount: 4,
  },
  "bedrock-converse": { cacheWriteInputTokens: 9, cacheDetails: [{ ttl: "1h", inputTokens: 4 }] },
};

/** A stream's events as data, and the way to write one. */
function eventsOf(wire) {
  const bytes = wholeStream(wire, ANSWER);
  if (wire !== bedrock)
    return [
      [...bytes.toString().matchAll(/^data: (\{.*)/gm)].map(([, data]) => JSON.parse(data)),
      (data) => Buffer.from(`data: ${JSON.stringify(data)}\n\n`),
    ];
  const events = [];
  for (let at = 0; at < bytes.length; at += bytes.readUInt32BE(at)) {
    const type = /:event-type.{3}([a-zA-Z]+)/s.exec(bytes.toString("latin1", at))[1];
    events.push([
      type,
      JSON.parse(bytes.subarray(at + 12 + bytes.readUInt32BE(at + 4), at + bytes.readUInt32BE(at) - 4)),
    ]);
  }
  return [events, (event) => frame(String(JSON.stringify(event?.[0])).replaceAll('"', ""), event?.[1] ?? {})];
}

describe.each(WIRES)("$name", (wire) => {
  const [whole, streamed] = [false, true].map((each) => wire.path("m", each));
  const stream = wholeStream(wire, ANSWER);

  test("a stream reads the same wherever it is split", () => {
    const { passed, ...expected } = meter(streamed, true, [stream]);
    expect(expected).toMatchObject({
      usageIsFinal: true,
      ended: true,
      malformed: false,
      usage: { inputUncached: 100, cacheRead: 30, output: 20 },
    });
    const differing = [...stream.keys()].filter((at) => {
      const { passed, ...reading } = meter(streamed, true, [stream.subarray(0, at), stream.subarray(at)]);
      return !passed.equals(stream) || !isDeepStrictEqual(reading, expected);
    });
    expect([passed.equals(stream), differing]).toEqual([true, []]);
  });

  test("every byte of the answer counts as output seen", () => {
    expect(meter(streamed, true, [stream]).outputBytes).toBeGreaterThanOrEqual(Buffer.byteLength('a é 模{"a":1}'));
  });

  test("damaged bytes pass unchanged, with no crash and no negative count", () => {
    const damage = fc.array(fc.tuple(fc.nat(stream.length - 1), fc.uint8Array({ maxLength: 6 }), fc.nat(6)), {
      maxLength: 4,
    });
    fc.assert(
      fc.property(damage, fc.nat(stream.length), fc.boolean(), fc.boolean(), (changes, split, cut, asStream) => {
        const bytes = changes.reduce(
          (all, [at, put, drop]) => Buffer.concat([all.subarray(0, at), put, all.subarray(at + drop)]),
          stream,
        );
        const pieces = [bytes.subarray(0, split), bytes.subarray(split)];
        expectSane(meter(streamed, asStream, pieces, cut), pieces);
      }),
      { numRuns: 500 },
    );
  });

  test("so do events with any value in any place, and in any order", () => {
    const [events, write] = eventsOf(wire);
    fc.assert(
      fc.property(mutationsOf(events), fc.array(fc.nat(events.length - 1), { maxLength: 3 }), (changed, repeats) => {
        const pieces = [...changed, ...repeats.map((index) => changed[index])].map(write);
        expectSane(meter(streamed, true, pieces), pieces);
      }),
      { numRuns: 500 },
    );
  });

  test("and so does a whole reply", () => {
    const reply = wire.whole(ANSWER);
    Object.assign(reply.usage ?? reply.usageMetadata, RICH_USAGE[wire.name]);
    fc.assert(
      fc.property(mutationsOf(reply), (changed) =>
        expectSane(meter(whole, false, [bytesOf(changed)]), [bytesOf(changed)]),
      ),
      { numRuns: 1000 },
    );
  });

  test("any request is refused or bounded, and a cap changes only the cap", () => {
    const endpoint = endpointAt(whole);
    const request = {
      ...wire.request(ASKING),
      tools: [{ type: "web_search", max_uses: 2, model: "x" }],
      thinking: { budget_tokens: 9 },
    };
    fc.assert(
      fc.property(mutationsOf(request), (changed) => {
        const read = endpoint.protocol.readRequest(bytesOf(changed), endpoint);
        if (read.kind === "invalid") return void expect(read.problem).toMatch(/must/);
        expect([read.request.maxInputTokens > 0, read.request.answers >= 1]).toEqual([true, true]);
        const capped = endpoint.protocol.changeRequest(bytesOf(changed), read.request, {
          outputCap: { tokens: 17, field: "max_tokens" },
        });
        expect(endpoint.protocol.readRequest(capped, endpoint).request.outputCap).toBeLessThanOrEqual(17);
        expect(JSON.parse(capped).tools).toEqual(JSON.parse(bytesOf(changed)).tools);
      }),
      { numRuns: 500 },
    );
  });

  test("deep nesting, in a request or a reply, does not overflow the stack", () => {
    const deep = `${'[{"content":'.repeat(50_000)}1${"}]".repeat(50_000)}`;
    const deepened = (json) => Buffer.from(JSON.stringify(json).replaceAll(/"(Hi|a é 模)"/g, deep));
    const endpoint = endpointAt(whole);
    expect(endpoint.protocol.readRequest(deepened(wire.request(ASKING)), endpoint).kind).toBe("request");
    expect(meter(whole, false, [deepened(wire.whole(ANSWER))]).usageIsFinal).toBe(true);
  });

  test("a stream's memory does not grow with its length", () => {
    const { start, pieces } = wire.stream({ ...ANSWER, pieces: Array(100).fill("x".repeat(1000)) });
    expect(keptAfter(meterFor(streamed, true), start, Buffer.concat(pieces))).toBeLessThan(2e6);
  });
});

setFlagsFromString("--expose-gc");
const collectGarbage = runInNewContext("gc");

/** The bytes that a meter still holds after 30 MB have passed. */
function keptAfter(reader, start, piece) {
  const used = () => {
    collectGarbage();
    collectGarbage();
    return process.memoryUsage().heapUsed + process.memoryUsage().arrayBuffers;
  };
  reader.push(start);
  const before = used();
  for (let passed = 0; passed < 30e6; passed += piece.length) reader.push(Buffer.from(piece));
  const kept = used() - before;
  expect(reader.reading.malformed).toBe(false);
  return kept;
}

test("nor does that of a Gemini list, or of embeddings", () => {
  const item = Buffer.from(
    `${JSON.stringify({ candidates: [{ content: { parts: [{ text: "x".repeat(10_000) }] } }] })},`,
  );
  expect(keptAfter(meterFor(gemini.path("m", true), false), Buffer.from("["), item)).toBeLessThan(2e6);
  expect(keptAfter(meterFor("/v1/embeddings", false), Buffer.from("{"), item)).toBeLessThan(2e6);
});

test("embeddings are read whether the usage comes first or last, and never from a part of it", () => {
  const { usage, ...rest } = embeddingsReply("m", 1234, 10_000);
  for (const bytes of [bytesOf({ ...rest, usage }), bytesOf({ usage, ...rest })]) {
    expect(meter("/v1/embeddings", false, [bytes.subarray(0, 7), bytes.subarray(7)]).usage.inputUncached).toBe(1234);
  }
  expect(meter("/v1/embeddings", false, [bytesOf({ ...rest, usage }).subarray(0, -24)], true).usage).toBeUndefined();
  fc.assert(
    fc.property(mutationsOf(embeddingsReply("m", 5)), (changed) =>
      expectSane(meter("/v1/embeddings", false, [bytesOf(changed)]), [bytesOf(changed)]),
    ),
  );
});

test("an agent's traces are read with any value in any place", () => {
  const run = { traceId: "t", foundationModel: "m", metadata: { usage: { inputTokens: 5, outputTokens: 5 } } };
  const traces = [
    { modelInvocationInput: run },
    { modelInvocationOutput: run },
    { invocationInput: { invocationType: "ACTION_GROUP" } },
  ];
  fc.assert(
    fc.property(mutationsOf(traces.map((orchestrationTrace) => ({ trace: { orchestrationTrace } }))), (changed) => {
      const pieces = [...changed.map((event) => frame("trace", event ?? {})), frame("chunk", {})];
      expectSane(meter("/agents/a/agentAliases/b/sessions/c/text", true, pieces), pieces);
    }),
    { numRuns: 500 },
  );
});

test("a frame that claims to be endless is passed on rather than waited for", () => {
  const bytes = Buffer.concat([Buffer.from("ffffffff", "hex"), sse({})]);
  const reader = meterFor(bedrock.path("m", true), true);
  expect([reader.push(bytes), reader.reading.malformed]).toEqual([bytes, true]);
});
