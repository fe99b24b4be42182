const LONGEST_MS = 2 ** 31 - 1;

/** Runs `work` with timers that never fire, so the ledger retries and recovers only when a step tells it to. */
export async function withStoppedTimers(work: () => Promise<void>): Promise<void> {
  const { setTimeout, setInterval } = globalThis;
  const never = (): NodeJS.Timeout => setTimeout(() => {}, LONGEST_MS).unref();
  Object.assign(globalThis, { setTimeout: never, setInterval: never });
  try {
    await work();
  } finally {
    Object.assign(globalThis, { setTimeout, setInterval });
  }
}
