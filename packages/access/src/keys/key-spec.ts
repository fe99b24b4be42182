import { budgetChoiceSchema, durationSchema } from "@throttle/ledger";
import * as z from "zod";
import { AccessError } from "../access-error.ts";
import { lineOf, nameSchema, roleSchema } from "../fields.ts";

const LAST_MS = Date.UTC(9999, 0);

const expiry = z.string().transform((text, context): { atMs: number } | { afterMs: number } => {
  if (z.iso.date().safeParse(text).success || z.iso.datetime({ offset: true }).safeParse(text).success) {
    return { atMs: Date.parse(text) };
  }
  const afterMs = durationSchema.safeParse(text).data;
  if (afterMs) return { afterMs };
  context.addIssue(
    "must be a span such as 12h or 30d, a date such as 2030-01-31, or a time such as 2030-01-31T09:00:00Z",
  );
  return z.NEVER;
});

export const keySpecFields = {
  person: nameSchema.optional().describe("Who holds it. With a person's key and no machine, that person"),
  machine: nameSchema.optional().describe("The machine that holds it, or that its person uses it from"),
  role: roleSchema.optional().describe("The person's role. A new person is a member unless one is given"),
  approver: z.boolean().optional().describe("Lets a machine approve changes that tighten a limit"),
  budget: budgetChoiceSchema.optional().describe("An amount such as $5/day, or a stored budget's id"),
  models: z
    .array(lineOf(200))
    .min(1, "needs at least one pattern. Leave it out to allow every model")
    .max(50, "takes at most 50 patterns")
    .optional()
    .describe("Patterns, in which * is any text"),
  lane: lineOf(128).optional().describe("The lane of a call that names none"),
  expires: expiry.optional().describe("A span such as 30d, or a date or time. A date means its start in UTC"),
};

export const keySpecSchema = z.strictObject(keySpecFields);
export type KeySpec = z.output<typeof keySpecSchema>;

export function expiryOf({ expires }: KeySpec, nowMs: number): bigint | null {
  if (expires === undefined) return null;
  const atMs = "atMs" in expires ? expires.atMs : nowMs + expires.afterMs;
  if (atMs <= nowMs)
    throw new AccessError("invalid", "That expiry has passed. Give a later date, or a span such as 30d.");
  return BigInt(Math.min(atMs, LAST_MS));
}
