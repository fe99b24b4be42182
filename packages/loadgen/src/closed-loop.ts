import { randomInt } from "node:crypto";
import type { Client } from "./client/client.ts";
import type { Sample } from "./client/stream-sample.ts";
import { coldPrompt, type Prompt } from "./workload/prompt.ts";

export interface LoadPlan {
  prompts: readonly Prompt[];
  promptCache: "cold" | "warm";
  warmup: number;
  blocks: number;
  requestsPerBlock: number;
  concurrency: number;
  maxTokens: number;
}

export interface Block {
  wallMs: number;
  samples: Sample[];
}

export interface Progress {
  done: number;
  total: number;
}

/**
 * Keeps `concurrency` requests in flight, block after block, taking the prompts in turn. Warm-ups are not returned.
 * The first reply that is not valid stops the run: a cost worked out around failures would be wrong.
 */
export async function runClosedLoop(
  client: Client,
  model: string,
  plan: LoadPlan,
  onProgress: (progress: Progress) => void = () => {},
): Promise<Block[]> {
  const runSeed = randomInt(1_000_000_000);
  const total = plan.warmup + plan.blocks * plan.requestsPerBlock;
  let sent = 0;
  let done = 0;
  let failed = false;

  async function runBlock(requests: number, firstPrompt: number): Promise<Block> {
    const samples: Sample[] = [];
    let started = 0;
    const work = async (): Promise<void> => {
      while (started < requests && !failed) {
        const base = plan.prompts[(firstPrompt + started++) % plan.prompts.length] ?? [];
        const prompt = plan.promptCache === "cold" ? coldPrompt(base, runSeed, sent++) : base;
        samples.push(await client.complete(model, prompt, plan.maxTokens));
        onProgress({ done: ++done, total });
      }
    };
    const startMs = performance.now();
    await Promise.all(Array.from({ length: plan.concurrency }, work)).catch((error: unknown) => {
      failed = true;
      throw error;
    });
    return { wallMs: performance.now() - startMs, samples };
  }

  onProgress({ done, total });
  await runBlock(plan.warmup, 0);
  const blocks: Block[] = [];
  for (let index = 0; index < plan.blocks; index++) {
    blocks.push(await runBlock(plan.requestsPerBlock, index * plan.requestsPerBlock));
  }
  return blocks;
}
