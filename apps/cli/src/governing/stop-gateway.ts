import type { Gateway } from "@throttle/proxy";

const STOP_SIGNALS = ["SIGTERM", "SIGINT", "SIGHUP"] as const;
/** npm and other wrappers pass on a Ctrl-C that the terminal has already delivered. */
const ECHO_MS = 250;

/** Resolves at the first signal to stop. The handlers stay, so that no later signal can interrupt the ledger. */
export function stopSignal(): Promise<void> {
  return new Promise((resolve) => {
    for (const signal of STOP_SIGNALS) process.on(signal, () => resolve());
  });
}

/** Lets calls in flight finish. Another signal cuts them at once, and they are still recorded. */
export async function drain(gateway: Gateway, drainSeconds: number): Promise<void> {
  const startedMs = performance.now();
  for (const signal of STOP_SIGNALS) {
    process.on(signal, () => void (performance.now() - startedMs > ECHO_MS && gateway.close(0)));
  }
  await gateway.close(drainSeconds * 1000);
}
