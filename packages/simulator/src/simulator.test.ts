import OpenAI from "openai";
import { expect, onTestFinished, test } from "vitest";
import { Engine } from "./engine.ts";
import { startSimulator } from "./index.ts";

const SETTINGS = { maxNumSeqs: 2, prefillTokensPerSecond: 1000, decodeStepMs: 10, prefixCaching: false };
const messages = [{ role: "user", content: "A long enough prompt to fill a few blocks. ".repeat(5) }];

/** When each sequence ends, on the engine's own time. */
function finishTimes(settings, lengths) {
  const engine = new Engine({ ...SETTINGS, ...settings });
  let nowMs = 0;
  const times = [];
  for (const [index, outputTokens] of lengths.entries()) {
    engine.add({
      prompt: "",
      promptTokens: 5,
      outputTokens,
      generated: 0,
      onToken: () => Object.assign(times, { [index]: nowMs }),
    });
  }
  for (; !engine.idle; engine.endStep()) nowMs += engine.beginStep();
  return times;
}

async function start(options) {
  const simulator = await startSimulator({ decodeStepMs: 0.1, ...options });
  onTestFinished(() => simulator.close());
  const metrics = async () => (await fetch(simulator.url.replace("/v1", "/metrics"))).text();
  return { ...simulator, metrics, client: new OpenAI({ baseURL: simulator.url, apiKey: "unused" }) };
}

test("a waiting sequence joins as soon as one leaves, not when the batch ends", () => {
  expect(finishTimes({}, [1, 4, 1])).toEqual([30, 75, 55]);
});

test("a larger batch finishes the same work sooner", () => {
  const lengths = Array(8).fill(10);
  expect([1, 8].map((maxNumSeqs) => Math.max(...finishTimes({ maxNumSeqs }, lengths)))).toEqual([840, 240]);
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
