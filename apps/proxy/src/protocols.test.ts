import { describe, expect, test } from "vitest";
import { ANSWER, answerAny } from "../../../fixtures/support/any-protocol.ts";
import { JSON_TYPE } from "../../../fixtures/support/mock-server.ts";
import { anthropic, bedrock, WIRES, wholeStream } from "../../../fixtures/wires/index.ts";
import { EVERY_API, testGateway, USUAL_COST, usd } from "./test-support/test-gateway.ts";

const gatewayFor = (reply, options) => testGateway(reply, { apis: EVERY_API, ...options });
const LONG = { ...ANSWER, pieces: Array(500).fill("word "), usage: { input: 100, output: 500 } };

/** Opens a stream, and leaves once some of it has come. */
async function askAndLeave(ask, wire, options) {
  const leaving = new AbortController();
  const reply = await ask(wire, { streamed: true, cap: 20_000, signal: leaving.signal, ...options });
  await reply.body.getReader().read();
  leaving.abort();
}

function begin(wire, { response }, answer, pieces) {
  const stream = wire.stream(answer);
  response
    .writeHead(200, { "content-type": wire.streamType })
    .write(Buffer.concat([stream.start, ...stream.pieces.slice(0, pieces)]));
  return () => response.end(Buffer.concat([...stream.pieces.slice(pieces), stream.end]));
}

