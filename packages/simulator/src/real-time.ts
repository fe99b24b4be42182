import { setTimeout as sleep } from "node:timers/promises";
import type { Engine } from "./engine.ts";

/** Gives a function that sets the engine stepping on the wall clock until it is idle again. */
export function inRealTime(engine: Engine): () => void {
  let stepping = false;
  return async () => {
    if (stepping) return;
    stepping = true;
    // Steps are due at absolute times, so a late timer does not slow the ones after it.
    for (let dueMs = performance.now(); !engine.idle; engine.endStep()) {
      dueMs += engine.beginStep();
      const earlyMs = dueMs - performance.now();
      await (earlyMs >= 1 ? sleep(earlyMs) : new Promise(setImmediate));
    }
    stepping = false;
  };
}
