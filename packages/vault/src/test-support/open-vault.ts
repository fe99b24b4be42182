import { openStore } from "@throttle/store";
import { onTestFinished } from "vitest";
import { temporaryFile } from "../../../../fixtures/support/temporary.ts";
import { keySources, Vault } from "../index.ts";

export const VALUE = "sk-planted-7Hq2/x+9Z";
export const OPERATOR = { party: "operator" };

export function request(secret, fields = {}) {
  return { secret, purpose: "a test", host: "here", pid: 1, ...fields };
}

/** One process's view of a vault. Another with the same `keyFile` is on the same host. */
export async function openVault(
  location,
  { keyFile = temporaryFile("vault.key"), env = {}, clock = { ms: 1e12 } } = {},
) {
  const store = openStore(location);
  onTestFinished(() => store.close());
  const vault = await Vault.open(store, { keys: keySources(env, keyFile), now: () => clock.ms });
  const set = (name, fields = {}) =>
    vault.secrets.create("operator", {
      name,
      value: VALUE,
      scope: "server",
      grants: ["gateway", "operator"],
      ...fields,
    });
  const read = async (name) => (await vault.leases.take(OPERATOR, request(name))).value;
  return { vault, store, keyFile, clock, set, read };
}
