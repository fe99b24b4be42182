import { summarise } from "../cost/summarise.ts";
import { checkOf } from "../index.ts";

export const sample = (sentMs, firstOutputMs, lastOutputMs, outputTokens = 100) => ({
  sentMs,
  firstOutputMs,
  lastOutputMs,
  endedMs: lastOutputMs,
  inputTokens: 50,
  outputTokens,
  finishReason: "stop",
});

/** A check of five blocks that took about `blockMs` each, within 0.2%. */
export function aCheck(blockMs, { rate = 3_600_000_000n, hoursAgo = 0, outputTokens, workload, ...setup } = {}) {
  const samples = [0.998, 0.999, 1, 1.001, 1.002].map((factor, index) => {
    const [startMs, wallMs] = [index * 1e5, blockMs * factor];
    return sample(startMs, startMs + wallMs / 5, startMs + wallMs, outputTokens);
  });
  const blocks = samples.map((each) => ({ ...each, seconds: (each.endedMs - each.sentMs) / 1000 }));
  const measurement = {
    endpoint: "http://localhost/v1",
    model: "m",
    simulated: false,
    server: {},
    workload: {
      promptsSha256: "x",
      promptCache: "cold",
      requestsPerBlock: 1,
      concurrency: 1,
      maxTokens: 100,
      ...workload,
    },
    ...summarise(blocks, samples, rate),
  };
  return checkOf(
    measurement,
    { gpus: 1, config: {}, ...setup },
    new Date(Date.parse("2027-03-10") - hoursAgo * 3_600_000),
  );
}
