import type { Pool } from "@throttle/broker";
import { type Credentials, keySources, Vault } from "@throttle/vault";
import type { Context } from "../context/context.ts";

/** The vault is opened only for pools that name a secret. Close what this gives once the gateway has stopped. */
export async function gatewaySecrets(context: Context, pools: readonly Pool[]): Promise<Credentials | undefined> {
  if (!pools.some(({ accounts }) => accounts.some(({ keySecret }) => keySecret !== undefined))) return undefined;
  const vault = await Vault.open(context.startStore(), { keys: keySources(process.env, context.paths.vaultKey) });
  return vault.credentials();
}
