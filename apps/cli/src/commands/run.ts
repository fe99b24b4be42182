import { randomBytes } from "node:crypto";
import { poolOf } from "@throttle/broker";
import { accountFaults, startGateway } from "@throttle/proxy";
import type { Context } from "../context/context.ts";
import { runFlags } from "../context/flag-schemas.ts";
import { ownKey } from "../context/own-key.ts";
import { UsageError } from "../context/usage-error.ts";
import { keyIn } from "../context/values.ts";
import { childCommand } from "../governing/child-command.ts";
import { childEnvironment } from "../governing/child-environment.ts";
import { runBudget } from "../governing/choose-budget.ts";
import { poolsFor } from "../governing/environment-pools.ts";
import { gatewayOptions } from "../governing/gateway-options.ts";
import { gatewaySecrets } from "../governing/gateway-secrets.ts";
import { runChild } from "../governing/run-child.ts";
import { drain } from "../governing/stop-gateway.ts";
import { balanceDocument } from "../render/balance.ts";
import { renderRun } from "../render/gateway.ts";

export async function run(context: Context): Promise<number> {
  const flags = context.flags(runFlags);
  const { terminal } = context;
  const { backendUrl: url, apiKeyEnv: keyEnv, allowInsecureHttp: allowsInsecureHttp } = flags;
  if (context.args[0] === "") throw new UsageError("The command is empty. Give a program after --.");
  const callersKey = ownKey();
  if (url && keyEnv) keyIn(keyEnv);
  const filePools = context.settings?.sections.pools ?? [];
  const pools = url
    ? [poolOf("backend", { url, billing: "self-hosted", keyEnv, keyHeader: "authorization", allowsInsecureHttp })]
    : poolsFor(process.env, filePools, allowsInsecureHttp);
  if (pools.length === 0) {
    terminal.note(
      "throttle: calls have nowhere to go. Set a provider's key, such as OPENAI_API_KEY, or pass --backend-url.",
    );
  }

  if (flags.budget === undefined)
    terminal.note("throttle: there is no --budget, so calls are recorded and never refused.");
  if (context.isGiven("budget") && flags.budget?.kind === "amount" && flags.budget.recur !== "once") {
    terminal.note(
      "throttle: this budget is fresh for each run. To cap all runs together, set defaults.budget in throttle.yaml.",
    );
  }

  const options = await gatewayOptions(context, flags);
  const budget = await runBudget(context, context.isGiven("budget") ? flags.budget : undefined);
  const key = `throttle-run-${randomBytes(24).toString("base64url")}`;
  const secrets = await gatewaySecrets(context, pools);
  for (const fault of await accountFaults(pools, { ...options, secrets })) terminal.note(`throttle: ${fault}`);
  // A secret of a team or a person serves only their calls. With THROTTLE_SERVER, the key is for another database.
  const as = secrets && !process.env.THROTTLE_SERVER ? callersKey : undefined;
  const gateway = await startGateway({
    ...options,
    pools,
    budget,
    labels: { ...options.labels, run: flags.run },
    lowerCaps: true,
    onCut: "auto",
    secrets,
    run: { key, as },
  });
  const { env, withheld } = childEnvironment(process.env, [...pools, ...filePools], { url: gateway.url, key });
  if (withheld.length > 0)
    terminal.note(`throttle: withheld ${withheld.join(", ")}, which could spend outside the budget.`);

  // With --json, stdout is for the one document, so the child's goes to stderr.
  const child = await runChild(childCommand(context.args, gateway.url), env, terminal.json ? 2 : 1).finally(() =>
    drain(gateway, flags.drainSeconds).then(() => secrets?.close()),
  );
  if (child.kind === "not-started") return terminal.fail(child.problem, child.exitCode);
  await options.ledger.flush();
  const status = await options.ledger.status(budget.id);
  if (status && terminal.json)
    terminal.print({ ...balanceDocument(status.balance), exitCode: child.exitCode }, () => "");
  else if (status) terminal.note(renderRun(status.balance, flags.run));
  return child.exitCode;
}
