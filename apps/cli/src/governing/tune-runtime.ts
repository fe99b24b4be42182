import { setFlagsFromString } from "node:v8";

/**
 * A gateway keeps little and discards much, which V8's defaults for a large machine serve badly. This changes the whole
 * process, so it belongs to the command and not to the library. Call it once the code is loaded, because a change of
 * flags makes V8 reject its compiled-code cache.
 */
export function tuneRuntime(): void {
  // Calls in flight outlive a collection or two, and V8 would take that as a reason to allocate every call as old.
  setFlagsFromString("--no-allocation-site-pretenuring");
  setFlagsFromString("--semi-space-growth-factor=1");
  setFlagsFromString("--heap-growing-percent=30");
  // Optimising undici's WebAssembly parser leaves many megabytes behind and gains nothing that can be measured.
  setFlagsFromString("--no-wasm-dynamic-tiering");
  setFlagsFromString("--no-wasm-tier-up");
}
