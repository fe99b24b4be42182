import type { Account } from "@throttle/broker";
import type { Call, Route } from "@throttle/governor";
import { type Problem, querySecrets } from "@throttle/protocols";
import { callerKeys, forwardedHeaders } from "./http/headers.ts";
import { signerFor } from "./sign-for-aws.ts";

export type AccountKeys = Readonly<Record<string, string | undefined>>;

/** What goes to an account, and the credentials in it. */
type Credentials = Pick<Route, "headers" | "query" | "sign"> & { secrets: string[] };

const refused = (code: string, message: string): Problem => ({ status: 401, code, message });

/** The caller's own. */
export function passedCredentials(
  { keyEnv, signsForAws, url, pool }: Account,
  { headers, query }: Call,
): Credentials | Problem {
  if (keyEnv !== undefined || signsForAws || querySecrets(url.query).length > 0) {
    return refused(
      "unauthenticated",
      `Pool "${pool}" has a key of its own, and the proxy only passes on its callers' keys. Remove the account's key, or use throttle run.`,
    );
  }
  if (url.hostname.endsWith(".amazonaws.com") && String(headers.authorization).startsWith("AWS4-")) {
    return refused(
      "unauthenticated",
      "A signature that was made for the proxy is not valid at AWS. Send a Bedrock API key (AWS_BEARER_TOKEN_BEDROCK), or use throttle run, which signs each call again.",
    );
  }
  return { headers: forwardedHeaders(headers, true), query, secrets: [...callerKeys(headers), ...querySecrets(query)] };
}

/** The account's, in place of the caller's. */
export function ownCredentials(account: Account, call: Call, keys: AccountKeys): Credentials | Problem {
  const { keyEnv, url, pool } = account;
  const headers = forwardedHeaders(call.headers, false);
  const query = call.query.replace(/(?<=[?&])key=[^&]*&?/g, "").replace(/[?&]$/, "");
  const inUrl = [...querySecrets(url.query), ...querySecrets(query)];
  const missing = (variable: string): Problem =>
    refused("no-account-key", `Pool "${pool}" takes its key from ${variable}, which is not set. Set it and run again.`);
  if (account.signsForAws) {
    const {
      AWS_ACCESS_KEY_ID: accessKeyId,
      AWS_SECRET_ACCESS_KEY: secretAccessKey,
      AWS_SESSION_TOKEN: sessionToken,
    } = keys;
    if (!accessKeyId || !secretAccessKey) return missing("AWS_ACCESS_KEY_ID and AWS_SECRET_ACCESS_KEY");
    const region = account.region ?? keys.AWS_REGION ?? keys.AWS_DEFAULT_REGION;
    if (!region)
      return refused("no-account-key", `Pool "${pool}" has no region to sign for. Give its account a region.`);
    const sign = signerFor(url, region, headers, { accessKeyId, secretAccessKey, sessionToken });
    return { headers, query, sign, secrets: [accessKeyId, secretAccessKey, sessionToken ?? "", ...inUrl] };
  }
  if (keyEnv === undefined) return { headers, query, secrets: inUrl };
  const key = keys[keyEnv]?.trim();
  if (!key) return missing(keyEnv);
  const header = account.keyHeader ?? call.endpoint.api.keyHeader;
  headers[header] = header === "authorization" ? `Bearer ${key}` : key;
  return { headers, query, secrets: [key, ...inUrl] };
}
