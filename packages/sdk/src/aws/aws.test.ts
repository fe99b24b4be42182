import { createHash } from "node:crypto";
import { once } from "node:events";
import { createServer } from "node:http2";
import { buffer } from "node:stream/consumers";
import { BedrockAgentRuntimeClient, InvokeAgentCommand } from "@aws-sdk/client-bedrock-agent-runtime";
import { BedrockAgentCoreClient, InvokeAgentRuntimeCommand } from "@aws-sdk/client-bedrock-agentcore";
import {
  BedrockRuntimeClient,
  ConverseCommand,
  ConverseStreamCommand,
  InvokeModelCommand,
  ServiceQuotaExceededException,
} from "@aws-sdk/client-bedrock-runtime";
import { NodeHttpHandler } from "@smithy/node-http-handler";
import { expect, onTestFinished, test } from "vitest";
import { ANSWER, answerAny } from "../../../../fixtures/support/any-protocol.ts";
import { bedrock, FRAMES_TYPE, frame } from "../../../../fixtures/wires/index.ts";
import { collect, openThrottle, USUAL } from "../test-support/open-throttle.ts";

const credentials = { accessKeyId: "AKIDEXAMPLE", secretAccessKey: "not-a-real-secret" };
const INPUT = {
  modelId: "m",
  messages: [{ role: "user", content: [{ text: "Hi" }] }],
  inferenceConfig: { maxTokens: 20 },
};

function clientOf(Client, throttle, endpoint, options) {
  const client = throttle.bedrock(new Client({ region: "us-east-1", endpoint, credentials, ...options }));
  onTestFinished(() => client.destroy());
  return client;
}

/** The runtime's client speaks only HTTP/2. */
async function openRuntime(reply = answerAny, options = {}, clientOptions = {}) {
  const set = await openThrottle(undefined, options);
  const calls = [];
  const server = createServer(async (request, response) => {
    const body = await buffer(request);
    calls.push({ url: request.url, headers: request.headers, body, json: JSON.parse(body), response });
    reply(calls.at(-1), undefined);
  }).on("session", (session) => onTestFinished(() => session.destroy()));
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => server.close());
  return {
    ...set,
    calls,
    client: clientOf(BedrockRuntimeClient, set.throttle, `http://127.0.0.1:${server.address().port}`, clientOptions),
  };
}

test("Converse and ConverseStream give the SDK's own output, and are charged exactly", async () => {
  const tool = { name: "weather", input: { city: "Lima" } };
  const { client, ended } = await openRuntime((call) => answerAny(call, { tool }));
  const { output, $metadata } = await client.send(new ConverseCommand(INPUT));
  const events = await collect((await client.send(new ConverseStreamCommand(INPUT))).stream);
  expect([output.message.content, $metadata.httpStatusCode]).toMatchObject([
    [{ text: "Hello" }, { toolUse: tool }],
    200,
  ]);
  expect([
    events.map((event) => event.contentBlockDelta?.delta.text ?? "").join(""),
    events.at(-1).metadata.usage.outputTokens,
  ]).toEqual(["Hello", 20]);
  expect(await ended(2)).toMatchObject([
    { streamed: true, provider: "bedrock", cost: USUAL },
    { streamed: false, cost: USUAL },
  ]);
});

test("a cap is added before signing, and the caller's input is left as it was", async () => {
  const { client, calls } = await openRuntime();
  const input = structuredClone({ ...INPUT, inferenceConfig: undefined });
  await client.send(new ConverseCommand(input));
  const [{ json, headers, body }] = calls;
  expect([json.inferenceConfig, input.inferenceConfig]).toEqual([{ maxTokens: 4096 }, undefined]);
  expect(headers["x-amz-content-sha256"]).toBe(createHash("sha256").update(body).digest("hex"));
});

test.each([ConverseCommand, ConverseStreamCommand])(
  "a spent budget is thrown as the SDK's own exception, with no retry (%#)",
  async (Command) => {
    const { client, calls, ended } = await openRuntime(answerAny, { budget: "$0.0001" });
    const error = await client.send(new Command(INPUT)).catch((thrown) => thrown);
    expect([error instanceof ServiceQuotaExceededException, error.message, calls]).toEqual([
      true,
      expect.stringContaining("proxy-total"),
      [],
    ]);
    expect(await ended()).toHaveLength(1);
  },
);

test("each of the SDK's retries is a call of its own", async () => {
  const { client, calls, ended } = await openRuntime((call) =>
    calls.length === 1
      ? call.response.writeHead(503, { "x-amzn-errortype": "ServiceUnavailableException" }).end("{}")
      : answerAny(call),
  );
  await client.send(new ConverseCommand(INPUT));
  expect((await ended(2)).map(({ outcome }) => outcome)).toEqual(["completed", "not-run"]);
});

