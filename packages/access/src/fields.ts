import { type Nanos, toDecimal } from "@throttle/pricing";
import * as z from "zod";
import { ROLES } from "./actor.ts";
import { holdsKey } from "./keys/key-text.ts";

const NO_KEY = "must not be a Throttle key, since it is stored and shown";

/** With no colon, which parts a budget's id, and no slash, which parts a path. */
export const nameSchema = z
  .string("is needed")
  .refine((text) => !holdsKey(text), NO_KEY)
  .regex(
    /^[A-Za-z0-9][\w.@+-]{0,63}$/,
    "must start with a letter or digit, and have at most 64 of a-z, A-Z, 0-9 and . _ @ + -",
  );

export function lineOf(longest: number): z.ZodString {
  return z
    .string()
    .max(longest, `must have at most ${longest} characters`)
    .refine((text) => /^\P{Cc}+$/u.test(text), "must be one line of text")
    .refine((text) => !holdsKey(text), NO_KEY);
}

export const roleSchema = z.enum(ROLES, "must be owner, admin or member");
export const keyIdSchema = z
  .string()
  .regex(/^[0-9a-f]{16}$/, 'must be the id of a key, as "throttle key list" shows it');
export const limitSchema = z.coerce
  .number<number | string>("must be a number")
  .int("must be a whole number")
  .min(1, "must be at least 1")
  .max(1_000, "must be at most 1000")
  .default(50);
export const afterSchema = z.string().regex(/^\d{1,15}$/, 'must be the "next" of an earlier page');

export const usd = z.string().describe("Dollars, as an exact decimal");
export const time = z.string().describe("An ISO 8601 time in UTC");

export function usdOf(amount: Nanos | null | undefined): string | null {
  return amount === null || amount === undefined ? null : toDecimal(amount);
}

export function timeOf(ms: bigint | number): string {
  return new Date(Number(ms)).toISOString();
}
