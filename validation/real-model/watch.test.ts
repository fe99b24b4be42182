import { existsSync } from "node:fs";
import { expect, onTestFinished, test } from "vitest";
import { chat, cli, jsonLines } from "../../fixtures/support/cli.ts";
import { MODEL, startLlamaCpp, WEIGHTS } from "./servers.ts";

const available = existsSync(WEIGHTS) || process.env.CI === "true";
const PATIENT = { timeout: 60_000 };

test.skipIf(!available)(
  "watch counts what llama.cpp told its clients, across a restart",
  { timeout: 300_000 },
  async () => {
    let server = await startLlamaCpp();
    onTestFinished(() => server.stop());
    const { output } = cli().start(
      "watch",
      "--url",
      server.url,
      "--gpu-hourly-rate",
      1.5,
      "--interval",
      0.05,
      "--json",
    );
    const ticks = () => jsonLines(output.stdout);
    const told = { inputTokens: 0, outputTokens: 0 };
    async function ask(max_tokens) {
      const { usage } = await (await chat(`${server.url}/v1`, { model: MODEL, max_tokens, ignore_eos: true })).json();
      const { inputOmitsCached } = ticks()[0];
      told.inputTokens += usage.prompt_tokens - (inputOmitsCached ? usage.prompt_tokens_details.cached_tokens : 0);
      told.outputTokens += usage.completion_tokens;
    }

    await expect.poll(() => ticks().length, PATIENT).toBeGreaterThan(0);
    await ask(48);
    await Promise.all([ask(8), ask(12)]);
    await expect.poll(() => ticks().at(-1).total, PATIENT).toMatchObject({ ...told, tokensComplete: true });
    const silentButBusy = ticks().filter(({ gauges, interval }) => gauges.running > 0 && interval.outputTokens === 0);
    expect(new Set(silentButBusy.map(({ state }) => state))).toContain("busy");
    expect(silentButBusy.map(({ interval }) => interval.idleSeconds)).toEqual(silentButBusy.map(() => 0));

    await server.stop();
    server = await startLlamaCpp({ port: Number(new URL(server.url).port) });
    await ask(8);
    await expect
      .poll(() => ticks().at(-1).total, PATIENT)
      .toMatchObject({ ...told, restarts: 1, tokensComplete: false });
  },
);
