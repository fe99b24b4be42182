import { listKeys, OPERATOR } from "@throttle/access";
import { type Account, poolOf } from "@throttle/broker";
import { UNBUDGETED } from "@throttle/ledger";
import { isLoopback } from "@throttle/protocols";
import { accountFaults, startGateway } from "@throttle/proxy";
import { allPrices } from "../context/all-prices.ts";
import type { Context } from "../context/context.ts";
import { proxyFlags } from "../context/flag-schemas.ts";
import { tuneForGateway } from "../context/tune-runtime.ts";
import { UsageError } from "../context/usage-error.ts";
import { defaultBudget, showAmount, standingBudget } from "../governing/choose-budget.ts";
import { gatewayOptions } from "../governing/gateway-options.ts";
import { gatewaySecrets } from "../governing/gateway-secrets.ts";
import { drain, stopSignal } from "../governing/stop-gateway.ts";
import { tlsFiles } from "../governing/tls-files.ts";
import { balanceDocument } from "../render/balance.ts";
import { renderProxy } from "../render/gateway.ts";

export async function proxy(context: Context): Promise<number> {
  const flags = context.flags(proxyFlags);
  const {
    backendUrl: url,
    host,
    port,
    lowerCaps,
    behindTlsProxy,
    requireKey,
    allowInsecureHttp: allowsInsecureHttp,
  } = flags;
  const tls = tlsFiles(context);
  const { terminal, settings } = context;
  const pools = url
    ? [poolOf("backend", { url, billing: "self-hosted", allowsInsecureHttp })]
    : (settings?.sections.pools ?? []);
  if (pools.length === 0)
    throw new UsageError("There is nowhere to send calls. Pass --backend-url, or add pools to throttle.yaml.");
  const isSelf = ({ url }: Account): boolean => isLoopback(url.hostname) && url.origin.endsWith(`:${port}`);
  if (pools.some(({ accounts }) => accounts.some(isSelf))) {
    throw new UsageError(
      `Port ${port} is in use by the backend, so the proxy would call itself. Choose another --port.`,
    );
  }
  const standing = defaultBudget(context);
  if (standing?.kind === "id" && flags.budget?.kind === "amount") {
    terminal.note(
      `warning: --budget takes the place of the default budget, so "${standing.id}" does not count these calls.`,
    );
  }
  if (flags.budget === undefined && settings?.sections.budgets?.length) {
    terminal.note("warning: no budget in throttle.yaml is chosen. Pass --budget ID, or set defaults.budget.");
  }

  const stopped = stopSignal();
  const options = await gatewayOptions(context, flags);
  const budget = flags.budget && (await standingBudget(context, flags.budget));
  const api = { services: async () => (await import("../admin/local-services.ts")).localServices(context) };
  const secrets = await gatewaySecrets(context, pools);
  const listening = { host, port, tls, behindTlsProxy, requireKey };
  const gateway = await startGateway({ ...options, ...listening, api, secrets, pools, budget, lowerCaps });
  try {
    const { needsKey } = gateway;
    for (const fault of await accountFaults(pools, { ...options, secrets })) terminal.note(`warning: ${fault}`);
    if (needsKey && !(await hasKeys(context)))
      terminal.note(
        'warning: every call needs a Throttle key, and there is none. Run "throttle key create --person NAME".',
      );
    await showAmount(context, flags.budget);
    const balance = (await options.ledger.status(budget?.id ?? UNBUDGETED))?.balance;
    const models = (await allPrices(context)).map(({ model }) => model);
    const baseUrl = `${gateway.url}/v1`;
    const document = { url: gateway.url, baseUrl, needsKey, budget: balance && balanceDocument(balance) };
    terminal.print(document, () => renderProxy({ baseUrl, needsKey, pools, balance, posture: flags.posture, models }));
    tuneForGateway();
    await stopped;
    terminal.note("Stopping once the calls in flight have finished. Another signal cuts them.");
  } finally {
    await drain(gateway, flags.drainSeconds);
    await secrets?.close();
  }
  return 0;
}

async function hasKeys(context: Context): Promise<boolean> {
  const services = { store: context.startStore(), ledger: await context.ledger(), now: Date.now };
  return (await listKeys(services, OPERATOR, { state: "active", limit: 1 })).keys.length > 0;
}
