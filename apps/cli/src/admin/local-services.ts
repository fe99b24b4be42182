import { type Actor, authenticate, OPERATOR, openAccess } from "@throttle/access";
import type { Services } from "@throttle/proxy/admin";
import { keySources, Vault } from "@throttle/vault";
import type { Context } from "../context/context.ts";
import { ownKey } from "../context/own-key.ts";

const opened = new WeakMap<Context, Promise<Services>>();

/** On the command's own database, which closes when the command ends. */
export function localServices(context: Context): Promise<Services> {
  const services =
    opened.get(context) ??
    open(context).catch((error) => {
      // A gateway asks again when its database is back.
      opened.delete(context);
      throw error;
    });
  opened.set(context, services);
  return services;
}

/** THROTTLE_KEY's holder, or with no key the operator. */
export async function localActor(context: Context): Promise<Actor> {
  const key = ownKey();
  return key === undefined ? OPERATOR : authenticate(await localServices(context), key);
}

async function open(context: Context): Promise<Services> {
  const ledger = await context.ledger();
  const store = context.startStore();
  const keys = keySources(process.env, context.paths.vaultKey);
  return { ...(await openAccess(store, ledger)), vault: await Vault.open(store, { keys }) };
}
