import type { Conversation } from "../workload/workload.ts";
import { type LoadPlan, outputTokensOf } from "./plan.ts";
import { scheduleOf } from "./schedule.ts";

/** The most that a plan can send. */
export interface Envelope {
  /** With warm-ups. Where `exact` is false, blocks run by time and these count only the rest. */
  requests: number;
  warmups: number;
  outputTokens: number;
  exact: boolean;
  tokensPerRequest: number;
  inFlight: number;
  /** How long its schedules take, however fast the server is. */
  leastSeconds: number;
}

/** Counts a plan without making its text. Past `countUpTo` requests it estimates, since such a plan will be refused. */
export function envelopeOf(plan: LoadPlan, countUpTo: number): Envelope {
  const { workload, loads, seed } = plan;
  const envelope: Envelope = {
    ...{ requests: 0, warmups: 0, outputTokens: 0, exact: true, leastSeconds: 0 },
    tokensPerRequest: Math.min(plan.maxTokens, workload.longestOutput ?? Infinity),
    inFlight: Math.max(...loads.map((load) => load.maxInFlight)),
  };
  let longestCounted = 0;
  const add = (conversations: Iterator<Conversation, never>, count: number): void => {
    let left = count;
    for (; left > 0 && envelope.requests <= countUpTo; left--) {
      for (const call of conversations.next().value) {
        const tokens = outputTokensOf(call, plan);
        envelope.requests++;
        envelope.outputTokens += tokens;
        longestCounted = Math.max(longestCounted, tokens);
      }
    }
    envelope.requests += left;
    envelope.outputTokens += left * envelope.tokensPerRequest;
  };
  for (const _ of loads) add(workload.warmups({ seed, first: 0, salt: undefined }), plan.warmup);
  envelope.warmups = envelope.requests;
  for (const load of loads) {
    for (let index = 0; index < plan.blocks; index++) {
      const { first, count, windowMs } = scheduleOf(plan, load, index);
      if (windowMs < Infinity && load.mostSeconds === undefined) envelope.leastSeconds += windowMs / 1000;
      if (count < Infinity) add(workload.conversations({ seed, first, salt: undefined }), count);
      else envelope.exact = false;
    }
  }
  return envelope.exact && envelope.requests <= countUpTo
    ? { ...envelope, tokensPerRequest: longestCounted }
    : envelope;
}
