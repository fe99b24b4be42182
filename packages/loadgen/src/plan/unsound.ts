import type { LoadPlan } from "./plan.ts";
import { scheduleOf } from "./schedule.ts";

/** Why a plan could not offer the load that it names, if it could not. */
export function unsoundPlan(plan: LoadPlan): string | undefined {
  for (const load of plan.loads) {
    for (let index = 0; index < plan.blocks; index++) {
      const { count } = scheduleOf(plan, load, index);
      if (count === 0) {
        return `The trace has no request for block ${index + 1}. Lower --blocks, or change --requests-per-block or --block-seconds`;
      }
      if (load.kind === "closed" && count < load.value) {
        return `A block of ${count} cannot reach concurrency ${load.value}. Raise --requests-per-block`;
      }
    }
  }
  return undefined;
}
