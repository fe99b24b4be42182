import { type Allowance, budgetChoiceSchema } from "@throttle/ledger";
import { type Nanos, parseUsd } from "@throttle/pricing";
import * as z from "zod";
import { AccessError } from "../access-error.ts";
import { keyIdSchema, nameSchema } from "../fields.ts";
import { unquoted } from "../parse-input.ts";

const WHOLE = "must be a whole number from 1 to 1000000, or none";
const amountText = z.string('must be text, such as "$5"').max(64, "is too long to be an amount");

export const teamLimitFields = {
  dailyBudget: amountText.optional().describe("Dollars for the whole team each UTC day, or none"),
  personBudget: amountText.optional().describe("Dollars for each person each UTC day, or none"),
  concurrency: z
    .union([z.int(WHOLE).min(1, WHOLE).max(1_000_000, WHOLE), z.literal("none")], WHOLE)
    .optional()
    .describe("Calls in flight for each person or machine, or none"),
};

export const limitFields = {
  ...teamLimitFields,
  person: nameSchema.optional().describe("The one person whose daily `budget` changes"),
  key: keyIdSchema.optional().describe("The id of the key whose `budget` changes"),
  budget: amountText.optional().describe("An amount, or none. For a person, also default. For a key, as $5/day"),
  ceiling: amountText.optional().describe("The server's emergency limit on a UTC day's metered spend, or none"),
};

/** A change as it was asked for. It is stored this way, and judged only against the limits of the moment. */
export const limitChangeSchema = z.strictObject(limitFields);
export type LimitChange = z.output<typeof limitChangeSchema>;

export function isEmpty(asked: LimitChange): boolean {
  return Object.values(asked).every((value) => value === undefined);
}

/** Null for `none`. */
export function dailyAmount(text: string, subject: string): Nanos | null {
  if (text === "none") return null;
  const parsed = parseUsd(text.replace(/\s*\/\s*day$/i, ""));
  if (parsed.kind === "amount") return parsed.amount;
  throw new AccessError(
    "invalid",
    `${subject} is dollars a day, or none: ${unquoted(parsed.problem)}, in single quotes if it has a $.`,
  );
}

/** Null for `none`. */
export function keyAllowance(text: string): Allowance | null {
  if (text === "none") return null;
  const { data, error } = budgetChoiceSchema.safeParse(text);
  if (data?.kind === "amount") return data;
  const problem = error?.issues[0]?.message ?? "to put it on a stored budget, make a new key";
  throw new AccessError(
    "invalid",
    `A key's budget changes to an amount such as '$5/day', or none: ${unquoted(problem)}.`,
  );
}
