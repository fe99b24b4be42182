import { type CapField, capFieldAt, type ServerUrl, type TokenCounter } from "@throttle/protocols";

/** One server or provider account that calls can be sent to. */
export interface Account {
  pool: string;
  name: string;
  url: ServerUrl;
  /** Who serves and bills the calls. */
  provider: string;
  billing: "metered" | "self-hosted" | "subscription";
  /** How to have the server count tokens. Left out, it is asked only once it has shown itself to be llama.cpp. */
  tokenCounter?: TokenCounter | "none";
  /** The environment variable that holds the account's key. Without one, the caller's own key is passed on. */
  keyEnv?: string;
  maxInFlight?: number;
  /** The prompt cache is on a server of one's own, and no provider prices it. */
  ownCache: boolean;
  capField: CapField;
  /** When the caller leaves: `close` the upstream call, or `drain` it to learn its exact cost. */
  onCut: "close" | "drain";
}

export interface Pool {
  name: string;
  /** Patterns such as `gpt-*`. A pool without any takes the models that no other pool lists. */
  models?: readonly string[];
  accounts: readonly Account[];
}

type Given = "pool" | "name" | "url" | "billing";

export function accountAt(account: Pick<Account, Given> & Partial<Account>): Account {
  const { url, capField = capFieldAt(url.hostname), onCut = "close", billing } = account;
  const { provider = billing === "self-hosted" ? billing : providerAt(url.hostname) } = account;
  return { ownCache: account.billing === "self-hosted", ...account, provider, capField, onCut };
}

/** A pool of one account that takes every model. */
export function poolOf(name: string, account: Pick<Account, "url" | "billing"> & Partial<Account>): Pool {
  return { name, accounts: [accountAt({ ...account, pool: name, name: "main" })] };
}

const PROVIDERS: [RegExp, string][] = [
  [/(^|\.)api\.openai\.com$/, "openai"],
  [/\.azure\.com$/, "azure"],
  [/^api\.anthropic\.com$/, "anthropic"],
  [/\.googleapis\.com$/, "google"],
  [/^bedrock.*\.(amazonaws\.com|api\.aws)$/, "bedrock"],
  [/(^|\.)openrouter\.ai$/, "openrouter"],
];

function providerAt(hostname: string): string {
  return PROVIDERS.find(([hosts]) => hosts.test(hostname))?.[1] ?? hostname;
}
