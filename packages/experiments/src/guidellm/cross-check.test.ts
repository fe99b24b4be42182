import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { BUILT_IN_PROMPTS, DEFAULT_LIMITS, promptList } from "@throttle/loadgen";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { mockServer } from "../../../../fixtures/support/mock-server.ts";
import { temporaryFolder } from "../../../../fixtures/support/temporary.ts";
import { readOwnRun } from "../imports/own-run.ts";
import { runBenchmark } from "../run/run.ts";
import { PINNED } from "../test-support/runs.ts";
import { guidellmProblems } from "./preview.ts";
import { findTokenizer } from "./tokenizer.ts";

const KEY = "sk-not-a-real-key";
const STAND_IN = readFileSync(new URL("../test-support/guidellm-stand-in.cjs", import.meta.url));
const closed = (value, block = { count: 8 }) => ({ kind: "closed", value, maxInFlight: value, block });

async function setUp({ version, launches, plan, limits, url, guidellm, ...rest } = {}) {
  const folder = temporaryFolder();
  const write = (name, text) => writeFileSync(join(folder, name), text, { mode: 0o700 });
  const read = (name) => readFileSync(join(folder, name), "utf8");
  write("guidellm.cjs", `#!${process.execPath}\n${STAND_IN}`);
  write("script.json", JSON.stringify({ version, launches }));
  for (const name of ["launches.jsonl", "tokenizer.json"]) write(name, "");
  const { origin, hostname } = new URL((await mockServer()).url);
  const spec = {
    ...{ mode: "benchmark", label: null, note: null, toolVersion: "1.0.0", workers: "auto", provenance: PINNED },
    target: { url: { origin, hostname, basePath: "/v1", query: "", ...url }, apiKey: KEY, timeoutMs: 5000 },
    plan: {
      ...{ workload: promptList(BUILT_IN_PROMPTS, { kind: "built-in" }), loads: [closed(2)], blocks: 1, warmup: 0 },
      ...{ maxTokens: 10, promptCache: "cold", stream: true, ignoreEos: true, seed: 42, ...plan },
    },
    limits: { ...DEFAULT_LIMITS, ...limits },
    cost: { model: "dedicated-hourly", gpus: 1, hourlyUsd: "3.60" },
    slo: { e2eP95Ms: null, ttftP95Ms: null },
    overrides: ["allow-guidellm-validation-gaps"],
    guidellm: { executable: join(folder, "guidellm.cjs"), promptTokens: 20, tokenizer: folder, ...guidellm },
    ...rest,
  };
  const launched = () => read("launches.jsonl").split("\n").filter(Boolean).map(JSON.parse);
  return { spec, launched, read, run: (watcher) => runBenchmark(spec, watcher) };
}

/** A process that nobody has reaped yet has no command line. Without /proc, as on macOS, one is reaped at once. */
function isRunning(pid) {
  try {
    return existsSync("/proc") ? readFileSync(`/proc/${pid}/cmdline`).length > 0 : process.kill(pid, 0);
  } catch {
    return false;
  }
}