describe.each(WIRES)("$name", (wire) => {
  describe.each([false, true])("streamed: %s", (streamed) => {
    test("passes both ways as it is, on the caller's key, and is charged exactly", async () => {
      const usage = { input: 100, cacheRead: 1000, output: 20 };
      const { ask, upstream, ended, balance } = await gatewayFor((call) => answerAny(call, { usage }), {
        terms: { "cache-read": "0.3" },
      });
      const reply = await ask(wire, { streamed, turns: ["x".repeat(1100)], fields: { unknown_field: 1 } });
      const answer = { ...ANSWER, usage };
      const expected = streamed ? wholeStream(wire, answer) : Buffer.from(JSON.stringify(wire.whole(answer)));
      expect(Buffer.from(await reply.arrayBuffer()).equals(expected)).toBe(true);
      expect(upstream.calls).toMatchObject([
        { url: wire.path("m", streamed), headers: wire.keyHeaders("the-callers-key"), json: { unknown_field: 1 } },
      ]);
      const cost = { state: "estimated", amount: USUAL_COST + usd(0.0003) };
      expect(await ended()).toMatchObject([
        { protocol: wire.name, streamed, servedModel: "m", outcome: "completed", cost, controls: [] },
      ]);
      expect((await balance()).spent).toBe(cost.amount);
    });

    test("an unlisted model is refused with no call, or under monitor passes as unknown", async () => {
      const enforced = await gatewayFor(answerAny);
      const reply = await enforced.ask(wire, { streamed, model: "nope-1" });
      expect([reply.status, reply.headers.get("x-throttle-refusal"), enforced.upstream.calls]).toEqual([
        402,
        "unpriced-model",
        [],
      ]);
      expect(await reply.text()).toContain("throttle prices set nope-1 ");
      const monitored = await gatewayFor(answerAny, { ledgerOptions: { posture: "monitor" } });
      await (await monitored.ask(wire, { streamed, model: "nope-1" })).arrayBuffer();
      expect(await monitored.ended()).toMatchObject([
        { usage: { output: 20 }, cost: { state: "unknown", reason: "unpriced-model" } },
      ]);
    });

    test.each([
      [400, "not-run", 0],
      [429, "not-run", 0],
      [500, "failed", 1],
    ])("a %i passes as it is, with the key masked, and the call is %s", async (status, outcome, unknownCalls) => {
      const { ask, ended, balance } = await gatewayFor(({ response }) =>
        response.writeHead(status, JSON_TYPE).end('{"error":"CANARY123"}'),
      );
      const reply = await ask(wire, { streamed, key: "CANARY123" });
      expect([reply.status, await reply.text()]).toEqual([status, '{"error":"*********"}']);
      const [record] = await ended();
      expect([record.outcome, await balance()]).toMatchObject([
        outcome,
        { unknownCalls, heldUnknown: BigInt(unknownCalls) * record.hold },
      ]);
    });

    test.each([
      ["says that nothing was used", (call) => answerAny(call, { usage: { input: 0, output: 0 } })],
      ["counts its answer as nothing", (call) => answerAny(call, { usage: { input: 100, output: 0 } })],
      [
        "is a web page",
        ({ response }) => response.writeHead(200, { "content-type": "text/html" }).end("<html>Hello</html>"),
      ],
      ["is empty", ({ response }) => response.writeHead(200).end()],
    ])("a reply that %s is unknown, not free", async (_, reply) => {
      const { ask, ended } = await gatewayFor(reply);
      await (await ask(wire, { streamed })).arrayBuffer();
      const [{ cost }] = await ended();
      expect([cost.state, cost.stillHeld > 0n]).toEqual(["unknown", true]);
    });

    test("a cap that does not fit is lowered where this protocol keeps it", async () => {
      const { ask, upstream, ended } = await gatewayFor(answerAny, {
        dollars: 0.03,
        terms: { input: "0" },
        lowerCaps: true,
      });
      await (await ask(wire, { streamed, cap: 9000 })).arrayBuffer();
      expect([wire.capIn(upstream.calls.at(-1).json), (await ended())[0].controls]).toEqual([
        1000,
        ["output-cap=1000"],
      ]);
    });
  });

  test("a call with no cap is given one", async () => {
    const { ask, upstream } = await gatewayFor(answerAny);
    await ask(wire, {
      fields: {
        max_tokens: undefined,
        max_output_tokens: undefined,
        generationConfig: undefined,
        inferenceConfig: undefined,
      },
    });
    expect(wire.capIn(upstream.calls[0].json)).toBe(4096);
  });

  test("a stream that is closed when its caller leaves is unknown, and holds what it may have cost", async () => {
    const { ask, upstream, ended } = await gatewayFor((call) => begin(wire, call, LONG, 500), {
      pool: { "on-cut": "close" },
    });
    await askAndLeave(ask, wire);
    const [{ outcome, cost, usage, hold }] = await ended();
    expect([outcome, cost.state, usage]).toEqual(["cancelled", "unknown", undefined]);
    expect([cost.stillHeld >= usd(0.0078), cost.stillHeld < hold / 4n]).toEqual([true, true]);
    await expect.poll(() => upstream.calls[0].closed).toBe(true);
  });

  test.each([
    ["drain", 10],
    ["auto", 40_000],
  ])("on-cut: %s reads on after the caller of a %i-byte prompt has left, and settles exactly", async (onCut, bytes) => {
    let finish;
    const { ask, ended, upstream } = await gatewayFor((call) => (finish = begin(wire, call, LONG, 5)), {
      pool: { "on-cut": onCut },
    });
    await askAndLeave(ask, wire, { turns: ["x".repeat(bytes)] });
    await new Promise((resolve) => setTimeout(resolve, 50));
    expect(upstream.calls[0].closed).toBe(false);
    finish();
    expect((await ended())[0].cost).toEqual({ state: "estimated", amount: usd(0.0078) });
  });

  test("on-cut: auto closes after a small prompt, and after a long run of output", async () => {
    const endless = { ...LONG, pieces: Array(500).fill("x".repeat(100)) };
    const { ask, ended, upstream } = await gatewayFor((call) => begin(wire, call, endless, 5), {
      pool: { "on-cut": "auto" },
    });
    await askAndLeave(ask, wire);
    await ended();
    await askAndLeave(ask, wire, { turns: ["x".repeat(40_000)] });
    await new Promise((resolve) => setTimeout(resolve, 50));
    upstream.calls[1].response.write(Buffer.concat(wire.stream(endless).pieces));
    expect((await ended(2)).map(({ outcome }) => outcome)).toEqual(["cancelled", "cancelled"]);
  });

  test("an error in the middle of a stream reaches the caller, and the call is unknown", async () => {
    const { ask, ended } = await gatewayFor((call) => {
      begin(wire, call, LONG, 3);
      call.response.end(wire.failure);
    });
    const received = Buffer.from(await (await ask(wire, { streamed: true, cap: 1000 })).arrayBuffer());
    const [{ outcome, cost }] = await ended();
    expect([received.includes(wire.failure), outcome, cost.reason, cost.stillHeld > usd(0.001)]).toEqual([
      true,
      "failed",
      "server-error",
      true,
    ]);
  });

  test("a refusal has this protocol's shape", async () => {
    const { ask } = await gatewayFor(answerAny, { dollars: 0.0001, terms: { input: "0" } });
    const reply = await ask(wire);
    const message = expect.stringContaining("proxy-total");
    const shapes = {
      openai: [{ error: { type: "insufficient_quota", message } }, {}],
      anthropic: [{ type: "error", error: { type: "billing_error", message } }, { "x-should-retry": "false" }],
      gemini: [{ error: { code: 402, status: "FAILED_PRECONDITION", message } }, {}],
      bedrock: [{ message }, { "x-amzn-errortype": "ServiceQuotaExceededException" }],
    };
    expect([reply.status, await reply.json(), Object.fromEntries(reply.headers)]).toMatchObject([
      402,
      ...shapes[wire.api],
    ]);
  });

  test("a private gateway takes its key where this protocol's SDK puts one, and puts the account's there", async () => {
    const options = { account: { key: "env:KEY" }, run: { key: "run-key" }, accountKeys: { KEY: "the-real-key" } };
    const { ask, upstream } = await gatewayFor(answerAny, options);
    expect([(await ask(wire, { key: "wrong" })).status, (await ask(wire, { key: "run-key" })).status]).toEqual([
      401, 200,
    ]);
    expect(upstream.calls).toMatchObject([{ headers: wire.keyHeaders("the-real-key") }]);
    expect(JSON.stringify(upstream.calls[0].headers)).not.toContain("run-key");
  });

  test("with no count to be had, a prompt that repeats a measured one is bounded by that", async () => {
    const reply = (call) =>
      wire.count?.path.test(call.url)
        ? call.response.writeHead(404).end()
        : answerAny(call, { usage: { input: 25_000, output: 20 } });
    const { ask, ended } = await gatewayFor(reply, { dollars: 0.35 });
    const first = Array.from({ length: 12_500 }, (_, index) => `${index}`.padEnd(8)).join("");
    const statuses = [];
    for (const turns of [[first], [first, "Yes", "More"], [[...first].reverse().join("")]]) {
      statuses.push((await ask(wire, { turns })).status);
      await ended(statuses.length);
    }
    expect(statuses).toEqual([200, 200, 402]);
    expect((await ended(3))[1].hold).toSatisfy((hold) => hold > usd(0.0753) && hold < usd(0.085));
  });
});