test("a call that fails before it is signed holds nothing", async () => {
  const failing = async () => Promise.reject(new Error("No credentials here."));
  const { client, throttle } = await openRuntime(answerAny, {}, { credentials: failing });
  await expect(client.send(new ConverseCommand(INPUT))).rejects.toThrow("No credentials here.");
  await throttle.ledger.flush();
  expect((await throttle.ledger.requests()).filter(({ outcome }) => outcome !== "not-run")).toEqual([]);
});

test("a prompt that fits only by its count is counted first, on the base model and with a signature", async () => {
  const { client, calls, ended } = await openRuntime((call) => answerAny(call), { budget: "$0.01" });
  const modelId = "us.anthropic.claude-haiku-4-5-20251001-v1:0";
  await client.send(new ConverseCommand({ ...INPUT, modelId, system: [{ text: "x".repeat(50_000) }] }));
  expect(calls).toMatchObject([
    {
      url: "/model/anthropic.claude-haiku-4-5-20251001-v1%3A0/count-tokens",
      headers: { authorization: expect.stringMatching(/^AWS4-/) },
      json: { input: { converse: { messages: INPUT.messages } } },
    },
    { url: `/model/${encodeURIComponent(modelId)}/converse` },
  ]);
  expect((await ended())[0].cost.amount).toBe(220_000n);
});

test.each(["breaking out of its loop", "aborting"])(
  "a stream that is left by %s is drained, since Bedrock bills on",
  async (how) => {
    const { start, pieces, end } = bedrock.stream(ANSWER);
    const { client, calls, ended } = await openRuntime(({ response }) =>
      response.writeHead(200, { "content-type": FRAMES_TYPE }).write(start),
    );
    const leaving = new AbortController();
    const { stream } = await client.send(new ConverseStreamCommand(INPUT), { abortSignal: leaving.signal });
    const reading = (async () => {
      for await (const _ of stream) {
        if (how !== "aborting") return "left";
        leaving.abort();
      }
    })();
    expect(await reading.catch(({ name }) => name)).toBe(how === "aborting" ? "AbortError" : "left");
    calls[0].response.end(Buffer.concat([...pieces, end]));
    expect((await ended())[0].cost).toEqual(USUAL);
  },
);

test("an exception in the stream is thrown by the SDK, and the call is unknown", async () => {
  const { client, ended } = await openRuntime(({ response }) =>
    response
      .writeHead(200, { "content-type": FRAMES_TYPE })
      .end(Buffer.concat([bedrock.stream(ANSWER).start, bedrock.failure])),
  );
  await expect(collect((await client.send(new ConverseStreamCommand(INPUT))).stream)).rejects.toMatchObject({
    name: "ModelStreamErrorException",
  });
  expect((await ended())[0]).toMatchObject({ outcome: "failed", cost: { state: "unknown" } });
});

test("InvokeModel cannot be metered, so it is refused", async () => {
  const { client, calls } = await openRuntime();
  await expect(client.send(new InvokeModelCommand({ modelId: "m", body: "{}" }))).rejects.toThrow("cannot meter");
  expect(calls).toEqual([]);
});

const AGENT = { agentId: "AGENT", agentAliasId: "ALIAS", sessionId: "s-1", inputText: "A secret plan" };
const traced = (trace) => frame("trace", { trace });
const step = (kind, traceId, foundationModel, usage) => [
  traced({ [kind]: { modelInvocationInput: { traceId, foundationModel, text: "A secret plan" } } }),
  traced({ [kind]: { modelInvocationOutput: { traceId, metadata: { usage } } } }),
];
const ANSWERED = frame("chunk", { bytes: Buffer.from("Done").toString("base64") });

async function openAgent(frames, options) {
  const set = await openThrottle(
    ({ response }) => response.writeHead(200, { "content-type": FRAMES_TYPE }).end(Buffer.concat(frames)),
    options,
  );
  await set.throttle.ledger.prices.define("tiny", { input: "0.0004", output: 0 });
  const client = clientOf(BedrockAgentRuntimeClient, set.throttle, set.root, { requestHandler: new NodeHttpHandler() });
  const invoke = async (declared, input = AGENT) =>
    collect((await client.send(set.throttle.declare(new InvokeAgentCommand(input), declared))).completion);
  return { ...set, invoke };
}

