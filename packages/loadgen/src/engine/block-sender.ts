import type { Target } from "../client/client.ts";
import type { Sample } from "../client/outcome.ts";
import type { Load, LoadPlan } from "../plan/plan.ts";
import { Crew } from "../threads/crew.ts";
import type { Guard } from "./guard.ts";
import { type BlockResult, runBlock, warmUp } from "./run-block.ts";
import { Tally } from "./tally.ts";
import { newTimings } from "./timings.ts";
import type { Stage } from "./user.ts";

/** Sends a plan's first load to one server a block at a time, for a caller that takes turns between servers. */
export class BlockSender {
  static async open(target: Target, model: string, plan: LoadPlan, guard: Guard): Promise<BlockSender> {
    return new BlockSender({ model, plan, guard, crew: await Crew.start(target, "auto"), cache: undefined });
  }

  private constructor(private readonly shared: Omit<Stage, "tally" | "onSample">) {}

  warmUp(): Promise<void> {
    return warmUp(this.#stage(), this.load);
  }

  /** The same index and salt send the same prompts, byte for byte. */
  send(index: number, salt: number, onSample: (sample: Sample) => void): Promise<BlockResult> {
    return runBlock(this.#stage(onSample), this.load, index, salt);
  }

  /** Cancels whatever is in flight. */
  close(): Promise<void> {
    return this.shared.crew.close();
  }

  get load(): Load {
    return this.shared.plan.loads[0] as Load;
  }

  #stage(onSample?: Stage["onSample"]): Stage {
    return { ...this.shared, onSample, tally: new Tally(newTimings(), this.shared.plan.stream, {}) };
  }
}
