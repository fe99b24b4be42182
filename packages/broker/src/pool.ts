import type { Seller } from "@throttle/pricing";
import {
  API_NAMES,
  type ApiName,
  type CapField,
  capFieldAt,
  rootOf,
  type ServerUrl,
  type TokenCounter,
} from "@throttle/protocols";
import { providerAt } from "./providers.ts";

/** One server or provider account that calls can be sent to. */
export interface Account {
  pool: string;
  name: string;
  url: ServerUrl;
  /** Who serves and bills the calls. */
  provider: string;
  billing: "metered" | "self-hosted" | "subscription";
  /** Whose list prices apply. A server of one's own has none. */
  seller: Seller | undefined;
  region?: string;
  /** How to have the server count tokens. Left out, it is asked only once it has shown itself to be llama.cpp. */
  tokenCounter?: TokenCounter | "none";
  /** The environment variable that holds the account's key. Without one, the caller's own key is passed on. */
  keyEnv?: string;
  /** The secret in the vault that holds it. */
  keySecret?: string;
  /** Its credential may go to another machine over http://. */
  allowsInsecureHttp?: boolean;
  /** Where the key goes. By default, where the SDK of the call's protocol puts it. */
  keyHeader?: string;
  /** Requests are signed with the AWS credentials in the environment. */
  signsForAws?: boolean;
  maxInFlight?: number;
  /** The prompt cache is on a server of one's own, and no provider prices it. */
  ownCache: boolean;
  capField: CapField;
  /** Its output cap leaves reasoning out. */
  uncappedReasoning: boolean;
  /** When the caller leaves: `close` the upstream call, `drain` it to learn its exact cost, or with `auto` drain briefly after a large prompt. */
  onCut?: "close" | "drain" | "auto";
}

export interface Pool {
  name: string;
  apis: readonly ApiName[];
  /** Patterns such as `gpt-*`. A pool without any takes the models that no other pool lists. */
  models?: readonly string[];
  accounts: readonly Account[];
}

type Given = "pool" | "name" | "url" | "billing";

/** The API that an account speaks when its pool does not say. A server of one's own is offered them all. */
export function apisAt({ url, billing }: Pick<Account, "url" | "billing">): readonly ApiName[] {
  if (billing === "self-hosted") return API_NAMES;
  // Several providers serve another's API beside their own, under its name.
  const named = API_NAMES.find((api) => url.basePath.split("/").includes(api));
  return [named ?? providerAt(url.hostname).api];
}

export function accountAt(
  account: Pick<Account, Given> & Partial<Account>,
  apis: readonly ApiName[] = apisAt(account),
): Account {
  const { url, billing, capField = capFieldAt(url.hostname) } = account;
  const known = providerAt(url.hostname);
  const own = billing === "self-hosted";
  const { provider = own ? billing : known.provider, region = known.region } = account;
  // Bedrock bills for the whole answer, whether or not anyone reads it.
  const { onCut = apis.join() === "bedrock" ? "drain" : undefined } = account;
  return {
    ownCache: own,
    ...account,
    provider,
    region,
    capField,
    uncappedReasoning: provider === "xai",
    onCut,
    keyHeader: account.keyHeader ?? (provider === "azure" && apis.join() === "openai" ? "api-key" : undefined),
    seller: own ? undefined : { provider, url: url.display, region },
  };
}

/** A pool of one account that takes every model. */
export function poolOf(
  name: string,
  account: Pick<Account, "url" | "billing"> & Partial<Account>,
  apis: readonly ApiName[] = apisAt(account),
): Pool {
  return { name, apis, accounts: [accountAt({ ...account, pool: name, name: "main" }, apis)] };
}

/** What a pool takes and where it sends it, with each URL as its protocol's SDK takes one. */
export function describePool({ apis, models, accounts }: Pool): string {
  const urls = accounts.map(({ url }) => (apis.includes("openai") ? url.display : url.origin + rootOf(url)));
  return `${apis.length === 1 ? `${apis}, ` : ""}${models?.join(", ") ?? "any model"} -> ${urls.join(", ")}`;
}
