import { counterbalancedOrder, Guard, type Load, type Progress, scheduleOf } from "@throttle/loadgen";
import { sum } from "@throttle/stats";
import type { NotRun } from "../run/find-model.ts";
import type { Observations } from "../run/record.ts";
import type { GuidellmChoice } from "../run/spec.ts";
import { type Launched, observationsOfLaunches } from "./record.ts";
import { REQUEST_FAILED } from "./result.ts";
import type { GuidellmRun } from "./scenario.ts";
import { LARGEST_BATCH, sendBatch } from "./send-batch.ts";
import { findTokenizer } from "./tokenizer.ts";
import { refuseOtherRelease } from "./version.ts";

export interface CrossCheck extends Omit<GuidellmRun, keyof GuidellmChoice>, GuidellmChoice {
  signal?: AbortSignal;
  onProgress?(progress: Progress): void;
}

export type CrossChecked = { kind: "sent"; observations: Observations; problem: string | undefined } | NotRun;

const FAILURE = {
  kind: "failed",
  code: REQUEST_FAILED,
  problem:
    'A request of GuideLLM\'s failed. Its messages are not read, so run "throttle smoke --ignore-eos" to see why.',
} as const;

/** Has GuideLLM send a plan, under the same limits as Throttle's own engine. */
export async function runGuidellm(request: CrossCheck): Promise<CrossChecked> {
  const { executable, model, limits, plan, signal } = request;
  const named = request.tokenizer ?? model;
  const tokenizer = findTokenizer(named, process.env);
  const stopped = new AbortController();
  const guard = new Guard(limits, () => stopped.abort(), signal);
  const startMs = performance.now();
  const elapsed = (): number => (performance.now() - startMs) / 1000;
  try {
    const refusal = await refuseOtherRelease(executable, stopped.signal);
    const stop = guard.stopped;
    if (stop) return signal?.aborted ? { kind: "cancelled" } : { kind: "failed", problem: stop.problem };
    if (refusal) return refusal;
    if (tokenizer === undefined) {
      const fault = `GuideLLM needs a tokenizer, and "${named}" is neither a tokenizer's folder nor in the Hugging Face cache`;
      return { kind: "refused", problem: `${fault}. Download one, and name it with --guidellm-tokenizer.` };
    }
    const launches = await launchAll({ ...request, tokenizer }, { guard, signal: stopped.signal, elapsed });
    const observations = observationsOfLaunches(plan, launches, guard.stopped?.reason ?? null, elapsed());
    return { kind: "sent", observations, problem: (guard.stopped ?? guard.firstFailure)?.problem };
  } finally {
    guard.release();
  }
}

interface Bounds {
  guard: Guard;
  signal: AbortSignal;
  elapsed(): number;
}

/** Each block, and each load's warm-up, is one launch, so that a run that is stopped keeps those before it. */
async function launchAll(run: GuidellmRun & CrossCheck, bounds: Bounds): Promise<Launched[]> {
  const { plan, onProgress } = run;
  const turns = counterbalancedOrder(plan.loads.length, plan.blocks).flatMap((round, index) =>
    round.flatMap((turn) => plan.loads[turn] ?? []).map((load) => ({ load, index })),
  );
  const launches: Launched[] = [];
  for (const [position, { load, index }] of turns.entries()) {
    for (const block of index === 0 && plan.warmup > 0 ? [undefined, index] : [index]) {
      if (bounds.guard.stopped) return launches;
      const done = sum(launches.map(({ mostSent }) => mostSent));
      const share = position / turns.length;
      onProgress?.({ done, failed: bounds.guard.failures, share, load, block, outputTokensPerSecond: 0 });
      const launched = await launch(run, load, block, bounds);
      if (launched) launches.push(launched);
    }
  }
  return launches;
}

async function launch(
  run: GuidellmRun,
  load: Load,
  index: number | undefined,
  { guard, signal, elapsed }: Bounds,
): Promise<Launched | undefined> {
  const { plan, limits } = run;
  const warmup = index === undefined;
  const { count, windowMs } = warmup ? { count: plan.warmup, windowMs: Infinity } : scheduleOf(plan, load, index);
  const timed = count === Infinity;
  const room = Math.min(
    limits.maxRequests - guard.requests,
    Math.floor((limits.maxTotalRequestedTokens - guard.requestedTokens) / plan.maxTokens),
  );
  // Asking for one more than there is room for has the guard name the limit.
  if (room === 0) return void guard.admit(plan.maxTokens);
  const batch = {
    load: warmup && load.kind !== "closed" ? ({ kind: "closed", value: 1, maxInFlight: 1 } as const) : load,
    requests: Math.min(count, room, LARGEST_BATCH),
    // The time limit is given too, so that it stops sending even if Throttle is killed.
    seconds: timed ? windowMs / 1000 : Math.max(1, limits.maxElapsedSeconds - elapsed()),
    errors: limits.maxErrors - guard.failures,
    draw: warmup ? 0 : index + 1,
  };
  const sent = await sendBatch(run, batch, signal);
  if (sent.kind === "lost") {
    // Its failures cannot be counted, so it is taken to have had all that were allowed.
    guard.stop({ reason: "max-errors", problem: sent.problem });
    return { load, warmup, mostSent: batch.requests, replies: [], block: undefined, valid: false };
  }
  const { block, replies, mostSent } = sent;
  const cutShort = mostSent === batch.requests && batch.requests < count;
  for (let each = 0; each < mostSent; each++) guard.admit(plan.maxTokens);
  for (let each = 0; each < block.requests.failed; each++) guard.fail(FAILURE);
  if (cutShort && mostSent === room) guard.admit(plan.maxTokens);
  // It signals its end just before it passes on the last reply, and sometimes stops reading in between.
  const allButLast =
    mostSent === count && block.requests.sent === replies.length && replies.length === count - 1 && count > 1;
  const whole = timed ? !(cutShort && guard.stopped) : replies.length === count || allButLast;
  if (!whole && !warmup && block.requests.failed === 0)
    guard.stop({
      reason: "max-errors",
      problem: `GuideLLM reported ${replies.length} of a block's ${count} replies. Run again.`,
    });
  return { load, warmup, mostSent, replies, block, valid: whole && block.requests.failed === 0 };
}
