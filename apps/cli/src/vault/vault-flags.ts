import { isSecretName, NAME_RULE } from "@throttle/vault";
import ms, { type StringValue } from "ms";
import * as z from "zod";
import { switchedOn, text } from "../context/values.ts";

/** In seconds. The unit is needed, since a bare number could mean any. */
const time = z
  .string()
  .regex(/^[1-9]\d{0,8}[smhdw]$/, "must be a time with its unit, such as 90s, 15m, 8h or 90d")
  .transform((typed) => ms(typed as StringValue) / 1_000);

const timeOrNone = z.preprocess((typed) => (typed === "none" ? null : typed), time.nullish());

export const termFlags = z.object({ owner: text.optional(), rotateEvery: timeOrNone, maxLease: timeOrNone });

const leaseFlags = z.object({ for: time.optional(), purpose: text.optional() });

export const fileFlags = leaseFlags.extend({ renew: switchedOn, replace: switchedOn });

const assignment = z
  .string()
  .regex(/^[A-Za-z_]\w*=/, "must be VARIABLE=name, as in OPENAI_API_KEY=openai")
  .transform((pair) => ({ variable: pair.slice(0, pair.indexOf("=")), name: pair.slice(pair.indexOf("=") + 1) }))
  .refine(({ name }) => isSecretName(name), `takes a secret's name, which ${NAME_RULE}`);

export const execFlags = leaseFlags.extend({
  env: z
    .array(assignment)
    .refine((pairs) => new Set(pairs.map(({ variable }) => variable)).size === pairs.length, "sets one variable twice"),
});
