import { timingSafeEqual } from "node:crypto";
import type { Routing } from "@throttle/broker";
import type { Call, Route } from "@throttle/governor";
import type { Labels, Scope } from "@throttle/ledger";
import type { Problem } from "@throttle/protocols";
import { maskFor } from "./access/masks.ts";
import { type AccountKeys, ownCredentials, passedCredentials } from "./credentials.ts";
import { callerKeys } from "./http/headers.ts";

export interface AccessOptions {
  /** Every call spends from this budget or one below it. Without one, calls are recorded and never refused. */
  budget?: Scope;
  /** For calls that do not send their own. */
  labels?: Labels;
  /**
   * Makes the gateway private. Callers must show `key`, which goes no further, and an account's own key is looked up in
   * `accountKeys` by the name of its variable. Otherwise callers' keys are passed on and none is ever added.
   */
  private?: { key: string; accountKeys: AccountKeys };
}

export function authorise(
  { headers, query }: Pick<Call, "headers" | "query">,
  options: AccessOptions,
): Problem | undefined {
  if (options.private === undefined) return undefined;
  const expected = Buffer.from(options.private.key);
  // Google's API also takes a key in the query.
  const inQuery = query === "" ? [] : new URLSearchParams(query).getAll("key");
  const shown = [...callerKeys(headers), ...inQuery].map((key) => Buffer.from(key));
  if (shown.some((key) => key.length === expected.length && timingSafeEqual(key, expected))) return undefined;
  const message =
    "This gateway belongs to one run. Send the key that the run put in OPENAI_API_KEY, ANTHROPIC_API_KEY, GEMINI_API_KEY or AWS_BEARER_TOKEN_BEDROCK.";
  return { status: 401, code: "unauthenticated", message };
}

export function routeTo(routing: Routing, call: Call, model: string, options: AccessOptions): Route | Problem {
  if (routing.kind === "no-pool") {
    const protocol = `the ${call.endpoint.api.name} protocol`;
    const message = `No pool serves ${model ? `model ${JSON.stringify(model)} in ${protocol}` : protocol}. Add one to throttle.yaml, or check its "protocol"${options.private ? ", or give throttle run that provider's key" : ""}.`;
    return { status: 404, code: routing.kind, message };
  }
  if (routing.kind === "pool-full") {
    const message = `Every account in pool "${routing.pool}" is at its max-in-flight. Try again shortly, or raise it.`;
    return { status: 429, code: routing.kind, message };
  }
  const { account, release } = routing;
  if (routing.guessed && options.private === undefined && callerKeys(call.headers).length > 0) {
    release();
    const message =
      "This request names no model, and its protocol has pools at several hosts, so its key could go to the wrong one. Send it to the provider itself.";
    return { status: 404, code: "no-pool", message };
  }
  const credentials = options.private
    ? ownCredentials(account, call, options.private.accountKeys)
    : passedCredentials(account, call);
  if (!("status" in credentials)) {
    const { secrets, ...sent } = credentials;
    const lent = options.private !== undefined;
    return { destination: account, release, ...sent, mask: maskFor(secrets), lent, keyed: lent };
  }
  release();
  return credentials;
}
