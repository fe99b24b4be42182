import { getHeapSpaceStatistics, setFlagsFromString } from "node:v8";

/** It grows by doubling, so this stops it at 8 MiB. Left alone, Node 20 grows it to 16 MiB and Node 24 to 64 MiB. */
const YOUNG_GENERATION_BYTES = 6 * 1024 * 1024;
const WATCH_EVERY_MS = 100;

/**
 * A gateway or a load generator keeps little and discards much, which V8's defaults for a large machine serve badly.
 * This changes the whole process, so it belongs to the command and not to the library. Call it once the code is loaded,
 * because a change of flags makes V8 reject its compiled-code cache.
 */
export function tuneCollector(): void {
  // Calls in flight outlive a collection or two, and V8 would take that as a reason to allocate every call as old.
  setFlagsFromString("--no-allocation-site-pretenuring");
  setFlagsFromString("--heap-growing-percent=30");
  // So little survives that waking other threads to help costs more than the work.
  setFlagsFromString("--no-parallel-scavenge");
  setFlagsFromString("--no-concurrent-array-buffer-sweeping");
}

export function tuneForGateway(): void {
  tuneCollector();
  // Optimising undici's WebAssembly parser leaves many megabytes behind for little gain.
  setFlagsFromString("--no-wasm-dynamic-tiering");
  setFlagsFromString("--no-wasm-tier-up");
  boundYoungGeneration();
}

/** Its largest size is fixed when Node starts, but its growth is not. It shrinks when idle, and must then grow back. */
function boundYoungGeneration(): void {
  let growth: number | undefined;
  const watch = (): void => {
    const young = getHeapSpaceStatistics().find(({ space_name }) => space_name === "new_space");
    const bytes = young ? young.space_used_size + young.space_available_size : 0;
    const wanted = bytes < YOUNG_GENERATION_BYTES ? 2 : 1;
    if (wanted !== growth) setFlagsFromString(`--semi-space-growth-factor=${wanted}`);
    growth = wanted;
  };
  watch();
  setInterval(watch, WATCH_EVERY_MS).unref();
}
