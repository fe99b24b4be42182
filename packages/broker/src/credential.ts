import { isLoopback, querySecrets, type ServerUrl } from "@throttle/protocols";
import type { Account } from "./pool.ts";
import { providerAt } from "./providers.ts";

/** Whether Throttle adds a credential to the account's calls, rather than passing on the caller's. */
export function addsCredential({ keyEnv, keySecret, signsForAws, url }: Account): boolean {
  return keyEnv !== undefined || keySecret !== undefined || signsForAws === true || querySecrets(url.query).length > 0;
}

/** Whether that credential would cross a network unencrypted, without the account's saying that it may. */
export function exposesCredential(account: Account): boolean {
  return !account.allowsInsecureHttp && isInTheClear(account.url) && addsCredential(account);
}

export function isInTheClear({ origin, hostname }: ServerUrl): boolean {
  return origin.startsWith("http:") && !isLoopback(hostname);
}

/** Any other host may be another Throttle gateway. */
export function isAtKnownProvider({ url: { hostname } }: Account): boolean {
  return providerAt(hostname).provider !== hostname;
}
