import { poolOf } from "@throttle/broker";
import { UNBUDGETED } from "@throttle/ledger";
import { startGateway } from "@throttle/proxy";
import type { Context } from "../context/context.ts";
import { UsageError } from "../context/usage-error.ts";
import { switchedOn, text, wholeNumber } from "../context/values.ts";
import { showAmount, standingBudget } from "../governing/choose-budget.ts";
import { gatewayFlags, gatewayOptions } from "../governing/gateway-flags.ts";
import { drain, stopSignal } from "../governing/stop-gateway.ts";
import { tuneRuntime } from "../governing/tune-runtime.ts";
import { renderProxy } from "../render/gateway.ts";
import { balanceDocument } from "../render/status.ts";

const flagsSchema = gatewayFlags.extend({ host: text, port: wholeNumber(0, 65_535), lowerCaps: switchedOn });

export async function proxy(context: Context): Promise<number> {
  const flags = context.flags(flagsSchema);
  const { backendUrl: url, host, port, lowerCaps } = flags;
  const { terminal, settings } = context;
  const pools = url ? [poolOf("backend", { url, billing: "self-hosted" })] : (settings?.sections.pools ?? []);
  if (pools.length === 0)
    throw new UsageError("There is nowhere to send calls. Pass --backend-url, or add pools to throttle.yaml.");
  if (flags.budget === undefined && settings?.sections.budgets?.length) {
    terminal.note("warning: no budget in throttle.yaml is chosen. Pass --budget ID, or set defaults.budget.");
  }

  const stopped = stopSignal();
  const options = await gatewayOptions(context, flags);
  const budget = flags.budget && (await standingBudget(context, flags.budget));
  const gateway = await startGateway({ ...options, pools, budget, host, port, lowerCaps });
  try {
    await showAmount(context, flags.budget);
    const balance = (await options.ledger.status(budget?.id ?? UNBUDGETED))?.balance;
    const priced = [...(await options.ledger.prices.list()), ...(options.prices ?? [])].map(({ model }) => model);
    const baseUrl = `${gateway.url}/v1`;
    const document = { url: gateway.url, baseUrl, budget: balance && balanceDocument(balance) };
    terminal.print(document, () => renderProxy({ baseUrl, pools, balance, priced }));
    tuneRuntime();
    await stopped;
    terminal.note("Stopping once the calls in flight have finished. Another signal cuts them.");
  } finally {
    await drain(gateway, flags.drainSeconds);
  }
  return 0;
}
