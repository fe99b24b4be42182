import { execFile } from "node:child_process";
import { existsSync } from "node:fs";
import { promisify } from "node:util";
import { usdSchema } from "@throttle/pricing";
import OpenAI from "openai";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { cli, ROOT } from "../../fixtures/support/cli.ts";
import { examplesIn } from "../docs/examples.ts";
import { freePort } from "../support/processes.ts";
import { MODEL, startLlamaCpp, startOllama, WEIGHTS } from "./servers.ts";

const SLOW = { timeout: 300_000 };
const available = existsSync(WEIGHTS) || process.env.CI === "true";
const story = [{ role: "user", content: "Tell a very long story about a lighthouse keeper and a storm." }];

describe.skipIf(!available).each([
  ["llama.cpp", startLlamaCpp, MODEL],
  ["Ollama", startOllama, `${MODEL}:latest`],
])("on %s (needs: npm run model -- --install-only)", (name, start, model) => {
  let server;
  beforeAll(async () => {
    server = await start();
  }, SLOW.timeout);
  afterAll(() => server?.stop());

  async function governed(budget, ...price) {
    const throttle = cli();
    if (price.length > 0) await throttle.json("prices", "set", model, ...price);
    const proxy = await throttle.proxy("--backend-url", server.url, "--budget", budget);
    return { ...throttle, proxy, client: new OpenAI({ baseURL: proxy.baseUrl, apiKey: "unused" }) };
  }

  test("a check becomes a price, and the official client's calls are charged at it", SLOW, async () => {
    const { json, client } = await governed("$5/day");
    const check = await json("check", "--url", server.url, "--gpu-hourly-rate", 1.5, "--blocks", 3, "--max-tokens", 16);
    expect(check).toMatchObject({ model, simulated: false, splitBy: "time" });
    const { usdPerMillion } = await json("prices", "set", model, "--from-check");
    const costOf = (input, output) =>
      (BigInt(input) * usdSchema.parse(usdPerMillion.input) +
        BigInt(output) * usdSchema.parse(usdPerMillion.output) +
        999_999n) /
      1_000_000n;
    expect(costOf(check.totals.inputTokens, check.totals.outputTokens)).toBe(usdSchema.parse(check.totals.costUsd));

    const asked = { model, messages: story, temperature: 0, max_tokens: 16 };
    const whole = await client.chat.completions.create(asked);
    const streamed = await client.chat.completions.stream(asked).finalChatCompletion();
    expect([streamed.choices[0].message.content.length > 20, streamed.usage]).toEqual([true, undefined]);
    const each = costOf(whole.usage.prompt_tokens, whole.usage.completion_tokens);
    expect((await json("requests")).map(({ cost }) => usdSchema.parse(cost.usd))).toEqual([each, each]);
    expect(usdSchema.parse((await json("status")).spentUsd)).toBe(2n * each);
  });

  test("every reply of a smoke run is valid, and has a first token and a pace", SLOW, async () => {
    const load = ["--concurrency", 1, 2, "--requests", 2, "--input-tokens", 40, "--output-tokens", 8];
    const { conditions } = await cli().json("smoke", "--url", server.url, "--gpu-hourly-rate", 1.5, ...load);
    const seen = conditions.map(({ requests, ttftMs, tpotMs }) => [requests.valid, ttftMs.p50 > 0, tpotMs.p50 > 0]);
    expect(seen).toEqual(Array(2).fill([2, true, true]));
  });

  test("calls at once, capped or not, spend most of a budget and never pass it", SLOW, async () => {
    const { json, client } = await governed("$0.003/day", "--input", 0.1, "--output", 15);
    const spend = async (cap) => {
      for (;;) await client.chat.completions.create({ model, messages: story, temperature: 0, ...cap });
    };
    const endings = await Promise.allSettled([{}, { max_tokens: 20 }, { max_completion_tokens: 20 }].map(spend));
    expect(endings.map(({ reason }) => reason.status)).toEqual([402, 402, 402]);
    const { spentUsd, heldUsd } = await json("status");
    expect([Number(spentUsd) > 0.0025, Number(spentUsd) <= 0.003, heldUsd]).toEqual([true, true, "0.00"]);
    expect((await json("requests", "--limit", 100)).filter(({ cost }) => cost.overrunUsd)).toEqual([]);
  });

  test("a stream that the client drops is unknown, and the next call is served", SLOW, async () => {
    const { json, client } = await governed("$5/day", "--input", 3, "--output", 15);
    const stream = await client.chat.completions.create({ model, messages: story, temperature: 0, stream: true });
    for await (const chunk of stream) if (chunk.choices[0].delta.content) break;
    await client.chat.completions.create({ model, messages: story, max_tokens: 2 });
    expect(await json("requests")).toMatchObject([
      { outcome: "completed" },
      { outcome: "cancelled", cost: { state: "unknown", usd: null } },
    ]);
  });

  if (name !== "llama.cpp") return;

  test("a long prompt is counted by the server before it is refused, and the count bounds its cost", SLOW, async () => {
    const { json, client } = await governed("$0.006/day", "--input", 10, "--output", 15);
    const messages = [{ role: "user", content: "Summarise everything. ".repeat(60) }];
    const { usage } = await client.chat.completions.create({ model, messages, max_tokens: 2 });
    const [{ holdUsd }] = await json("requests");
    expect(usdSchema.parse(holdUsd)).toBe(BigInt((usage.prompt_tokens + 16) * 10_000 + 2 * 15_000));
  });

  test("the README's commands run as they are written", SLOW, async () => {
    const { home, json } = cli();
    const port = await freePort();
    const [, alias, ...steps] = examplesIn("README.md", "sh");
    // Only the ports differ from the page, so that the test can run beside a reader's own servers.
    const commands = steps.join("").replaceAll("http://localhost:8000", server.url).replace(":8080", `:${port}`);
    const script = `set -e; shopt -s expand_aliases; trap 'kill %1; wait' EXIT\n${alias}${commands.replace(" &\n", ` --port ${port} &\n`)}`;
    const env = { PATH: process.env.PATH, THROTTLE_HOME: home };
    const { stdout, stderr } = await promisify(execFile)("bash", ["-c", script], { cwd: ROOT, env });
    expect([stdout, stderr]).toEqual([
      expect.stringContaining("data: [DONE]"),
      expect.stringMatching(/this run cost \$0.0\d+ of \$2.00: 1 call/),
    ]);
    expect(await json("requests")).toMatchObject([
      { cost: { state: "estimated" } },
      { budget: "proxy-daily", cost: { state: "estimated" } },
    ]);
  });
});