describe.skipIf(process.platform === "win32")("with a stand-in for GuideLLM", () => {
  test("gives figures from each request's numbers, and never a decision, however well the run is pinned", async () => {
    const { run, launched } = await setUp({
      plan: { loads: [closed(2, { count: 100 })], blocks: 3, warmup: 1 },
      slo: { e2eP95Ms: null, ttftP95Ms: 50 },
      launches: [{ ttftMs: 900 }, { ttftMs: 10 }, { ttftMs: 11 }, { ttftMs: 12 }],
    });
    const { report, problem } = await run();
    expect(problem).toBeUndefined();
    expect(report).toMatchObject({
      ...{ status: "complete", decisionEligible: false, totals: { exact: true, requests: 301, warmups: 1 } },
      best: { state: "inconclusive", reasons: [{ code: "not-native" }] },
      manifest: { tool: { name: "guidellm", version: "0.7.3" }, workload: { kind: "guidellm", sha256: null } },
    });
    const [condition] = report.conditions;
    expect(condition).toMatchObject({ decisionGrade: false, requests: { withinSlo: 300 }, ttftMs: { mean: 11 } });
    // A block is 1,000 tokens in 2 ms, at $0.001 a second.
    expect(condition.usdPerMillion.output.mean).toBeCloseTo(0.002, 8);
    expect(new Set(launched().map(({ spec }) => spec.seed.value)).size).toBe(4);
    expect(readOwnRun(JSON.parse(JSON.stringify(report)))).toEqual(report);
  });

  test("runs loads in turn, and reports the peak that was seen", async () => {
    const poisson = { kind: "poisson", value: 4, maxInFlight: 9, block: { seconds: 3 } };
    const { run, launched } = await setUp({
      plan: { loads: [closed(2), poisson], blocks: 2 },
      launches: [{ peak: 1 }],
    });
    const { report } = await run();
    const [users, arrivals] = [
      [{ kind: "concurrent", streams: 2 }, 8],
      [{ kind: "poisson", rate: 4, max_concurrency: 9 }, 12],
    ];
    expect(launched().map(({ spec }) => [spec.profile, spec.constraints[0].count])).toEqual([
      users,
      arrivals,
      arrivals,
      users,
    ]);
    expect(launched().map(({ env }) => env.GUIDELLM__MAX_WORKER_PROCESSES)).toEqual([undefined, "1", "1", undefined]);
    expect(report.conditions[0].blocks).toMatchObject([
      { position: 0, peakInFlight: 1 },
      { position: 3, peakInFlight: 2 },
    ]);
  });

  test("passes the key in one variable, inherits no setting, and leaves nothing behind", async () => {
    const ambient = [
      "HTTPS_PROXY",
      "all_proxy",
      "GUIDELLM__SPEC__BACKEND__VERIFY",
      "HF_TOKEN",
      "SSL_CERT_FILE",
      "SSLKEYLOGFILE",
      "OPENAI_API_KEY",
    ];
    for (const name of ambient) vi.stubEnv(name, "ambient");
    onTestFinished(() => vi.unstubAllEnvs());
    const { spec, run, launched, read } = await setUp({ launches: [{ errored: 1, worker: true }] });
    const result = await run();
    const [{ env, ...launch }] = launched();
    expect(Object.keys(env).filter((name) => [KEY, "ambient"].includes(env[name]))).toEqual([
      "GUIDELLM__SPEC__BACKEND__API_KEY",
    ]);
    expect(env.HF_HUB_OFFLINE).toBe("1");
    expect(launch.spec.backend).toMatchObject({ verify: true, follow_redirects: false, validate_backend: false });
    expect(JSON.stringify([launch, result, read("version-env.json")])).not.toContain(KEY);
    expect(JSON.stringify([launch.args, result])).not.toContain(spec.target.url.hostname);
    expect([launch.mode & 0o777, existsSync(launch.folder)]).toEqual([0o700, false]);
    await expect.poll(() => isRunning(launch.worker)).toBe(false);
  });

  test.each([
    [{ overrides: [] }, "pass --allow-guidellm-validation-gaps"],
    [{ url: { basePath: "/openai/v1" } }, "only to /v1/chat/completions"],
    [{ url: { query: "?api-version=1" } }, "no query"],
    [{ limits: { maxRequests: 7 } }, "raise --max-requests"],
    [{ plan: { loads: [closed(2, { count: 100_001 })] }, limits: { maxRequests: 1e6 } }, "100,000 at most"],
    [{ version: "0.7.4" }, "is GuideLLM 0.7.4, and not 0.7.3"],
    [{ version: "" }, "did not answer --version"],
    [{ guidellm: { executable: "guidellm; true" } }, "was not found"],
    [{ guidellm: { tokenizer: undefined } }, '"m" is neither'],
  ])("refuses %j before any launch", async (settings, problem) => {
    const { run, launched } = await setUp(settings);
    expect(await run()).toEqual({ kind: "refused", problem: expect.stringContaining(problem) });
    expect(launched()).toEqual([]);
  });

  test("refuses Windows", async () => {
    expect(guidellmProblems((await setUp()).spec, "win32")).toEqual([expect.stringContaining("On Windows")]);
  });

  test("shares the limit on errors among its launches", async () => {
    const launches = [{ errored: 2 }, { errored: 1 }];
    const { run, launched } = await setUp({ plan: { blocks: 3 }, limits: { maxErrors: 3 }, launches });
    const { report } = await run();
    expect(launched().map(({ spec }) => spec.constraints[2].count)).toEqual([3, 1]);
    expect(report).toMatchObject({ stopReason: "max-errors", totals: { errors: { "guidellm-error": 3 } } });
    expect(report.conditions[0]).toMatchObject({ valid: false, outputTokensPerSecond: null, ttftMs: null });
  });

  test.each([
    [{ maxRequests: 50 }, "max-requests"],
    [{ maxTotalRequestedTokens: 509 }, "max-total-requested-tokens"],
  ])("gives a timed block only what is left of %j", async (limits, stopReason) => {
    const plan = { loads: [closed(2, { seconds: 1 })], blocks: 3 };
    const { run, launched } = await setUp({ plan, limits, launches: [{ created: 30, valid: 25, incomplete: 2 }] });
    const { report } = await run();
    expect(launched().map(({ spec }) => spec.constraints[0].count)).toEqual([50, 20]);
    expect(report).toMatchObject({ stopReason, totals: { exact: false, requests: 50 } });
    expect(report.conditions[0].blocks.map(({ valid }) => valid)).toEqual([true, false]);
  });

  test.each([
    [{ status: 1 }, "ended with status 1"],
    [{ text: '{"metadata":' }, "result is missing, or does not fit"],
    [{ created: 9 }, "does not fit"],
  ])("keeps only an upper bound of a launch that does %j", async (launch, said) => {
    const { report, problem } = await (await setUp({ plan: { blocks: 3 }, launches: [{}, launch] })).run();
    expect(problem).toContain(said);
    expect(report).toMatchObject({
      status: "stopped",
      totals: { exact: false, requests: 16, requestedOutputTokens: 160 },
    });
    expect(report.conditions[0]).toMatchObject({ valid: false, blocks: [{ valid: true }] });
  });

  test("gives no figures for a block that fell short", async () => {
    const { report, problem } = await (await setUp({ launches: [{ created: 7 }] })).run();
    expect(report.conditions[0]).toMatchObject({ valid: false, usdPerMillion: null });
    expect(problem).toContain("7 of a block's 8");
  });

  test.each([
    [7, true],
    [6, false],
  ])("with records of %i of the 8 that it sent, a block's validity is %s", async (records, valid) => {
    const { report } = await (await setUp({ launches: [{ valid: records }] })).run();
    expect([report.conditions[0].valid, report.totals.exact]).toEqual([valid, false]);
  });

  test.each(["cancelled", "max-elapsed-seconds"])(
    "ends the whole process group when stopped as %s",
    async (stopReason) => {
      const { run, launched } = await setUp({ launches: [{ hang: true, worker: true }] });
      const cancel = new AbortController();
      const timers = vi.spyOn(globalThis, "setTimeout");
      onTestFinished(() => timers.mockRestore());
      const running = run({ signal: cancel.signal });
      await expect.poll(launched).toHaveLength(1);
      if (stopReason === "cancelled") cancel.abort();
      else timers.mock.calls.find(([, ms]) => ms > 250_000)[0]();
      expect((await running).report).toMatchObject({ stopReason, totals: { exact: false, requests: 8 } });
      const [{ worker, folder }] = launched();
      expect(existsSync(folder)).toBe(false);
      await expect.poll(() => isRunning(worker)).toBe(false);
    },
  );
});

test("finds a tokenizer by name only if it has been downloaded", () => {
  const env = { HF_HOME: temporaryFolder() };
  mkdirSync(join(env.HF_HOME, "hub/models--org--here"), { recursive: true });
  expect(["org/here", "org/absent"].map((name) => findTokenizer(name, env))).toEqual(["org/here", undefined]);
});