test("an agent's turn is one charge, rounded once, with each step and its action groups beneath it", async () => {
  const { invoke, provider, ended } = await openAgent([
    ...step("preProcessingTrace", "t-0", "tiny", { inputTokens: 1, outputTokens: 1 }),
    ...step("orchestrationTrace", "t-1", "m", { inputTokens: 100, outputTokens: 20 }),
    traced({ orchestrationTrace: { invocationInput: { invocationType: "ACTION_GROUP" } } }),
    ...step("postProcessingTrace", "t-2", "tiny", { inputTokens: 1, outputTokens: 1 }),
    ANSWERED,
  ]);
  const input = { ...AGENT };
  const events = await invoke({ maxCost: "$0.50", run: "trip" }, input);
  expect([events.length, provider.calls[0].json.enableTrace, input]).toEqual([8, true, AGENT]);
  const [record] = await ended();
  expect(record).toMatchObject({
    model: "agent/AGENT",
    hold: 500_000_000n,
    cost: { state: "estimated", amount: 600_001n },
    usage: { inputUncached: 102, actionGroups: 1 },
    controls: ["trace-enabled"],
    labels: { run: "trip" },
  });
  expect(record.detail.steps.map(({ kind, model, amount }) => [kind, model, amount])).toEqual([
    ["preProcessing", "tiny", 1n],
    ["orchestration", "m", 600_000n],
    ["postProcessing", "tiny", 1n],
  ]);
  expect(JSON.stringify(record, (_, value) => (typeof value === "bigint" ? "" : value))).not.toContain("secret");
});

const USUAL_STEP = step("orchestrationTrace", "t-1", "m", { inputTokens: 100, outputTokens: 20 });

test("an agent that passes its declared cost is charged in full, as an overrun", async () => {
  const { invoke, ended } = await openAgent([...USUAL_STEP, ANSWERED]);
  await invoke({ maxCost: 0.0001 });
  expect((await ended())[0]).toMatchObject({ cost: USUAL, overrun: 500_000n });
});

test.each([
  [
    "a step on an unpriced model",
    [...step("orchestrationTrace", "t-2", "nope", { inputTokens: 5, outputTokens: 5 }), ANSWERED],
  ],
  ["a step with no usage", [...step("orchestrationTrace", "t-2", "m", undefined), ANSWERED]],
  ["a step that never reports", [step("orchestrationTrace", "t-2", "m")[0], ANSWERED]],
  ["no answer", []],
])("a turn with %s is unknown, with what is known as its floor", async (_, rest) => {
  const { invoke, ended } = await openAgent([...USUAL_STEP, ...rest]);
  await invoke({ maxCost: "$0.50" });
  expect((await ended())[0].cost).toMatchObject({ state: "unknown", floor: 600_000n, stillHeld: 500_000_000n });
});

test("an agent with no declared cost is refused, unless it is only monitored", async () => {
  const enforced = await openAgent([]);
  await expect(enforced.invoke({})).rejects.toThrow("Declare its maxCost");
  const monitored = await openAgent([...USUAL_STEP, ANSWERED], { posture: "monitor" });
  await monitored.invoke({});
  expect([enforced.provider.calls, (await monitored.ended())[0].cost]).toEqual([[], USUAL]);
});

const ARN = "arn:aws:bedrock-agentcore:us-east-1:000000000000:runtime/helper-abc";

test("a runtime's bodies pass unread, and its call stays unknown with the keys that join it to a bill", async () => {
  const bytes = Buffer.from([0, 255, 1, 254]);
  const set = await openThrottle(({ response, headers }) =>
    response
      .writeHead(200, {
        "x-amzn-trace-id": "Root=1",
        "x-amzn-bedrock-agentcore-runtime-session-id": headers["x-amzn-bedrock-agentcore-runtime-session-id"],
      })
      .end(bytes),
  );
  const client = clientOf(BedrockAgentCoreClient, set.throttle, set.root);
  const command = () => new InvokeAgentRuntimeCommand({ agentRuntimeArn: ARN, qualifier: "live", payload: bytes });
  await expect(client.send(command())).rejects.toThrow("Declare its maxExposure");
  const { response, runtimeSessionId: session } = await client.send(
    set.throttle.declare(command(), { maxExposure: "$0.25" }),
  );
  expect([Buffer.from(await response.transformToByteArray()), set.provider.calls[0].body]).toEqual([bytes, bytes]);
  expect((await set.ended(2))[0]).toMatchObject({
    protocol: "agentcore",
    model: ARN,
    outcome: "completed",
    labels: { session },
    cost: { state: "unknown", reason: "awaiting-usage-logs", floor: 0n, stillHeld: 250_000_000n },
    detail: { joinKeys: { runtime: ARN, qualifier: "live", session, trace: "Root=1" } },
  });
});

test("what is not an AWS client or command is refused by name", async () => {
  const { throttle } = await openThrottle();
  expect(() => throttle.bedrock({})).toThrow("needs a client of the AWS SDK");
  expect(() => throttle.declare(INPUT, {})).toThrow("needs a command of the AWS SDK");
});

test("a call that is waiting for money gives up when it is aborted", async () => {
  const { client, calls } = await openRuntime(() => {}, { budget: "$0.0015", countTokens: false });
  client.send(new ConverseCommand(INPUT)).catch(() => {});
  await expect.poll(() => calls.length).toBe(1);
  await expect(client.send(new ConverseCommand(INPUT), { abortSignal: AbortSignal.timeout(50) })).rejects.toMatchObject(
    { name: "AbortError" },
  );
  expect(calls).toHaveLength(1);
  answerAny(calls[0]);
});