test("a call in each protocol counts in the one budget", async () => {
  const { ask, ended, balance } = await gatewayFor(answerAny);
  for (const wire of WIRES) await (await ask(wire)).arrayBuffer();
  await ended(WIRES.length);
  expect((await balance()).spent).toBe(USUAL_COST * 5n);
});

test("Bedrock is drained by default, since it bills on", async () => {
  let finish;
  const { ask, ended } = await gatewayFor((call) => (finish = begin(bedrock, call, LONG, 5)));
  await askAndLeave(ask, bedrock);
  await new Promise((resolve) => setTimeout(resolve, 50));
  finish();
  expect((await ended())[0].cost).toEqual({ state: "estimated", amount: usd(0.0078) });
});

test("a cancelled Messages stream holds its measured prompt, not its bytes", async () => {
  const cached = { ...LONG, usage: { input: 10, cacheRead: 25_000, output: 500 } };
  const { ask, ended } = await gatewayFor((call) => begin(anthropic, call, cached, 5), {
    terms: { "cache-read": "0.3" },
  });
  await askAndLeave(ask, anthropic, { turns: ["x".repeat(100_000)] });
  const [{ cost }] = await ended();
  expect([cost.floor, cost.stillHeld > usd(0.0115), cost.stillHeld < usd(0.02)]).toEqual([usd(0.007545), true, true]);
});

test.each(WIRES.filter(({ count }) => count))(
  "$name is asked for its count before a large prompt is refused",
  async (wire) => {
    const { ask, upstream, ended } = await gatewayFor(answerAny, { dollars: 0.01 });
    expect((await ask(wire, { turns: ["x".repeat(100_000)] })).status).toBe(200);
    expect(upstream.calls.map(({ url, headers }) => [wire.count.path.test(url), headers])).toMatchObject([
      [true, wire.keyHeaders("the-callers-key")],
      [false, {}],
    ]);
    expect((await ended())[0].hold).toBeLessThan(usd(0.0007));
  },
);
