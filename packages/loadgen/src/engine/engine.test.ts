import { setTimeout as sleep } from "node:timers/promises";
import { expect, test } from "vitest";
import { answer, DONE, delta, mockServer, OPENING, usageEvent } from "../../../../fixtures/support/mock-server.ts";
import { closed, open, planOf, send } from "../test-support/loads.ts";

const after = (ms) => (call) => sleep(ms).then(() => answer(call));
const firstBlock = ({ loads }) => loads[0].blocks[0];
const promptOf = ({ json }) => json.messages.at(-1).content;

test("warm-ups are kept apart, and loads take turns on the same prompts", async () => {
  const server = await mockServer();
  const plan = { loads: [closed(1), closed(2)], blocks: 2, warmup: 3, promptCache: "warm" };
  const { loads, warmups, stopped } = await send(server, plan);
  expect(loads.map(({ blocks }) => blocks.map(({ position }) => position))).toEqual([
    [0, 3],
    [1, 2],
  ]);
  expect([stopped, warmups.map(({ valid }) => valid), loads[1].timings.e2eMs.count]).toEqual([undefined, [3, 3], 8]);
  expect(loads[1].blocks[0]).toMatchObject({ valid: true, outputTokens: 80, inputTokens: 400, peakInFlight: 2 });
  const prompts = (from, to) => new Set(server.calls.slice(from, to).map(promptOf));
  expect(prompts(3, 7)).toEqual(prompts(10, 14));
  expect([...prompts(0, 3)].filter((prompt) => prompts(3, 7).has(prompt))).toEqual([]);
});

test.each([1, 3])(
  "200 at once are 200 at the server, with different starts, from %i threads (L10, L11)",
  async (workers) => {
    const server = await mockServer(() => server.calls.length === 200 && server.calls.map((call) => answer(call)));
    const result = await send(server, { loads: [closed(200, { count: 200 })] }, { workers });
    expect([result.threads, firstBlock(result)]).toMatchObject([
      workers,
      { peakInFlight: 200, requests: { valid: 200 } },
    ]);
    expect(new Set(server.calls.map((call) => promptOf(call).slice(0, 16))).size).toBe(200);
  },
);

test("a worker thread's times are on this thread's clock", async () => {
  const samples = [];
  const request = { workers: 3, onSample: (sample) => samples.push(sample) };
  const { seconds } = await send(await mockServer(after(20)), { loads: [closed(9, { count: 9 })] }, request);
  const spanMs = Math.max(...samples.map((each) => each.endedMs)) - Math.min(...samples.map((each) => each.sentMs));
  expect(spanMs).toBeLessThanOrEqual(seconds * 1000);
});

test("a second cold run repeats no start of the first (L9)", async () => {
  const server = await mockServer();
  for (const _ of [1, 2]) await send(server, { blocks: 3, warmup: 1 });
  expect(new Set(server.calls.map((call) => promptOf(call).slice(0, 16))).size).toBe(26);
});

test("the blocks of a replay share a salt, which no other load or run has", async () => {
  const salts = [];
  const { workload } = planOf();
  const conversations = (draw) => salts.push(draw.salt) && workload.conversations(draw);
  const loads = [1, 2].map((speed) => open("replay", speed, { count: 2 }));
  const plan = { loads, blocks: 2, workload: { ...workload, conversations, arrivalsMs: [0, 1, 2, 3] } };
  for (const _ of [1, 2]) await send(await mockServer(), plan);
  expect(salts.map((salt) => salts.indexOf(salt))).toEqual([0, 1, 1, 0, 4, 5, 5, 4]);
});

test("latency counts from the schedule when arrivals have to wait, and none is dropped (L8)", async () => {
  const block = firstBlock(
    await send(await mockServer(after(250)), { loads: [open("constant", 20, { count: 3 }, 1)] }),
  );
  // Due at 0, 50 and 100, and served one by one: at least 250, 450 and 650.
  expect(block.timings.e2eMs.mean).toBeGreaterThan(447);
  expect(block.timings.schedulerLagMs.mean).toBeGreaterThan(197);
  expect(block).toMatchObject({
    peakInFlight: 1,
    requests: { valid: 3 },
    arrivals: { backpressured: 2, targetRate: 20 },
  });
  expect(block.arrivals.achievedRate).toBeLessThan(6);
});

