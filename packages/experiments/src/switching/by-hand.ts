import { createInterface } from "node:readline";
import { type Server, waitUntilReady } from "./readiness.ts";
import type { Switcher, Variant } from "./switcher.ts";

export interface Operator {
  input: NodeJS.ReadableStream;
  say(text: string): void;
}

/** The operator restarts the server. Each confirmation names its position, so that a stray Enter confirms nothing. */
export function switchByHand(configs: Record<Variant, string>, server: Server, { input, say }: Operator): Switcher {
  const reader = createInterface({ input });
  const lines = reader[Symbol.asyncIterator]();
  const close = (): void => reader.close();
  return {
    async switchTo(variant, position, signal) {
      const wanted = `${position} verified`;
      say(`Restart the server as the ${variant} (${configs[variant]}), and check that it took effect.`);
      signal.addEventListener("abort", close);
      while (!signal.aborted) {
        say(`Type "${wanted}" to go on:`);
        const { done, value } = await lines.next();
        if (done) break;
        if (value.trim().toLowerCase() === wanted.toLowerCase()) return waitUntilReady(server, signal);
      }
      return { problem: `The input ended before "${wanted}". Type it, or pass --baseline-cmd and --candidate-cmd.` };
    },
    close: async () => close(),
  };
}
