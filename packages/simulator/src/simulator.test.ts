import OpenAI from "openai";
import { expect, onTestFinished, test } from "vitest";
import { Machine, startSimulator, VirtualClock } from "./index.ts";

const SETTINGS = { maxNumSeqs: 2, prefillTokensPerSecond: 1000, decodeStepMs: 10, prefixCaching: false };
const messages = [{ role: "user", content: "A long enough prompt to fill a few blocks. ".repeat(5) }];

/** Sends answers of these lengths at once, and gives the time of each one's every token. */
function play(settings, lengths, promptTokens = 5) {
  const clock = new VirtualClock();
  const machine = new Machine({ ...SETTINGS, ...settings }, clock);
  const tokensMs = lengths.map((outputTokens) => {
    const times = [];
    machine.submit({ prompt: "", promptTokens, outputTokens, onToken: () => times.push(clock.nowMs) });
    return times;
  });
  const metric = async (name) => Number((await machine.metrics()).match(new RegExp(`^vllm:${name}{.*} (.+)$`, "m"))[1]);
  return { clock, tokensMs, metric };
}

function finishTimes(settings, lengths) {
  const { clock, tokensMs } = play(settings, lengths);
  clock.advance();
  return tokensMs.map((times) => times.at(-1));
}

async function start(options) {
  const simulator = await startSimulator({ decodeStepMs: 0.1, ...options });
  onTestFinished(() => simulator.close());
  const metrics = async () => (await fetch(simulator.url.replace("/v1", "/metrics"))).text();
  return { ...simulator, metrics, client: new OpenAI({ baseURL: simulator.url, apiKey: "unused" }) };
}

test("a waiting sequence joins as soon as one leaves, not when the batch ends", () => {
  expect(finishTimes({}, [2, 4, 1])).toEqual([40, 85, 65]);
});

test("a larger batch finishes the same work sooner", () => {
  const lengths = Array(8).fill(10);
  const lastMs = (maxNumSeqs) => Math.round(Math.max(...finishTimes({ maxNumSeqs }, lengths)));
  expect([lastMs(1), lastMs(8)]).toEqual([840, 249]);
});

test("a step costs a fixed time, plus arithmetic for each further sequence, plus the scheduler's time", () => {
  const { clock, tokensMs } = play({ maxNumSeqs: 8, perSequenceMs: 3, hostStepMs: 1 }, [9, 9, 9]);
  clock.advance();
  expect(tokensMs[0][5] - tokensMs[0][4]).toBe(10 + 2 * 3 + 1);
});

test("the front end prepares one request at a time, and the queue's metric does not see that", async () => {
  const { clock, tokensMs, metric } = play({ hostRequestMs: 100 }, [1, 1, 1]);
  clock.advance();
  expect(tokensMs).toEqual([[115], [215], [315]]);
  expect(await metric("request_queue_time_seconds_sum")).toBe(0);
  expect(await metric("time_to_first_token_seconds_sum")).toBeCloseTo(0.645);
});

test("jitter keeps the host's mean time, and follows the seed", () => {
  const [[first], [again], [other]] = [1, 1, 2].map((seed) => finishTimes({ hostStepMs: 10, jitter: 1, seed }, [4000]));
  expect(again).toBe(first);
  expect(other).not.toBe(first);
  expect(first / 4000 / 20).toBeCloseTo(1, 1);
});

test("a full KV cache evicts the newest sequence, which computes its tokens again and finishes", async () => {
  const { clock, tokensMs, metric } = play({ kvCacheTokens: 64, perSequenceMs: 0 }, [40, 40], 16);
  clock.advance(100);
  expect(await metric("kv_cache_usage_perc")).toBe(1);
  clock.advance(300);
  expect([await metric("num_requests_running"), await metric("num_requests_waiting")]).toEqual([1, 1]);
  clock.advance();
  const [kept, evicted] = tokensMs;
  expect([kept.length, evicted.length]).toEqual([40, 40]);
  expect(evicted.find((ms) => ms > kept.at(-1)) - kept.at(-1)).toBe(10 + 16 + 15);
  expect(await metric("num_preemptions_total")).toBe(1);
  expect(await metric("generation_tokens_total")).toBe(80);
  expect(await metric("prompt_tokens_total")).toBe(32);
});

test("a request's time is split into queue, prefill and decode", async () => {
  const { clock, metric } = play({ maxNumSeqs: 1 }, [3, 3]);
  expect(await metric("request_success_total")).toBe(0);
  clock.advance();
  const names = ["request_queue_time", "request_prefill_time", "request_decode_time", "e2e_request_latency"];
  const sums = await Promise.all(names.map((name) => metric(`${name}_seconds_sum`)));
  expect(sums.map((seconds) => Math.round(seconds * 1000))).toEqual([20, 30, 40, 105]);
  expect(await metric("inter_token_latency_seconds_count")).toBe(4);
});

test("a request that could never fit the KV cache is refused", async () => {
  const { client, model } = await start({ kvCacheTokens: 96 });
  await expect(client.chat.completions.create({ model, messages, max_tokens: 64 })).rejects.toThrow(/400.*96 tokens/);
});

test("it serves a repeated prompt from its prefix cache, and counts tokens in /metrics", async () => {
  const { client, model, metrics } = await start();
  const first = await client.chat.completions.create({ model, messages, max_tokens: 7 });
  const second = await client.chat.completions.create({ model, messages, max_tokens: 7 });
  expect([first, second].map(({ usage }) => usage.prompt_tokens_details.cached_tokens)).toEqual([0, 48]);
  expect(await metrics()).toContain(`vllm:generation_tokens_total{model_name="${model}"} 14`);
});

test("a client that leaves frees its slot", async () => {
  const { client, model, metrics } = await start({ answerTokens: 1e6, decodeStepMs: 2 });
  const stream = await client.chat.completions.create({ model, messages, stream: true });
  expect(await metrics()).toMatch(/num_requests_running\S+ 1/);
  stream.controller.abort();
  await expect.poll(metrics).toMatch(/num_requests_running\S+ 0/);
});
