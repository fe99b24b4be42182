import { type SendAlert, webhook } from "@throttle/ledger";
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
): Promise<
  Pick<GatewayOptions, "ledger" | "store" | "accountKeys" | "labels" | "prices" | "timeoutMs" | "maxBodyBytes" | "warn">
> {
  if (flags.budget?.kind === "amount" && flags.budget.amount === 0n) {
    context.terminal.note("warning: the budget is $0. If you typed more, put it in single quotes, as in '$50/day'.");
  }
  const recent = new Set<string>();
  // One broken server would otherwise fill the log with a line for every call.
  const warn = (message: string): void => {
    if (recent.has(message) || recent.size >= MAX_WARNINGS_A_MINUTE) return;
    recent.add(message);
    setTimeout(() => recent.delete(message), REPEAT_AFTER_MS).unref();
    context.terminal.note(`throttle: ${message}`);
  };
  const { posture, maxWaitSeconds, alertWebhook, workload } = flags;
  const onAlert = alertWebhook === undefined ? undefined : reporting(webhook(alertWebhook), warn);
  return {
    ledger: await context.ledger({ posture, maxWaitMs: Math.ceil(maxWaitSeconds * 1000), onAlert }),
    store: context.startStore(),
    accountKeys: process.env,
    labels: workload === undefined ? undefined : { workload },
    prices: context.settings?.sections.prices,
    timeoutMs: Math.ceil(flags.backendTimeoutSeconds * 1000),
    maxBodyBytes: flags.maxBodyMib * 1024 * 1024,
    warn,
  };
}

function reporting(send: SendAlert, warn: (message: string) => void): SendAlert {
  return async (alert) => {
    try {
      await send(alert);
    } catch (error) {
      warn(`${(error as Error).message} Check --alert-webhook. The alert will be sent again: ${alert.text}`);
      throw error;
    }
  };
}
