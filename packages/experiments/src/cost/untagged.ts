import { Client, countInput, Guard } from "@throttle/loadgen";
import { sum } from "@throttle/stats";
import { type NotRun, notRunBy, type Search } from "../run/find-model.ts";
import type { MeasurePlan } from "./closed-plan.ts";

/** How many requests it takes to count a plan's prompts without their tags. */
export function untaggedRequests({ workload, promptCache, netTags, blocks, requestsPerBlock }: MeasurePlan): number {
  return promptCache === "warm" || !netTags
    ? 0
    : Math.min(workload.summary.size ?? Infinity, blocks * requestsPerBlock);
}

/**
 * The input tokens of each block, as the server counts its prompts with no cold tag. Each prompt is sent once, because
 * what a tag adds depends on the tokenizer and on the word that follows it. With no tags to net out, there are no counts.
 */
export async function untaggedTokens(
  { target, model, limits, signal }: Search & { model: string },
  plan: MeasurePlan,
): Promise<number[] | NotRun> {
  const { workload, blocks, requestsPerBlock } = plan;
  const wanted = untaggedRequests(plan);
  if (wanted === 0) return [];
  const client = new Client({ ...target, maxResponseBytes: limits.maxResponseBytes });
  const guard = new Guard(limits, () => void client.close(), signal);
  const prompts = workload.conversations({ seed: 0, first: 0, salt: undefined });
  const counts: number[] = [];
  while (counts.length < wanted && guard.admit(1)) {
    const counted = await countInput(client, model, prompts.next().value[0]?.messages() ?? []);
    if (counted.kind === "counted") counts.push(counted.inputTokens);
    if (counted.kind === "failed") guard.fail(counted);
  }
  guard.release();
  await client.close();
  if (guard.stopped) return notRunBy(guard.stopped);
  const ofRequest = (index: number): number => counts[index % wanted] ?? 0;
  return Array.from({ length: blocks }, (_, block) =>
    sum(Array.from({ length: requestsPerBlock }, (_, at) => ofRequest(block * requestsPerBlock + at))),
  );
}
