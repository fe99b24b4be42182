import { isKey, keyIdOf } from "@throttle/access";
import * as z from "zod";
import { pageFlags, text } from "../access/flags.ts";
import { type InputOf, operate } from "../admin/operate.ts";
import type { Context } from "../context/context.ts";
import { UsageError } from "../context/usage-error.ts";
import { renderKeyMade, renderKeys, renderKeysMade, renderRevoked } from "../render/access/keys.ts";

const createFlags = z.object({
  team: text,
  person: text,
  machine: text,
  role: text,
  budget: text,
  models: z
    .array(z.string())
    .transform((lists) => lists.flatMap((list) => list.split(",").map((pattern) => pattern.trim())))
    .optional(),
  lane: text,
  expires: text,
  approver: z.boolean().optional(),
});
const listFlags = z.object({ team: text, person: text, machine: text, state: text, ...pageFlags });

export async function createKey(context: Context): Promise<number> {
  const { terminal } = context;
  const { team, ...spec } = context.flags(createFlags);
  const path = context.path("from");
  if (path === undefined) {
    const made = await operate(context, "key.create", { team, ...spec } as InputOf<"key.create">);
    // The key alone goes to stdout, so that a shell can put it in a variable.
    if (!terminal.json) terminal.note(renderKeyMade(made));
    if (/^\$0\.00(\/|$)/.test(made.budget ?? ""))
      terminal.note("warning: the budget is $0. If you typed more, put it in single quotes.");
    return terminal.print(made, () => made.key);
  }
  if (Object.values(spec).some((value) => value !== undefined)) {
    throw new UsageError("--from goes only with --team. Put each key's other settings in the file.");
  }
  const keys = await (await import("../access/read-key-file.ts")).readKeyFile(path);
  const made = await operate(context, "key.create-many", { team, keys });
  return terminal.print(made, () => renderKeysMade(made.keys));
}

export async function listKeys(context: Context): Promise<number> {
  const page = await operate(context, "key.list", context.flags(listFlags) as InputOf<"key.list">);
  return context.terminal.print(page, () => renderKeys(page));
}

export async function revokeKey(context: Context): Promise<number> {
  const [named = ""] = context.args;
  const revoked = await operate(context, "key.revoke", { id: isKey(named) ? keyIdOf(named) : named });
  return context.terminal.print(revoked, () => renderRevoked(revoked));
}
