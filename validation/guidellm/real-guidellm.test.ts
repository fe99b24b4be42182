import { setTimeout as sleep } from "node:timers/promises";
import { describe, expect, test } from "vitest";
import { cli } from "../../fixtures/support/cli.ts";
import { answer, mockServer } from "../../fixtures/support/mock-server.ts";
import { GUIDELLM, hasTokenizer, TOKENIZER } from "../support/peers.ts";

const available = (GUIDELLM.isInstalled() && hasTokenizer()) || process.env.CI === "true";
const KEY = "sk-not-a-real-key";

describe.skipIf(!available)("the real GuideLLM (needs: npm run guidellm:install)", () => {
  // One test with two launches, since GuideLLM takes several seconds to start.
  test("sends what was planned with the key, uses no proxy and follows no redirect", { timeout: 180_000 }, async () => {
    const elsewhere = await mockServer();
    const server = await mockServer(async (call) => {
      if (server.calls.length > 8) return call.response.writeHead(307, { location: elsewhere.url }).end();
      await sleep(200);
      answer(call);
    });
    const { run } = cli({ env: { OPENAI_API_KEY: KEY, HTTP_PROXY: elsewhere.url, ALL_PROXY: elsewhere.url } });
    const { code, stdout, stderr } = await run(
      ...["benchmark", "--url", server.url, "--gpu-hourly-rate", 1, "--max-tokens", 20, "--json"],
      ...["--concurrency", 2, "--blocks", 3, "--requests-per-block", 8, "--warmup-requests", 0],
      ...["--backend", "guidellm", "--guidellm-prompt-tokens", 32, "--allow-guidellm-validation-gaps"],
      ...["--guidellm-executable", GUIDELLM.executable, "--guidellm-tokenizer", TOKENIZER],
    );
    expect([code, stderr]).toEqual([1, expect.stringContaining("A request of GuideLLM's failed")]);
    const report = JSON.parse(stdout);
    const [sound, redirected] = report.conditions[0].blocks;
    expect(sound).toMatchObject({ valid: true, inputTokens: 800, outputTokens: 160, peakInFlight: 2 });
    expect(sound.ttftMs.p50).toBeGreaterThan(199);
    expect(redirected).toMatchObject({ valid: false, requests: { valid: 0 } });
    expect(report).toMatchObject({ stopReason: "max-errors", decisionEligible: false });
    expect(report.totals.requests).toBeGreaterThanOrEqual(server.calls.length);
    expect(stdout + stderr).not.toContain(KEY);

    for (const { url, headers, json } of server.calls) {
      expect([url, headers.authorization]).toEqual(["/v1/chat/completions", `Bearer ${KEY}`]);
      expect(json).toMatchObject({ model: "m", stream: true, max_tokens: 20, ignore_eos: true, temperature: 0 });
    }
    expect(new Set(server.calls.map(({ json }) => JSON.stringify(json.messages))).size).toBe(server.calls.length);
    expect(server.gets.map(({ url }) => url)).toEqual(["/v1/models"]);
    expect([elsewhere.calls, elsewhere.gets]).toEqual([[], []]);
  });
});
