import { type CapField, capFieldAt, type ServerUrl } from "@throttle/protocols";

/** One server or provider account that calls can be sent to. */
export interface Account {
  pool: string;
  name: string;
  url: ServerUrl;
  billing: "metered" | "self-hosted";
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
  const { url, capField = capFieldAt(url.hostname), onCut = "close" } = account;
  return { ownCache: account.billing === "self-hosted", ...account, capField, onCut };
}

/** A pool of one account that takes every model. */
export function poolOf(name: string, account: Pick<Account, "url" | "billing"> & Partial<Account>): Pool {
  return { name, accounts: [accountAt({ ...account, pool: name, name: "main" })] };
}
