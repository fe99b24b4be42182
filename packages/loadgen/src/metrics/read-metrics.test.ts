import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { dataText, HAS_DATA } from "../../../../fixtures/support/shared-data.ts";
import { growth } from "./growth.ts";
import { readMetrics } from "./read-metrics.ts";

const read = (...lines) => readMetrics(`${lines.join("\n")}\n`);

describe.skipIf(!HAS_DATA)("real scrapes", () => {
  test("reads a recent vLLM, without its breakdowns or its timestamps", () => {
    const reading = readMetrics(dataText("metrics/vllm-0.32.prom"));
    expect(reading.counters).toEqual({
      inputTokens: 55_838_790,
      cachedInputTokens: 49_176_576,
      outputTokens: 615_138,
      finishedRequests: 435,
      completedRequests: 435,
      failedRequests: 0,
      preemptions: 0,
      prefixHits: 49_865_472,
      prefixQueries: 56_575_588,
    });
    expect(reading.gauges).toEqual({ running: 0, waiting: 0, kvUse: 0 });
    expect(reading.settings["cache_config.kv_cache_size_tokens"]).toBe("1413408");
    expect(reading.scopes).toEqual([{ model: "Qwen/Qwen3.8-Flash-Next", engine: "0" }]);
    expect(reading.startedAt).toBe(1_792_980_587.47);
  });

  test("reads vLLM's old names, and leaves what it lacks undefined", () => {
    const reading = readMetrics(dataText("metrics/vllm-2024-06.prom"));
    expect(reading.gauges).toEqual({ running: 0, waiting: 0, swapped: 0, kvUse: 0 });
    expect(reading.histograms).toEqual({ e2e: { sumSeconds: 0.5034303665161133, count: 1 } });
    expect(reading.counters.prefixHits).toBeUndefined();
  });

  test("reads SGLang", () => {
    expect(readMetrics(dataText("metrics/sglang-under-load.prom"))).toMatchObject({
      engine: "sglang",
      counters: { inputTokens: 8_128_902, outputTokens: 7_557_572 },
      gauges: { running: 162, waiting: 2826, kvUse: 0.28 },
      countsAtEnd: true,
    });
  });

  test("finds how each histogram grew", () => {
    const [first, last] = [0, 4].map((index) => readMetrics(dataText(`throttle-pro/tuning/snapshot-${index}.prom`)));
    const { histograms, restarted } = growth(first, last);
    expect(restarted).toBe(false);
    expect(Object.keys(histograms)).toHaveLength(7);
    expect(histograms.queue.sumSeconds / histograms.e2e.sumSeconds).toBeCloseTo(0.2);
  });
});

describe("names", () => {
  test("counts a metric once when it has its old name and its new", () => {
    const both = read("vllm:gpu_prefix_cache_hits_total 7", "vllm:prefix_cache_hits_total 7");
    expect(both.counters).toEqual({ prefixHits: 7 });
  });

  test("sums requests over engines, and takes the fullest KV cache", () => {
    const reading = read(
      ...[0, 1].flatMap((n) => [
        `vllm:num_requests_running{engine="${n}"} ${n + 2}`,
        `vllm:kv_cache_usage_perc{engine="${n}"} ${0.75 - n / 2}`,
      ]),
    );
    expect(reading.gauges).toEqual({ running: 5, kvUse: 0.75 });
    expect(reading.scopes).toHaveLength(2);
  });

  test("counts SGLang's requests once for all ranks and priorities, and adds its replicas", () => {
    const running = (dp, tp, priority, value) =>
      `sglang:num_running_reqs{model_name="m",dp_rank="${dp}",tp_rank="${tp}",priority="${priority}"} ${value}`;
    const reading = read(
      ...[running(0, 0, "", 3), running(0, 1, "", 3), running(0, 0, "5", 3), running(1, 2, "", 4)],
      'sglang:generation_tokens_total{model_name="m",is_streaming="true"} 10',
      'sglang:generation_tokens_total{model_name="m",is_streaming="false"} 5',
      'sglang:context_len{model_name="m",tp_rank="0"} 8192.0',
    );
    expect(reading).toMatchObject({ gauges: { running: 7 }, counters: { outputTokens: 15 } });
    expect(reading.scopes.map(({ engine }) => engine)).toEqual(["0", "1"]);
    expect(reading.settings).toEqual({ context_len: "8192" });
  });

  test("adds llama.cpp's cached tokens to its input, or says that they are missing", () => {
    const old = ["llamacpp:prompt_tokens_total 10", "llamacpp:kv_cache_usage_ratio -nan(ind)"];
    expect(read(...old)).toMatchObject({ counters: { inputTokens: 10 }, inputOmitsCached: true });
    expect(read(...old).gauges).toEqual({});
    const recent = read(...old, "llamacpp:prompt_tokens_cached_total 90");
    expect(recent).toMatchObject({ counters: { inputTokens: 100, cachedInputTokens: 90 }, inputOmitsCached: false });
  });

  test("reads LMDeploy", () => {
    const reading = read("lmdeploy:gpu_cache_usage_perc 0.5", "lmdeploy:cached_tokens_total 3");
    expect(reading).toMatchObject({ engine: "lmdeploy", gauges: { kvUse: 0.5 }, counters: { cachedInputTokens: 3 } });
  });

  test("does not take the adapters in use for configuration", () => {
    const lora = 'vllm:lora_requests_info{running_lora_adapters="a"} 1.7e9';
    expect(read("vllm:num_requests_running 0", lora).settings).toEqual({});
  });
});

