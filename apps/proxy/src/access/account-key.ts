import { holdsKey } from "@throttle/access";
import { type Account, exposesCredential, isAtKnownProvider, type Pool } from "@throttle/broker";
import type { Problem } from "@throttle/protocols";
import type { Credential } from "@throttle/vault";
import type aws4 from "aws4";
import type { AccessOptions } from "./options.ts";

/** An account's own credential, if it has one outside its URL. */
export interface AccountKey {
  key?: string;
  aws?: { region: string; credentials: aws4.Credentials };
}

/** `secret` is what the vault gave for the account. A problem's words are fit for a caller. */
export function keyOf(
  account: Account,
  { accountKeys = {} }: AccessOptions,
  secret?: Credential,
): AccountKey | Problem {
  const { pool, keyEnv, keySecret } = account;
  const refused = (fault: string): Problem => ({
    status: 401,
    code: "no-account-key",
    message: `Pool "${pool}" ${fault}`,
  });
  const unset = (name: string): Problem =>
    refused(`takes its key from ${name}, which is not set. Set it and start again.`);
  if (exposesCredential(account)) {
    return refused(
      `would send its key to ${account.url.origin} unencrypted. Use https://, or on a network that you trust, pass --allow-insecure-http.`,
    );
  }
  if (account.signsForAws) {
    const { AWS_ACCESS_KEY_ID: accessKeyId, AWS_SECRET_ACCESS_KEY: secretAccessKey } = accountKeys;
    if (!accessKeyId || !secretAccessKey) return unset("AWS_ACCESS_KEY_ID and AWS_SECRET_ACCESS_KEY");
    const region = account.region ?? accountKeys.AWS_REGION ?? accountKeys.AWS_DEFAULT_REGION;
    if (!region) return refused("has no region to sign for. Give its account a region.");
    return {
      aws: { region, credentials: { accessKeyId, secretAccessKey, sessionToken: accountKeys.AWS_SESSION_TOKEN } },
    };
  }
  if (keySecret !== undefined && secret?.kind !== "leased") {
    const problem = refused(`takes its key from vault:${keySecret}, which the gateway cannot use. Its log says why.`);
    return secret?.fault === "database" ? { ...problem, status: 503, code: "ledger-unavailable" } : problem;
  }
  const key = (secret?.kind === "leased" ? secret.value : keyEnv && accountKeys[keyEnv])?.trim();
  if (keyEnv !== undefined && !key) return unset(keyEnv);
  if (key && holdsKey(key) && isAtKnownProvider(account))
    return refused(`has a Throttle key in place of ${account.provider}'s. Give it the provider's, or a gateway's URL.`);
  return { key };
}

/** For the gateway's log alone, since the vault's reason may name a file. */
export function explainSecret({ pool, keySecret }: Account, secret: Credential | undefined): string | undefined {
  return secret?.kind === "unavailable" ? `Pool "${pool}" cannot use vault:${keySecret}. ${secret.reason}` : undefined;
}

/** Why any of these pools' accounts cannot serve a call now. */
export async function accountFaults(pools: readonly Pool[], options: AccessOptions): Promise<string[]> {
  const faults = pools
    .flatMap(({ accounts }) => accounts)
    .map(async (account) => {
      const secret = account.keySecret === undefined ? undefined : await options.secrets?.get(account.keySecret);
      const key = keyOf(account, options, secret);
      return "status" in key ? [explainSecret(account, secret) ?? key.message] : [];
    });
  return [...new Set((await Promise.all(faults)).flat())];
}
