import { existsSync } from "node:fs";
import { keySources } from "@throttle/vault";
import * as z from "zod";
import { type InputOf, operate } from "../admin/operate.ts";
import type { Context } from "../context/context.ts";
import { UsageError } from "../context/usage-error.ts";
import { switchedOn, text, wholeNumber } from "../context/values.ts";
import {
  renderAudit,
  renderEndedLease,
  renderLeases,
  renderRevocation,
  renderSecret,
  renderSecrets,
  renderStored,
} from "../render/vault.ts";
import { onlyName, readValue } from "../vault/read-value.ts";
import { termFlags } from "../vault/vault-flags.ts";

const limit = wholeNumber(1, 1_000);

export async function setSecret(context: Context): Promise<number> {
  const name = onlyName(context);
  const { scope, noGateway } = context.flags(z.object({ scope: text.optional(), noGateway: switchedOn }));
  const terms = readTerms(context);
  const value = await readValue(context, name);
  const keyFile = keySources(process.env, context.paths.vaultKey).file.text;
  const hadKeyFile = existsSync(keyFile);
  const secret = await operate(context, "vault.set", { name, value, scope, gateway: !noGateway, ...terms });
  if (!hadKeyFile && existsSync(keyFile))
    context.terminal.note(
      `Made the master key in ${keyFile}. Back it up apart from the database: without it the secrets are lost.`,
    );
  return context.terminal.print(secret, () => renderStored(secret));
}

export async function rotateSecret(context: Context): Promise<number> {
  const name = onlyName(context);
  // A wrong name is better found before the value is typed.
  await operate(context, "vault.show", { name });
  const secret = await operate(context, "vault.rotate", { name, value: await readValue(context, name) });
  return context.terminal.print(
    secret,
    () =>
      `Rotated ${name} to version ${secret.version}. Gateways have it within a second.\nOnce calls in flight have ended, revoke the old value at its provider.`,
  );
}

export async function editSecret(context: Context): Promise<number> {
  const terms = readTerms(context);
  if (Object.values(terms).every((term) => term === undefined))
    throw new UsageError("Say what to change, with --owner, --rotate-every or --max-lease.");
  const secret = await operate(context, "vault.edit", { name: nameIn(context), ...terms });
  return context.terminal.print(secret, () => renderSecret(secret));
}

export async function listSecrets(context: Context): Promise<number> {
  if (context.args.length > 0)
    throw new UsageError("That is not one of the vault's commands or flags. See: throttle vault --help");
  const listing = await operate(context, "vault.list", {});
  return context.terminal.print(listing, () => renderSecrets(listing.secrets));
}

export async function showSecret(context: Context): Promise<number> {
  const secret = await operate(context, "vault.show", { name: nameIn(context) });
  return context.terminal.print(secret, () => renderSecret(secret));
}

export async function grantSecret(context: Context): Promise<number> {
  const { to } = context.flags(z.object({ to: text }));
  const secret = await operate(context, "vault.grant", { name: nameIn(context), to });
  const reach = to.startsWith("team:") ? "Every person and machine in that team" : to;
  return context.terminal.print(secret, () => `Granted ${secret.name} to ${to}. ${reach} can now lease its value.`);
}

export async function revokeSecret(context: Context): Promise<number> {
  const name = nameIn(context);
  if (context.oneOf("from", "lease") === "lease") {
    const { lease: id } = context.flags(z.object({ lease: text }));
    if ((await operate(context, "vault.follow-lease", { id })).secret !== name)
      throw new UsageError("That is a lease of another secret. See: throttle vault leases");
    const lease = await operate(context, "vault.end-lease", { id });
    return context.terminal.print(lease, () => renderEndedLease(lease));
  }
  const revocation = await operate(context, "vault.revoke", { name, ...context.flags(z.object({ from: text })) });
  return context.terminal.print(revocation, () => renderRevocation(revocation, "revoked"));
}

export async function deleteSecret(context: Context): Promise<number> {
  const revocation = await operate(context, "vault.delete", { name: nameIn(context) });
  return context.terminal.print(revocation, () => renderRevocation(revocation, "deleted"));
}

export async function listLeases(context: Context): Promise<number> {
  const flags = context.flags(z.object({ all: switchedOn, limit }));
  const listing = await operate(context, "vault.leases", {
    name: context.args[0],
    state: flags.all ? "all" : "live",
    limit: flags.limit,
  });
  return context.terminal.print(listing, () => renderLeases(listing.leases, flags));
}

export async function showAudit(context: Context): Promise<number> {
  const flags = context.flags(z.object({ limit, before: text.optional() }));
  const log = await operate(context, "vault.audit", { name: context.args[0], ...flags });
  return context.terminal.print(log, () => renderAudit(log.events, flags.limit));
}

function nameIn({ args }: Context): string {
  return args[0] ?? "";
}

function readTerms(context: Context): Omit<InputOf<"vault.edit">, "name"> {
  const { owner, rotateEvery, maxLease } = context.flags(termFlags);
  return { owner, rotateEverySeconds: rotateEvery, maxLeaseSeconds: maxLease };
}
