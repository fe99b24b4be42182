import { FEE_NAMES, RATE_NAMES, type Terms, termsSchema, type WrittenChanges } from "@throttle/pricing";
import * as z from "zod";
import { type Context, kebab } from "../context/context.ts";
import { UsageError } from "../context/usage-error.ts";

const typed = z.string().optional();
const RATES: readonly string[] = Object.values(RATE_NAMES);

function pairs(form: string): z.ZodType<Record<string, string> | undefined> {
  return z
    .array(z.string().regex(/^[^=\s]+=/, `must be ${form}`))
    .transform((all) => Object.fromEntries(all.map((pair) => pair.toLowerCase().split(/=(.*)/s, 2))))
    .optional();
}

const AMOUNTS = Object.fromEntries(Object.keys({ ...RATE_NAMES, ...FEE_NAMES }).map((key) => [key, typed]));
const STRUCTURE = {
  tier: pairs("NAME=MULTIPLIER, as in priority=2"),
  region: pairs("NAME=MULTIPLIER, as in us=1.1"),
  longContext: typed,
  longRate: pairs("NAME=DOLLARS, as in input=6").refine(
    (rates) => Object.keys(rates ?? {}).every((name) => RATES.includes(name)),
    `must name one of ${RATES.join(", ")}`,
  ),
};
const LIMITS = { maxOutput: typed, contextWindow: typed, publisher: typed, family: typed };

/** The flags that say what a call costs. */
export const COST_FLAGS: readonly string[] = Object.keys({ ...AMOUNTS, ...STRUCTURE });

/** What the flags of `prices set` say, checked, and written as in throttle.yaml. */
export function changesIn(context: Context): WrittenChanges {
  const { tier, region, longContext, longRate } = context.flags(z.object(STRUCTURE));
  const plain = Object.entries(context.flags(z.object({ ...AMOUNTS, ...LIMITS })));
  const none = longContext?.toLowerCase() === "none";
  if (none && longRate) throw new UsageError("--long-context none removes the long rates. Leave out --long-rate.");
  const given = Object.fromEntries(plain.flatMap(([key, value]) => (value === undefined ? [] : [[kebab(key), value]])));
  const long = none || (longContext === undefined && !longRate) ? undefined : { ...longRate, above: longContext };
  const changes = { ...given, tiers: tier, regions: region };
  const free = { input: "0", output: "0" };
  termsOf({ ...free, ...changes, "long-context": long && { ...free, ...long, above: long.above ?? "1" } });
  return { ...changes, "long-context": none ? null : long };
}

/** A fault names the flag behind it. */
export function termsOf(written: object): Terms {
  const { data, error } = termsSchema.safeParse(written);
  if (data) return data;
  const { path = [], message = "" } = error.issues[0] ?? {};
  const [key, inner] = path.map(String);
  const flag = { tiers: "tier", regions: "region", "long-context": inner === "above" ? key : "long-rate" }[key ?? ""];
  const place = flag === undefined || inner === "above" ? [key] : [flag, inner ?? []].flat();
  throw new UsageError(`--${place.join(" ")} ${message.replace(/, or rates with.*/, "")}.`);
}
