import { timingSafeEqual } from "node:crypto";
import type { Account, Routing } from "@throttle/broker";
import type { Call, Headers, Identity, Route } from "@throttle/governor";
import { type Labels, type Scope, UNBUDGETED } from "@throttle/ledger";
import { type Problem, querySecrets } from "@throttle/protocols";
import { callerKeys, forwardedHeaders } from "./http/headers.ts";

export interface AccessOptions {
  /** Every call spends from this budget or one below it. Without one, calls are recorded and never refused. */
  budget?: Scope;
  /** For calls that do not send their own. */
  labels?: Labels;
  /**
   * Makes the gateway private. Callers must show `key`, which goes no further, and an account's own key is looked up in
   * `accountKeys` by the name of its variable. Otherwise callers' keys are passed on and none is ever added.
   */
  private?: { key: string; accountKeys: Readonly<Record<string, string | undefined>> };
}

const LABELS = ["workload", "principal", "session", "run", "lane", "tags"].map(
  (label) => [label, `x-throttle-${label}`] as const,
);
const LONGEST_LABEL = 512;

export function authorise(headers: Headers, options: AccessOptions): Problem | undefined {
  if (options.private === undefined) return undefined;
  const expected = Buffer.from(options.private.key);
  const shown = callerKeys(headers).map((key) => Buffer.from(key));
  if (shown.some((key) => key.length === expected.length && timingSafeEqual(key, expected))) return undefined;
  const message = "This gateway belongs to one run. Send the key that the run put in OPENAI_API_KEY.";
  return { status: 401, code: "unauthenticated", message };
}

export function identify({ headers }: Call, options: AccessOptions): Identity | Problem {
  const { budget: scope } = options;
  let { labels } = options;
  for (const [label, header] of LABELS) {
    const value = headers[header];
    if (value) labels = { ...labels, [label]: String(value) };
  }
  const budget = String(headers["x-throttle-budget"] || (scope?.id ?? UNBUDGETED));
  if (
    budget.length > LONGEST_LABEL ||
    (labels && Object.values(labels).some((text) => (text?.length ?? 0) > LONGEST_LABEL))
  ) {
    return {
      status: 400,
      code: "invalid-request",
      message: `Shorten each x-throttle header to ${LONGEST_LABEL} bytes.`,
    };
  }
  return { budget, scope, labels };
}

export function routeTo(routing: Routing, call: Call, model: string, options: AccessOptions): Route | Problem {
  if (routing.kind === "no-pool") {
    const message = `No pool serves model ${JSON.stringify(model)}. Add it to a pool's models in throttle.yaml.`;
    return { status: 404, code: routing.kind, message };
  }
  if (routing.kind === "pool-full") {
    const message = `Every account in pool "${routing.pool}" is at its max-in-flight. Try again shortly, or raise it.`;
    return { status: 429, code: routing.kind, message };
  }
  const { account, release } = routing;
  const credentials = credentialsFor(account, call, options);
  if (!("status" in credentials)) return { destination: account, release, ...credentials };
  release();
  return credentials;
}

/** The headers that go to an account, and the credentials in them or in the URL. */
export function credentialsFor(
  { keyEnv, url, pool }: Account,
  { headers, query }: Pick<Call, "headers" | "query">,
  options: AccessOptions,
): Pick<Route, "headers" | "secrets"> | Problem {
  const inAccountUrl = querySecrets(url.query);
  const inUrl = [...inAccountUrl, ...querySecrets(query)];
  if (options.private === undefined) {
    if (keyEnv === undefined && inAccountUrl.length === 0) {
      return { headers: forwardedHeaders(headers, true), secrets: [...callerKeys(headers), ...inUrl] };
    }
    const message = `Pool "${pool}" has a key of its own, and the proxy only passes on its callers' keys. Remove the account's key, or use throttle run.`;
    return { status: 401, code: "unauthenticated", message };
  }
  const forwarded = forwardedHeaders(headers, false);
  if (keyEnv === undefined) return { headers: forwarded, secrets: inUrl };
  const key = options.private.accountKeys[keyEnv]?.trim();
  if (!key) {
    const message = `Pool "${pool}" takes its key from ${keyEnv}, which is not set. Set it and run again.`;
    return { status: 401, code: "no-account-key", message };
  }
  forwarded.authorization = `Bearer ${key}`;
  return { headers: forwarded, secrets: [key, encodeURIComponent(key), ...inUrl] };
}
