import { randomInt } from "node:crypto";
import { type BlockResult, BlockSender, Guard, newSalt, type Sample } from "@throttle/loadgen";
import { sum } from "@throttle/stats";
import { sameServer } from "../check/history-keys.ts";
import { mostlyClientBound } from "../cost/closed-plan.ts";
import { answersOf } from "../cost/summarise.ts";
import { type FoundModel, findModel, notRunBy } from "../run/find-model.ts";
import type { Watcher } from "../run/run.ts";
import type { Switcher, Variant } from "../switching/switcher.ts";
import type { Behaviour } from "../verdict/behaviour.ts";
import type { Turn } from "./judge-pairs.ts";
import type { AbPlan, AbSpec } from "./spec.ts";
import type { Bench, Interruption } from "./turns.ts";

export interface AbWatcher extends Watcher {
  /** `launch` counts each side's, from 1. */
  onSwitch?(variant: Variant, launch: number): void;
}

interface Side {
  found?: FoundModel;
  sender?: BlockSender;
  /** Of each of its turns. */
  samples: Sample[][];
}

/** Real servers, under one set of limits. The time spent switching counts, since the server is paid for then. */
export class LiveBench implements Bench {
  readonly #sides: Record<Variant, Side> = { baseline: { samples: [] }, candidate: { samples: [] } };
  readonly #stopped = new AbortController();
  readonly #guard: Guard;
  readonly #salts: number[] = [];

  constructor(
    private readonly spec: AbSpec,
    private readonly plan: AbPlan,
    private readonly switcher: Switcher | undefined,
    private readonly watcher: AbWatcher,
  ) {
    const onStop = (): void => {
      this.#stopped.abort();
      void this.#hangUp();
    };
    this.#guard = new Guard({ ...spec.limits, maxErrors: 1 }, onStop, watcher.signal);
  }

  /** With warm-ups. */
  get requests(): number {
    return this.#guard.requests;
  }

  modelOf(variant: Variant): FoundModel {
    return this.#sides[variant].found as FoundModel;
  }

  async takeTurn(variant: Variant, pair: number): Promise<Turn | Interruption> {
    const { switcher, plan, watcher } = this;
    if (switcher) {
      await this.#hangUp();
      watcher.onSwitch?.(variant, pair + 1);
    }
    const switched = await switcher?.switchTo(variant, `${variant} ${pair + 1}`, this.#stopped.signal);
    if (switched?.problem !== undefined) return this.#interruption() ?? { kind: "failed", problem: switched.problem };
    const side = this.#sides[variant];
    const sender = side.sender ?? (await this.#connect(variant));
    if (!(sender instanceof BlockSender)) return this.#interruption() ?? sender;

    const samples: Sample[] = [];
    const blocks: BlockResult[] = [];
    for (let index = pair * plan.load.blocks; blocks.length < plan.load.blocks && !this.#guard.stopped; index++) {
      const keep = (sample: Sample): number => samples.push({ ...sample, gapsMs: [] });
      const block = await sender.send(index, this.#saltOf(variant, index), keep);
      blocks.push(block);
      watcher.onProgress?.({
        ...{ done: this.requests, total: plan.mostRequests, share: this.requests / plan.mostRequests, failed: 0 },
        ...{
          model: variant,
          load: sender.load,
          block: index,
          outputTokensPerSecond: block.outputTokens / block.seconds,
        },
      });
    }
    side.samples[pair] = samples;
    const total = (key: "seconds" | "outputTokens"): number => sum(blocks.map((block) => block[key]));
    const work = { seconds: total("seconds"), outputTokens: total("outputTokens") };
    const restartUnseen = switched !== undefined;
    return this.#interruption() ?? { kind: "turn", ...work, clientBound: mostlyClientBound(blocks), restartUnseen };
  }

  behaviourOf(variant: Variant, pairs: number): Behaviour {
    const samples = this.#sides[variant].samples.slice(0, pairs).flat();
    const total = (key: "inputTokens" | "outputTokens"): number => sum(samples.map((sample) => sample[key]));
    const totals = { requests: samples.length, inputTokens: total("inputTokens"), outputTokens: total("outputTokens") };
    return { model: this.modelOf(variant).model.id, totals, ...answersOf(samples) };
  }

  tossCoin(): boolean {
    return randomInt(2) === 1;
  }

  nowSeconds(): number {
    return Date.now() / 1000;
  }

  async close(): Promise<void> {
    this.#guard.release();
    await this.#hangUp();
  }

  async #connect(variant: Variant): Promise<BlockSender | Interruption> {
    const { limits } = this.spec;
    const { target, model } = this.spec[variant];
    const found = await findModel({ target, model, limits, signal: this.#stopped.signal });
    if (found.kind !== "found") return found;
    if (found.warning) this.watcher.onWarning?.(found.warning);
    const limited = { ...target, maxResponseBytes: limits.maxResponseBytes };
    const sender = await BlockSender.open(limited, found.model.id, this.plan.load, this.#guard);
    Object.assign(this.#sides[variant], { found, sender });
    await sender.warmUp();
    return sender;
  }

  /** Both sides get the same bytes, unless they are one process, whose cache would serve whichever came second. */
  #saltOf(variant: Variant, block: number): number {
    const { baseline, candidate } = this.spec;
    const oneProcess = !this.switcher && sameServer(baseline.target.url.display, candidate.target.url.display);
    const slot = 2 * block + Number(oneProcess && variant === "candidate");
    this.#salts[slot] ??= newSalt();
    return this.#salts[slot];
  }

  #interruption(): Interruption | undefined {
    const { stopped } = this.#guard;
    if (stopped?.reason === "max-elapsed-seconds") return { kind: "out-of-time", problem: stopped.problem };
    return stopped && notRunBy(stopped);
  }

  async #hangUp(): Promise<void> {
    const senders = Object.values(this.#sides).map(({ sender }) => sender);
    for (const side of Object.values(this.#sides)) side.sender = undefined;
    await Promise.all(senders.map((sender) => sender?.close()));
  }
}
