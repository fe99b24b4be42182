import * as z from "zod";
import { teamOf } from "../actor.ts";
import { afterSchema, keyIdSchema, limitSchema, nameSchema } from "../fields.ts";
import { operation } from "../operation.ts";
import { type CreatedKey, createKeys } from "./create-keys.ts";
import { KEY_STATES, keyDocument } from "./key-rows.ts";
import { keySpecFields, keySpecSchema } from "./key-spec.ts";
import { listKeys } from "./list-keys.ts";
import { revokeKey } from "./revoke-key.ts";

const team = nameSchema.optional().describe("By default, the caller's own");
const createdKey = z.object({ key: z.string().describe("Shown only this once"), ...keyDocument.shape });

export const KEY_OPERATIONS = [
  operation({
    name: "key.create",
    method: "POST",
    path: "/keys",
    summary: "Make a key for a person or a machine",
    input: z.strictObject({ team, ...keySpecFields }),
    output: createdKey,
    run: async (services, actor, { team, ...spec }) =>
      (await createKeys(services, actor, teamOf(actor, team), [spec]))[0] as CreatedKey,
  }),
  operation({
    name: "key.create-many",
    method: "POST",
    path: "/keys/batch",
    summary: "Make up to 1,000 keys, all or none",
    input: z.strictObject({
      team,
      // Every call's hold waits while they are written.
      keys: z.array(keySpecSchema).min(1, "needs at least one key").max(1_000, "takes at most 1,000 at a time"),
    }),
    output: z.object({ keys: z.array(createdKey) }),
    run: async (services, actor, { team, keys }) => ({
      keys: await createKeys(services, actor, teamOf(actor, team), keys),
    }),
  }),
  operation({
    name: "key.list",
    method: "GET",
    path: "/keys",
    summary: "List keys, newest first",
    input: z.strictObject({
      team: nameSchema.optional(),
      person: nameSchema.optional(),
      machine: nameSchema.optional(),
      state: z.enum(KEY_STATES, "must be active, expired or revoked").optional(),
      limit: limitSchema,
      after: afterSchema.optional(),
    }),
    output: z.object({ keys: z.array(keyDocument), next: z.string().nullable() }),
    run: listKeys,
  }),
  operation({
    name: "key.revoke",
    method: "DELETE",
    path: "/keys/{id}",
    summary: "Revoke a key, and those that a member made with it",
    input: z.strictObject({ id: keyIdSchema }),
    output: keyDocument.extend({ alsoRevoked: z.array(z.string()) }),
    run: (services, actor, { id }) => revokeKey(services, actor, id),
  }),
] as const;
