import type { Account } from "@throttle/broker";
import type { Call, Route } from "@throttle/governor";
import { type Problem, querySecrets } from "@throttle/protocols";
import { callerKeys, forwardedHeaders } from "../http/headers.ts";
import type { AccountKey } from "./account-key.ts";
import { maskFor } from "./masks.ts";
import { sharedHeaders, sharedQuery } from "./shared-account.ts";
import { withParameters } from "./shown-keys.ts";
import { signerFor } from "./sign-for-aws.ts";

/** What goes to an account, and how to hide the credentials in it. */
export type Sent = Pick<Route, "headers" | "query" | "mask" | "sign" | "lent">;

/** The caller's own. */
export function passedCredentials({ url }: Account, { headers, query }: Call): Sent | Problem {
  if (url.hostname.endsWith(".amazonaws.com") && String(headers.authorization).startsWith("AWS4-")) {
    const message =
      "A signature that was made for the proxy is not valid at AWS. Send a Bedrock API key (AWS_BEARER_TOKEN_BEDROCK), or give the account key: aws:env, so that each call is signed again.";
    return { status: 401, code: "unauthenticated", message };
  }
  const mask = maskFor([...callerKeys(headers), ...querySecrets(query)]);
  return { headers: forwardedHeaders(headers, true), query, mask };
}

/** The account's, in place of the caller's. One that is `shared` takes less of the caller's request along. */
export function ownCredentials(account: Account, call: Call, { key, aws }: AccountKey, shared: boolean): Sent {
  const { url } = account;
  const headers = shared ? sharedHeaders(call.headers) : forwardedHeaders(call.headers, false);
  const query = shared ? sharedQuery(call.query) : withParameters(call.query, (name) => name !== "key");
  const secrets = [...querySecrets(url.query), ...(shared ? [] : querySecrets(query))];
  if (aws) {
    const { accessKeyId = "", secretAccessKey = "", sessionToken = "" } = aws.credentials;
    secrets.push(accessKeyId, secretAccessKey, sessionToken);
  } else if (key) {
    const header = account.keyHeader ?? call.endpoint.api.keyHeader;
    headers[header] = header === "authorization" ? `Bearer ${key}` : key;
    secrets.push(key);
  }
  const sign = aws && signerFor(url, aws.region, headers, aws.credentials);
  return { headers, query, sign, mask: maskFor(secrets, shared), lent: secrets.length > 0 };
}
