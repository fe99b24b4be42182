import type { Cause, Classification } from "@throttle/experiments";
import { Random } from "../support/random.ts";
import type { Setup } from "./virtual-probe.ts";

/** A healthy server, and the load that it is sent. A fault is sized against these. */
interface Base {
  users: number;
  stepMs: number;
  promptTokens: number;
  outputTokens: number;
  between(low: number, high: number): number;
}

interface Build {
  regime: Classification;
  causes: Cause[];
  fault(base: Base): Pick<Setup, "server" | "promptTokens" | "outputTokens" | "strangers">;
}

const fewSlots = ({ users, between }: Base): number => Math.max(1, Math.round(users * between(0.1, 0.5)));

export const BUILDS = {
  "Few slots": {
    regime: "dispatch-bound",
    causes: ["slots"],
    fault: (base) => ({ server: { maxNumSeqs: fewSlots(base) } }),
  },
  "Host jitter between steps": {
    regime: "orchestration-bound",
    causes: ["host-jitter"],
    fault: ({ stepMs, between }) => ({
      server: { decodeStepMs: stepMs / 3, hostStepMs: stepMs * between(0.8, 2), jitter: between(0.7, 1.3) },
    }),
  },
  "Slow front end": {
    regime: "orchestration-bound",
    causes: ["front-end"],
    fault: ({ users, stepMs, outputTokens, between }) => ({
      server: { hostRequestMs: (stepMs * outputTokens * between(3, 6)) / users, jitter: between(0, 0.6) },
    }),
  },
  "Costly sequences": {
    regime: "compute-bound",
    causes: ["arithmetic"],
    fault: ({ users, stepMs, between }) => ({ server: { perSequenceMs: (stepMs * between(2, 8)) / (users - 1) } }),
  },
  "Costly prefill": {
    regime: "compute-bound",
    causes: ["arithmetic"],
    fault: ({ users, stepMs, outputTokens, between }) => ({
      promptTokens: 2000,
      server: { prefillTokensPerSecond: (2000 * users * 1000) / (stepMs * outputTokens * between(2, 8)) },
    }),
  },
  "KV cache that evicts": {
    regime: "memory-bound",
    causes: ["kv-cache"],
    fault: ({ users, promptTokens, outputTokens, between }) => ({
      server: { kvCacheTokens: (promptTokens + outputTokens) * Math.max(2, users * between(0.2, 0.45)) },
    }),
  },
  "KV cache that admits few": {
    regime: "memory-bound",
    causes: ["kv-cache"],
    fault: (base) => ({
      promptTokens: 4000,
      server: {
        kvCacheTokens: (4000 + base.outputTokens) * (fewSlots(base) + base.between(0.6, 0.9)),
        prefillTokensPerSecond: 2e6,
      },
    }),
  },
  "Few slots, costly sequences": {
    regime: "mixed",
    causes: ["slots", "arithmetic"],
    fault: ({ users, stepMs, between }) => ({
      server: { maxNumSeqs: users / 2, perSequenceMs: (stepMs * between(0.8, 1.3)) / (users / 2 - 1) },
    }),
  },
  "No fault": { regime: "inconclusive", causes: [], fault: () => ({ server: {} }) },
  "No fault, other traffic": {
    regime: "inconclusive",
    causes: [],
    fault: ({ between }) => ({ server: {}, strangers: Math.round(between(1, 16)) }),
  },
} satisfies Record<string, Build>;

export type BuildName = keyof typeof BUILDS;

/** A server with that fault. Its speed, its load, the lengths and the network are drawn from the seed. */
export function drawSetup(name: BuildName, seed: number): Setup {
  const random = new Random(seed);
  const between = (low: number, high: number): number => low + (high - low) * random.share();
  const users = random.pick([8, 8, 16, 32]);
  const stepMs = between(3, 14);
  const lengths = { promptTokens: Math.round(between(30, 200)), outputTokens: random.pick([64, 128, 128]) };
  const healthy = {
    ...{ seed, maxNumSeqs: 256, decodeStepMs: stepMs, prefillTokensPerSecond: between(60_000, 200_000) },
    perSequenceMs: (stepMs * between(0, 0.15)) / users,
  };
  const way = {
    concurrency: [1, users / 2, users],
    lengthSpread: random.pick([0, 0, 0.2, 0.5]),
    roundTripMs: random.pick([0, 2, between(10, 200)]),
    deliveryJitterMs: random.pick([0, 1, between(2, 15)]),
  };
  const fault: ReturnType<Build["fault"]> = BUILDS[name].fault({ users, stepMs, ...lengths, between });
  return { ...way, ...lengths, ...fault, server: { ...healthy, ...fault.server } };
}
