import { expect, test } from "vitest";
import { compareCheck, sharedSetup } from "../index.ts";
import { aCheck } from "../test-support/checks.ts";

test("what changed is masked on both sides, whether it was typed or the server reported it", () => {
  const check = (endpoint, label, settings) => ({
    ...aCheck(1000, { label }),
    endpoint,
    metrics: { engine: "vllm", settings },
  });
  const before = check("http://gpu-7.corp.test/v1", "on gpu-7", { "cache.dtype": "auto", "run.host": "box" });
  const now = check("http://vllm/v1", "fp8", { "cache.dtype": "fp8", "run.weights": "/srv/m" });
  expect(sharedSetup(now, compareCheck(now, before, [before], "output"), [])).toMatchObject({
    engine: "vllm",
    changes: [
      { name: "label", before: "[masked]", now: "fp8" },
      { name: "metrics.cache.dtype", before: "auto", now: "fp8" },
      { name: "metrics.run.host", before: "[masked]", now: undefined },
      { name: "metrics.run.weights", before: undefined, now: "[masked]" },
    ],
  });
});
