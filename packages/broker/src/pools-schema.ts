import { API_NAMES, querySecrets, serverUrlSchema } from "@throttle/protocols";
import * as z from "zod";
import { isInTheClear } from "./credential.ts";
import { accountAt, apisAt, type Pool } from "./pool.ts";

const word = z.string().toLowerCase();

const account = z.strictObject({
  name: z.string().min(1).optional(),
  url: serverUrlSchema,
  // The message never repeats the value, which may be a pasted key.
  key: z
    .string()
    .regex(
      /^(env:[A-Za-z_]\w*|vault:[^\s:]{1,128}|aws:env)$/,
      "must name an environment variable, as in env:OPENAI_API_KEY, or a secret, as in vault:openai, never hold a key",
    )
    .optional(),
  "key-header": word.pipe(z.enum(["authorization", "x-api-key", "api-key", "x-goog-api-key"])).optional(),
  "allow-insecure-http": z.stringbool("must be true or false").optional(),
  region: word.regex(/^[a-z][a-z\d-]{1,31}$/, "must be a region, such as us-east-1").optional(),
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

const hasKey = ({ key, url }: z.output<typeof account>): boolean =>
  key !== undefined || querySecrets(url.query).length > 0;
const inTheClear = (each: z.output<typeof account>): boolean =>
  hasKey(each) && !each["allow-insecure-http"] && isInTheClear(each.url);

const pool = z
  .strictObject({
    protocol: word.pipe(z.enum(API_NAMES)).optional(),
    models: z.array(z.string().min(1)).min(1, "is empty. List a model, or leave it out to take all").optional(),
    paid: z.stringbool("must be true or false").default(false),
    "on-cut": word.pipe(z.enum(["close", "drain", "auto"])).optional(),
    overflow: z.never("is not available in this version. Remove it").optional(),
    accounts: z.array(account).min(1, "is empty. List at least one account"),
  })
  .refine(({ paid, accounts }) => paid || !accounts.some((each) => hasKey(each) && each.billing === "metered"), {
    error: 'has a metered account with a key. Add "paid: true" to let Throttle spend it',
    when: ({ issues }) => issues.length === 0,
  })
  .refine(({ accounts }) => !accounts.some(inTheClear), {
    error:
      'would send a key to another machine unencrypted. Use https://, or give that account "allow-insecure-http: true"',
    when: ({ issues }) => issues.length === 0,
  });

/** The `pools` section of throttle.yaml. */
export const poolsSchema: z.ZodType<Pool[]> = z.record(z.string(), pool).transform((pools) =>
  Object.entries(pools).map(([name, entry]) => {
    const apis = entry.protocol
      ? [entry.protocol]
      : entry.accounts.map(apisAt).reduce((all, each) => (each.length < all.length ? each : all));
    const accounts = entry.accounts.map((listed, index) =>
      accountAt(
        {
          pool: name,
          name: listed.name ?? `account-${index + 1}`,
          url: listed.url,
          billing: listed.billing,
          provider: listed.provider,
          region: listed.region,
          tokenCounter: listed["token-counter"],
          keyEnv: listed.key?.match(/^env:(.+)/)?.[1],
          keySecret: listed.key?.match(/^vault:(.+)/)?.[1],
          allowsInsecureHttp: listed["allow-insecure-http"],
          keyHeader: listed["key-header"],
          signsForAws: listed.key === "aws:env",
          maxInFlight: listed["max-in-flight"],
          capField: listed["cap-field"],
          onCut: entry["on-cut"],
        },
        apis,
      ),
    );
    return { name, apis, models: entry.models, accounts };
  }),
);