test("an open loop does not wait for answers, and is billed for its whole window", async () => {
  const server = await mockServer(() => server.calls.length === 5 && server.calls.map((call) => answer(call)));
  const block = firstBlock(await send(server, { loads: [open("constant", 50, { count: 5 })] }));
  expect(block).toMatchObject({ peakInFlight: 5, arrivals: { backpressured: 0 } });
  expect(block.seconds).toBeGreaterThanOrEqual(0.1);
});

test("a block by time lets its last requests end", async () => {
  const block = firstBlock(await send(await mockServer(after(30)), { loads: [closed(2, { seconds: 0.1 })] }));
  expect(block).toMatchObject({ valid: true, requests: { cancelled: 0, valid: block.requests.sent } });
  expect(block.seconds).toBeGreaterThanOrEqual(0.1);
});

test.each([
  ["the same word", (at) => (at < 3 ? "Sure. " : "again "), 0.9],
  ["new words", (at) => `${(at * 7919).toString(36)} `, 0],
])("an answer of %s repeats itself that much", async (_, word, expected) => {
  const deltas = Array.from({ length: 40 }, (_, at) => delta({ content: word(at) })).join("");
  const server = await mockServer(({ response }) =>
    response.end(OPENING + deltas + delta({}, "stop") + usageEvent() + DONE),
  );
  expect(firstBlock(await send(server)).repetition).toBeCloseTo(expected, 1);
});

test("goodput counts the requests that meet every SLO", async () => {
  const server = await mockServer(after(20));
  const within = async (slo) => firstBlock(await send(server, {}, { slo })).requests.withinSlo;
  expect([await within({ e2eMs: 1e5, ttftMs: 1e5 }), await within({ e2eMs: 1e5, ttftMs: 10 })]).toEqual([4, 0]);
});

test.each([
  ["max-requests", { maxRequests: 7 }, 7],
  ["max-total-requested-tokens", { maxTotalRequestedTokens: 64 * 6 - 1 }, 5],
])("%s is taken before a request leaves", async (reason, limits, sent) => {
  const server = await mockServer();
  const result = await send(server, { loads: [closed(1, { seconds: 60 })] }, { limits });
  expect([result.stopped.reason, server.calls.length, firstBlock(result).valid]).toEqual([reason, sent, false]);
});

test("one failure spoils its block, and the run stops at --max-errors", async () => {
  const server = await mockServer((call) =>
    server.calls.length % 3 ? answer(call) : call.response.writeHead(500).end(),
  );
  const { loads, stopped } = await send(server, { loads: [closed(1)], blocks: 3 }, { limits: { maxErrors: 2 } });
  expect([stopped.reason, server.calls.length]).toEqual(["max-errors", 6]);
  expect(loads[0].blocks[0]).toMatchObject({ valid: false, requests: { valid: 3, errors: { "http-500": 1 } } });
});

test.each([1, 2])("cancelling closes what is in flight on %i threads, and keeps the counts", async (workers) => {
  const cancel = new AbortController();
  const server = await mockServer(() => server.calls.length === 4 && cancel.abort());
  const result = await send(server, { loads: [closed(4, { count: 99 })] }, { signal: cancel.signal, workers });
  expect([result.stopped.reason, firstBlock(result).requests]).toMatchObject(["cancelled", { sent: 4, cancelled: 4 }]);
  await expect.poll(() => server.calls.every((call) => call.closed)).toBe(true);
});

test("the time limit ends a request that hangs", async () => {
  const { stopped } = await send(await mockServer(() => {}), {}, { limits: { maxElapsedSeconds: 0.05 } });
  expect(stopped.reason).toBe("max-elapsed-seconds");
});

test("a load generator with no time to spare says so, and an idle one does not", async () => {
  const onSample = () => {
    for (const untilMs = performance.now() + 100; performance.now() < untilMs; );
  };
  expect(firstBlock(await send(await mockServer(), {}, { onSample })).clientBound).toBe(true);
  expect(firstBlock(await send(await mockServer(after(500)), { loads: [closed(4)] })).clientBound).toBe(false);
});

test("the client's cache keeps repeats from the server, and out of the timings", async () => {
  const server = await mockServer();
  const plan = { loads: [closed(1, { count: 24 })], promptCache: "warm" };
  const block = firstBlock(await send(server, { ...plan, clientCache: { ttlSeconds: 60, maxSize: 8 } }));
  expect([server.calls.length, block.requests.cacheHits, block.timings.e2eMs.count]).toEqual([8, 16, 8]);
});
