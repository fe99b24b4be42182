import { chatBody } from "../client/chat-body.ts";
import type { Sample } from "../client/outcome.ts";
import { nowMs } from "../clock.ts";
import { type LoadPlan, outputTokensOf } from "../plan/plan.ts";
import type { Crew } from "../threads/crew.ts";
import type { Conversation } from "../workload/workload.ts";
import type { Guard } from "./guard.ts";
import type { RepeatCache } from "./repeat-cache.ts";
import type { Tally } from "./tally.ts";

const INSPECTED_A_BLOCK = 32;

/** What a block's users send with. */
export interface Stage {
  model: string;
  plan: LoadPlan;
  crew: Crew;
  guard: Guard;
  tally: Tally;
  cache: RepeatCache | undefined;
  onSample: ((sample: Sample) => void) | undefined;
}

/** Makes a conversation's calls in turn. It ends at a failure, or when its next call would leave after `untilMs`. */
export async function converse(
  stage: Stage,
  calls: Conversation,
  dueMs: number | undefined,
  untilMs: number,
): Promise<void> {
  const { plan, crew, guard, tally, cache } = stage;
  for (let turn = 0, scheduledMs = dueMs; turn < calls.length; turn++, scheduledMs = undefined) {
    const call = calls[turn] as Conversation[number];
    if (turn > 0) {
      const nextMs = nowMs() + (call.pauseMs ?? 0);
      await guard.sleepUntil(Math.min(nextMs, untilMs));
      if (nextMs >= untilMs) return;
    }
    const messages = call.messages();
    if (cache?.has(messages, nowMs())) {
      tally.requests.cacheHits++;
      // Hits alone would never let a timer or a signal in.
      await new Promise(setImmediate);
      continue;
    }
    const maxTokens = outputTokensOf(call, plan);
    if (!guard.admit(maxTokens)) return;
    tally.leave();
    const outcome = await crew.complete({
      body: chatBody(stage.model, messages, maxTokens, plan),
      streamed: plan.stream,
      inspected: tally.requests.sent <= INSPECTED_A_BLOCK,
    });
    tally.end(outcome, scheduledMs);
    if (outcome.kind === "failed") guard.fail(outcome);
    if (outcome.kind !== "valid") return;
    cache?.add(messages, nowMs());
    stage.onSample?.(outcome);
  }
}
