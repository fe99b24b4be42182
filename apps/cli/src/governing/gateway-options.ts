import type { GatewayOptions } from "@throttle/proxy";
import type * as z from "zod";
import type { Context } from "../context/context.ts";
import type { gatewayFlags } from "../context/flag-schemas.ts";

const REPEAT_AFTER_MS = 60_000;
const MAX_WARNINGS_A_MINUTE = 20;

/** What `proxy` and `run` set up in the same way. */
export async function gatewayOptions(
  context: Context,
  flags: z.output<typeof gatewayFlags>,
): Promise<Pick<GatewayOptions, "ledger" | "prices" | "timeoutMs" | "maxBodyBytes" | "warn">> {
  if (flags.budget?.kind === "amount" && flags.budget.amount === 0n) {
    context.terminal.note("warning: the budget is $0. If you typed more, put it in single quotes, as in '$50/day'.");
  }
  const recent = new Set<string>();
  return {
    ledger: await context.ledger(),
    prices: context.settings?.sections.prices,
    timeoutMs: Math.ceil(flags.backendTimeoutSeconds * 1000),
    maxBodyBytes: flags.maxBodyMib * 1024 * 1024,
    // One broken server would otherwise fill the log with a line for every call.
    warn(message: string): void {
      if (recent.has(message) || recent.size >= MAX_WARNINGS_A_MINUTE) return;
      recent.add(message);
      setTimeout(() => recent.delete(message), REPEAT_AFTER_MS).unref();
      context.terminal.note(`throttle: ${message}`);
    },
  };
}
