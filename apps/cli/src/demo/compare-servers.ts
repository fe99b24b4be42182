import {
  type AbPlan,
  type AbResult,
  type AbSide,
  type AbSpec,
  type NotRun,
  planAb,
  runAb,
} from "@throttle/experiments";
import { BUILT_IN_PROMPTS, DEFAULT_LIMITS, promptList } from "@throttle/loadgen";
import type { Nanos } from "@throttle/pricing";
import { serverUrlSchema } from "@throttle/protocols";
import { type Simulator, startSimulator } from "@throttle/simulator";

const SLOTS = { baseline: 4, tuned: 8 };

/** A real `ab` of two simulated servers that differ only in how many sequences they batch. */
export async function compareServers(concurrency: number, hourlyRate: Nanos): Promise<AbResult | NotRun> {
  const servers: Simulator[] = [];
  const start = async (maxNumSeqs: number): Promise<AbSide> => {
    const server = await startSimulator({ maxNumSeqs, perSequenceMs: 0.3 });
    servers.push(server);
    const target = { url: serverUrlSchema.parse(server.url), timeoutMs: 30_000 };
    return { target, hourlyRate, config: { max_num_seqs: String(maxNumSeqs) } };
  };
  try {
    const spec: AbSpec = {
      ...{ baseline: await start(SLOTS.baseline), candidate: await start(SLOTS.tuned) },
      ...{ mostPairs: 24, limits: DEFAULT_LIMITS, ignoreEos: false },
      plan: {
        ...{ concurrency, requestsPerBlock: concurrency, warmup: concurrency, blocks: 1, maxTokens: 16 },
        workload: promptList(BUILT_IN_PROMPTS, { kind: "built-in", inTurn: true }),
        promptCache: "cold",
      },
    };
    return await runAb(spec, planAb(spec) as AbPlan);
  } finally {
    await Promise.all(servers.map((server) => server.close()));
  }
}
