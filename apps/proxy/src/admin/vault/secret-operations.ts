import { AccessError } from "@throttle/access";
import type { Party, Scope } from "@throttle/vault";
import * as z from "zod";
import { describeRevocation, describeSecret, revocationDocument, secretDocument } from "./documents.ts";
import { name, PARTIES, party, scope, terms, termsOf, value } from "./fields.ts";
import { managed, seen } from "./find.ts";
import { operation } from "./operation.ts";
import { firstGrants, firstOwner, oversees, partyOf, reachOf, sees } from "./rights.ts";

export const SECRET_OPERATIONS = [
  operation({
    name: "vault.set",
    method: "POST",
    path: "/vault/secrets",
    summary: "Store a new secret",
    input: z.strictObject({
      name,
      value,
      scope: scope
        .optional()
        .describe("server, team:TEAM or person:TEAM:NAME. By default, the widest that the caller administers"),
      gateway: z.boolean().default(true).describe("Whether gateways are granted it"),
      ...terms,
    }),
    output: secretDocument,
    async run({ vault, now }, actor, input) {
      const scope = (input.scope as Scope | undefined) ?? reachOf(actor);
      if (scope === undefined || !oversees(actor, scope))
        throw new AccessError(
          "forbidden",
          "Storing a secret needs a personal key: of an owner or admin, unless the secret is for that person alone.",
        );
      const { owner = firstOwner(actor, scope), ...rest } = termsOf(scope, input);
      const grants = firstGrants(actor, scope, input.gateway);
      const secret = { name: input.name, value: input.value, scope, owner, grants, ...rest };
      return describeSecret(await vault.secrets.create(partyOf(actor), secret), actor, now());
    },
  }),
  operation({
    name: "vault.list",
    method: "GET",
    path: "/vault/secrets",
    summary: "List the secrets that the caller manages or is granted",
    input: z.strictObject({}),
    output: z.object({ secrets: z.array(secretDocument) }),
    async run({ vault, now }, actor) {
      const secrets = (await vault.secrets.list()).filter((secret) => sees(actor, secret));
      return { secrets: secrets.map((secret) => describeSecret(secret, actor, now())) };
    },
  }),
  operation({
    name: "vault.show",
    method: "GET",
    path: "/vault/secrets/{name}",
    summary: "All about a secret but its value",
    input: z.strictObject({ name }),
    output: secretDocument,
    run: async ({ vault, now }, actor, { name }) => describeSecret(await seen(vault, actor, name), actor, now()),
  }),
  operation({
    name: "vault.rotate",
    method: "PUT",
    path: "/vault/secrets/{name}/value",
    summary: "Replace a secret's value",
    input: z.strictObject({ name, value }),
    output: secretDocument,
    async run({ vault, now }, actor, { name, value }) {
      await managed(vault, actor, name);
      return describeSecret(await vault.secrets.rotate(partyOf(actor), name, value), actor, now());
    },
  }),
  operation({
    name: "vault.edit",
    method: "PATCH",
    path: "/vault/secrets/{name}",
    summary: "Change a secret's owner, rotation or longest lease",
    input: z.strictObject({ name, ...terms }),
    output: secretDocument,
    async run({ vault, now }, actor, input) {
      const { scope } = await managed(vault, actor, input.name);
      return describeSecret(await vault.secrets.edit(partyOf(actor), input.name, termsOf(scope, input)), actor, now());
    },
  }),
  operation({
    name: "vault.delete",
    method: "DELETE",
    path: "/vault/secrets/{name}",
    summary: "Delete a secret, and list who already has its value",
    input: z.strictObject({ name }),
    output: revocationDocument,
    async run({ vault, now }, actor, { name }) {
      await managed(vault, actor, name);
      return describeRevocation(name, await vault.secrets.delete(partyOf(actor), name), now());
    },
  }),
  operation({
    name: "vault.grant",
    method: "POST",
    path: "/vault/secrets/{name}/grants",
    summary: "Let a person, a machine, a team or the gateways lease a secret",
    input: z.strictObject({ name, to: party }),
    output: secretDocument,
    async run({ vault, now }, actor, { name, to }) {
      await managed(vault, actor, name);
      return describeSecret(await vault.secrets.grant(partyOf(actor), name, to as Party), actor, now());
    },
  }),
  operation({
    name: "vault.revoke",
    method: "DELETE",
    path: "/vault/secrets/{name}/grants",
    summary: "Take away one grant or all, and list who already has the value",
    input: z.strictObject({ name, from: z.union([z.literal("all"), party], `must be all, ${PARTIES}`) }),
    output: revocationDocument,
    async run({ vault, now }, actor, { name, from }) {
      await managed(vault, actor, name);
      return describeRevocation(name, await vault.secrets.revoke(partyOf(actor), name, from as Party | "all"), now());
    },
  }),
] as const;
