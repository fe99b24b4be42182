import { sum } from "@throttle/stats";
import type { Target } from "../client/client.ts";
import type { Failure, Sample } from "../client/outcome.ts";
import { nowMs } from "../clock.ts";
import type { Limits } from "../plan/limits.ts";
import { counterbalancedOrder } from "../plan/order.ts";
import type { Load, LoadPlan } from "../plan/plan.ts";
import { Crew, type Workers } from "../threads/crew.ts";
import { Guard, type Stop } from "./guard.ts";
import { RepeatCache } from "./repeat-cache.ts";
import { type BlockResult, newSalt, runBlock, warmUp } from "./run-block.ts";
import { type RequestCounts, type RequestSlo, Tally } from "./tally.ts";
import { drainTimings, newTimings, summariseTimings, type TimingSummaries } from "./timings.ts";
import type { Stage } from "./user.ts";

export interface Progress {
  /** Requests that have ended, warm-ups included. */
  done: number;
  failed: number;
  /** How far through the plan it is, from 0 to 1. */
  share: number;
  load: Load;
  /** From 0. Undefined during warm-ups. */
  block: number | undefined;
  /** In this block so far. */
  outputTokensPerSecond: number;
}

export interface LoadRequest {
  target: Omit<Target, "maxResponseBytes">;
  model: string;
  plan: LoadPlan;
  limits: Limits;
  slo?: RequestSlo;
  workers?: Workers;
  signal?: AbortSignal;
  onProgress?(progress: Progress): void;
  /** Each valid measured reply. The engine keeps none. */
  onSample?(sample: Sample): void;
  /** Wraps each measured block. Nothing is in flight before `send` is called, or after it has settled. */
  aroundBlock?(load: Load, send: () => Promise<void>): Promise<void>;
}

export interface LoadResult {
  seconds: number;
  /** A block's `position` is its place among all of them, in the order that they ran. */
  loads: { load: Load; blocks: (BlockResult & { position: number })[]; timings: TimingSummaries }[];
  warmups: RequestCounts[];
  requestedTokens: number;
  threads: number;
  stopped: Stop | undefined;
  firstFailure: Failure | undefined;
}

const PROGRESS_EVERY_MS = 200;

/** Sends a plan, within its limits. Whatever ends it, the result has everything that was observed until then. */
export async function runLoad(request: LoadRequest): Promise<LoadResult> {
  const { target, model, plan, limits, slo = {}, workers = "auto", signal, onProgress, onSample } = request;
  const { aroundBlock = (_, send) => send() } = request;
  const crew = await Crew.start({ ...target, maxResponseBytes: limits.maxResponseBytes }, workers);
  const guard = new Guard(limits, () => void crew.close(), signal);

  const startMs = nowMs();
  const [scratch, discarded] = [newTimings(), newTimings()];
  const cache = plan.clientCache && new RepeatCache(plan.clientCache);
  const loads = plan.loads.map((load) => ({
    load,
    blocks: [] as LoadResult["loads"][number]["blocks"],
    whole: newTimings(),
    salt: newSalt(),
  }));
  const warmups: RequestCounts[] = [];
  let done = (): number => 0;
  let showProgress = (): void => {};
  const enter = (load: Load, block: number | undefined): Stage => {
    const measured = block !== undefined;
    const tally = new Tally(measured ? scratch : discarded, plan.stream, slo);
    const [enteredMs, before, blocksBefore] = [nowMs(), done(), sum(loads.map(({ blocks }) => blocks.length))];
    done = () => before + tally.requests.valid + tally.requests.failed + tally.requests.cacheHits;
    showProgress = () => {
      const outputTokensPerSecond = (tally.outputTokens * 1000) / Math.max(1, nowMs() - enteredMs);
      const within =
        "count" in load.block
          ? (done() - before) / load.block.count
          : (nowMs() - enteredMs) / 1000 / load.block.seconds;
      const share = (blocksBefore + (measured ? Math.min(1, within) : 0)) / (loads.length * plan.blocks);
      onProgress?.({ done: done(), failed: guard.failures, share, load, block, outputTokensPerSecond });
    };
    return {
      model,
      plan,
      crew,
      guard,
      tally,
      cache: measured ? cache : undefined,
      onSample: measured ? onSample : undefined,
    };
  };
  const ticker = setInterval(() => showProgress(), PROGRESS_EVERY_MS);

  try {
    const turns = counterbalancedOrder(loads.length, plan.blocks).flat();
    for (const [position, { load, blocks, whole, salt }] of turns.flatMap((turn) => loads[turn] ?? []).entries()) {
      if (blocks.length === 0 && !guard.stopped) {
        const stage = enter(load, undefined);
        showProgress();
        await warmUp(stage, load);
        warmups.push(stage.tally.requests);
      }
      if (guard.stopped) break;
      // A trace's blocks send different rows, which share across blocks what they shared when they were recorded.
      const blockSalt = load.kind === "replay" ? salt : newSalt();
      await aroundBlock(load, async () => {
        blocks.push({ ...(await runBlock(enter(load, blocks.length), load, blocks.length, blockSalt)), position });
      });
      drainTimings(scratch, whole);
    }
    showProgress();
    return {
      seconds: (nowMs() - startMs) / 1000,
      loads: loads.map(({ load, blocks, whole }) => ({ load, blocks, timings: summariseTimings(whole) })),
      warmups,
      requestedTokens: guard.requestedTokens,
      threads: crew.size,
      stopped: guard.stopped,
      firstFailure: guard.firstFailure,
    };
  } finally {
    clearInterval(ticker);
    guard.release();
    await crew.close();
  }
}