describe("text", () => {
  test("any label value comes back as it was", () => {
    const texts = fc.string({ unit: fc.constantFrom(...'a"\\\n{},=# n\u2028é') });
    fc.assert(
      fc.property(texts, (model) => {
        const escaped = model.replace(/[\\"]/g, "\\$&").replace(/\n/g, "\\n");
        const reading = read(`vllm:prompt_tokens_total{model_name="${escaped}",} 3 1700000000000\r`);
        expect(reading).toMatchObject({ scopes: [{ model }], counters: { inputTokens: 3 } });
      }),
    );
  });

  test("a scrape that is cut anywhere never gives a wrong count", () => {
    const whole = '# HELP x y\nvllm:generation_tokens_total{engine="0"} 12345\nvllm:num_requests_running 10\n';
    for (let end = 0; end < whole.length; end++) {
      expect([undefined, 12345]).toContain(readMetrics(whole.slice(0, end)).counters?.outputTokens);
    }
  });

  test.each([
    ["", /empty page/],
    ["<!doctype html>\n", /HTML page/],
    ['{"data":[]}', /JSON/],
    ["Ollama is running", /not Prometheus metrics/],
    ["a 1\nb{c=d} 2\n", /at line 2/],
    ["a 1\nvllm:prompt_tokens_total 12", /middle of a line/],
    ["throttle_requests_total 1\n", /own gateway/],
    ["process_start_time_seconds 1\n", /--enable-metrics/],
    ["vllm:num_requests_running 1\nsglang:num_running_reqs 1\n", /both vllm and sglang/],
  ])("explains %j", (text, problem) => {
    expect(readMetrics(text).problem).toMatch(problem);
  });
});

describe("growth", () => {
  const tokens = (...values) => values.map((value, n) => `vllm:generation_tokens_total{engine="${n}"} ${value}`);
  const started = (at) => `process_start_time_seconds ${at}`;

  test("adds up each series' own growth, and a new series' whole count", () => {
    expect(growth(read(...tokens(10)), read(...tokens(15, 2)))).toMatchObject({
      restarted: false,
      counters: { outputTokens: 7 },
    });
  });

  test("sees one engine restart though the sum still grew", () => {
    expect(growth(read(...tokens(100, 50)), read(...tokens(400, 5)))).toMatchObject({
      restarted: true,
      counters: { outputTokens: 305 },
    });
  });

  test("sees a restart by its start time, though the count has passed its old value", () => {
    expect(growth(read(started(1), ...tokens(10)), read(started(2), ...tokens(30)))).toMatchObject({
      restarted: true,
      counters: { outputTokens: 30 },
    });
  });

  test("restarts all of an engine's counts when one falls", () => {
    const [before, after] = [
      [100, 10],
      [5, 30],
    ].map(([input, output]) => read(`vllm:prompt_tokens_total{engine="0"} ${input}`, ...tokens(output)));
    expect(growth(before, after).counters).toEqual({ inputTokens: 5, outputTokens: 30 });
  });

  test("is unknown from a count that was not a number", () => {
    expect(growth(read(...tokens("NaN")), read(...tokens(900))).counters).toEqual({});
  });
});
