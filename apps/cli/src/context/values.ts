import { namesSecret } from "@throttle/experiments/shareable";
import { type Nanos, usdSchema } from "@throttle/pricing";
import { serverUrlSchema } from "@throttle/protocols";
import * as z from "zod";
import { count } from "../render/figures.ts";
import { UsageError } from "./usage-error.ts";

/** Schemas for flag values. Each takes the text that was typed, whether as a flag or under `defaults`. */

export { wholeNumber } from "./whole-number.ts";

export function decimal(min: number, max: number): z.ZodType<number, string> {
  return z
    .string()
    .transform((text) => (text.trim() === "" ? Number.NaN : Number(text.replace(/%$/, ""))))
    .refine((value) => value >= min && value <= max, `must be a number from ${min} to ${count(max)}`);
}

const POWERS_OF_TEN: Record<string, number> = { "": 0, K: 3, M: 6, B: 9, T: 12 };
const VOLUME = /^(\d+|[1-9]\d{0,2}(?:,\d{3})+)(\.\d+)? ?([KMBT]?)$/i;

/** A whole number of tokens, written out or as 750K, 500M, 2.5B or 1T. */
export const tokenVolume: z.ZodType<number, string> = z
  .string()
  .transform((text) => {
    const [, whole, fraction = "", unit = ""] = VOLUME.exec(text.trim()) ?? [];
    // Multiplying would make 4.1M a hair less than 4,100,000.
    return Number(`${whole?.replaceAll(",", "")}${fraction}e${POWERS_OF_TEN[unit.toUpperCase()]}`);
  })
  .refine(
    (tokens) => Number.isInteger(tokens) && tokens >= 1 && tokens <= 1e15,
    "must be a whole number of tokens from 1 to 1000T, as in 500M, 2.5B or 750000",
  );

/** Several values, typed with spaces or commas between them, or as a list in the file. They come out in rising order. */
export function levels(each: z.ZodType<number, string>): z.ZodType<number[]> {
  return z
    .union([z.string(), z.array(z.string())])
    .transform((typed) => [typed].flat().flatMap((part) => part.split(/[\s,]+/).filter(Boolean)))
    .refine(
      (parts) => !parts.some((part) => /^0\d/.test(part)),
      "takes commas between values. Write a thousand as 1000",
    )
    .pipe(z.array(each).min(1, "is empty. Give it a value").max(64, "takes at most 64 values"))
    .refine((values) => new Set(values).size === values.length, "has the same value twice. Leave one out")
    .transform((values) => values.toSorted((a, b) => a - b));
}

export function oneOf<const Names extends readonly string[]>(names: Names): z.ZodType<Names[number], string> {
  const plain = (name: string): string => name.toLowerCase().replaceAll("-", "_");
  return z
    .string()
    .transform((typed) => names.find((name) => plain(name) === plain(typed)) ?? typed)
    .pipe(z.enum(names, `must be one of ${names.join(", ")}`) as z.ZodType<Names[number], string>);
}

export const price: z.ZodType<Nanos, string> = z
  .string()
  .refine(
    (rate) => !/^\s*(\$?-|\$?0?\.?0*\s*$|\.\d)/.test(rate),
    "must be above zero, as in 1.50. If it has a $, put it in single quotes",
  )
  .pipe(usdSchema)
  .refine((rate) => rate > 0n, "must be above zero");

export const setting: z.ZodType<[string, string], string> = z
  .string()
  .regex(/^[^=\s]+=/, "must be KEY=VALUE, as in max_num_seqs=64")
  .transform((pair): [string, string] => [pair.slice(0, pair.indexOf("=")), pair.slice(pair.indexOf("=") + 1)])
  .refine(([name]) => !namesSecret(name), "names a secret, and settings are kept in the clear. Leave it out");

/** Taken as it is written, except that a bare host means its `/metrics`. */
export const metricsUrl: z.ZodType<URL, string> = z.string().transform((typed, context) => {
  const { error } = serverUrlSchema.safeParse(typed);
  if (error) {
    context.addIssue(error.issues[0]?.message.replace("/v1", "/metrics") ?? "is not a URL");
    return z.NEVER;
  }
  const url = new URL(typed);
  if (url.pathname === "/") url.pathname = "/metrics";
  return url;
});

/** Up to a day, well inside what a timer can count. */
export const seconds: z.ZodType<number, string> = decimal(0.001, 86_400);

export const switchedOn: z.ZodType<boolean> = z
  .preprocess((value) => String(value ?? false), z.stringbool("must be true or false"))
  .default(false);

export const text: z.ZodType<string, string> = z.string().min(1, "is empty. Give it a value");

/** The key in the variable that `--api-key-env` names. The name is not repeated, in case it is the key itself. */
export function keyIn(variable: string): string {
  const key = process.env[variable]?.trim();
  if (key) return key;
  throw new UsageError("--api-key-env names a variable that is not set. Export the key in it, and pass its name.");
}
