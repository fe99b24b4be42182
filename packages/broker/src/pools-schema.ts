import { serverUrlSchema } from "@throttle/protocols";
import * as z from "zod";
import { accountAt, type Pool } from "./pool.ts";

const word = z.string().toLowerCase();

const account = z.strictObject({
  name: z.string().min(1).optional(),
  url: serverUrlSchema,
  // The message never repeats the value, which may be a pasted key.
  key: z
    .string()
    .regex(/^env:[A-Za-z_]\w*$/, "must name an environment variable, as in env:OPENAI_API_KEY, never hold a key")
    .optional(),
  billing: word.pipe(z.enum(["metered", "self-hosted", "subscription"])).default("metered"),
  provider: word.min(1).max(64).optional(),
  "token-counter": word.pipe(z.enum(["llama.cpp", "vllm", "none"])).optional(),
  "max-in-flight": z
    .string()
    .regex(/^[1-9]\d*$/, "must be a whole number from 1")
    .transform(Number)
    .optional(),
  "cap-field": word.pipe(z.enum(["max_tokens", "max_completion_tokens", "either"])).optional(),
});

const pool = z
  .strictObject({
    protocol: word.pipe(z.enum(["openai"], "must be openai, the only protocol in this version")).optional(),
    models: z.array(z.string().min(1)).min(1, "is empty. List a model, or leave it out to take all").optional(),
    paid: z.stringbool("must be true or false").default(false),
    "on-cut": word.pipe(z.enum(["close", "drain"])).optional(),
    overflow: z.never("is not available in this version. Remove it").optional(),
    accounts: z.array(account).min(1, "is empty. List at least one account"),
  })
  .refine(({ paid, accounts }) => paid || !accounts.some(({ key, billing }) => key && billing === "metered"), {
    error: 'has a metered account with a key. Add "paid: true" to let Throttle spend it',
  });

/** The `pools` section of throttle.yaml. */
export const poolsSchema: z.ZodType<Pool[]> = z.record(z.string(), pool).transform((pools) =>
  Object.entries(pools).map(([name, entry]) => ({
    name,
    models: entry.models,
    accounts: entry.accounts.map((listed, index) =>
      accountAt({
        pool: name,
        name: listed.name ?? `account-${index + 1}`,
        url: listed.url,
        billing: listed.billing,
        provider: listed.provider,
        tokenCounter: listed["token-counter"],
        keyEnv: listed.key?.slice("env:".length),
        maxInFlight: listed["max-in-flight"],
        capField: listed["cap-field"],
        onCut: entry["on-cut"],
      }),
    ),
  })),
);
