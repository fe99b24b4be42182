import { expect, onTestFinished, vi } from "vitest";
import { answerAny } from "../../../../fixtures/support/any-protocol.ts";
import { mockServer } from "../../../../fixtures/support/mock-server.ts";
import { temporaryFolder } from "../../../../fixtures/support/temporary.ts";
import { Throttle } from "../index.ts";

/** What the mock's usual 100 in and 20 out cost at $3 and $15. */
export const USUAL = { state: "estimated", amount: 600_000n };

/** Points the default paths at an empty folder. */
export function emptyHome() {
  const home = temporaryFolder();
  vi.stubEnv("THROTTLE_HOME", home).stubEnv("THROTTLE_CONFIG", "").stubEnv("THROTTLE_LEDGER", "");
  vi.stubEnv("AWS_EC2_METADATA_DISABLED", "true");
  onTestFinished(() => vi.unstubAllEnvs());
  return home;
}

/** A Throttle with $1 and model `m` priced, and a mock provider that answers with `reply`. */
export async function openThrottle(reply = answerAny, options = {}) {
  emptyHome();
  const provider = await mockServer(reply);
  const warnings = [];
  const throttle = await Throttle.open({ budget: "$1", warn: (message) => warnings.push(message), ...options });
  onTestFinished(async () => {
    await provider.close();
    await throttle.close();
  });
  await throttle.ledger.prices.define("m", { input: 3, output: 15 });
  const records = () => throttle.ledger.requests();
  return {
    throttle,
    provider,
    warnings,
    root: provider.url.replace(/\/v1$/, ""),
    /** The records, newest first, once there are this many and all have ended. */
    async ended(count = 1) {
      await expect.poll(async () => (await records()).filter(({ outcome }) => outcome !== "open").length).toBe(count);
      return records();
    },
  };
}

export async function collect(iterable) {
  const items = [];
  for await (const item of iterable) items.push(item);
  return items;
}
