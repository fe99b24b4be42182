import type { OnCut } from "@throttle/governor";
import type { Billing, Labels, LedgerOptions } from "@throttle/ledger";
import { usdSchema } from "@throttle/pricing";
import * as z from "zod";

/** What is said of a call. Each can be given to `open`, to `with`, or for one AWS command to `declare`. */
export interface CallOptions extends Labels {
  /** The id of a stored budget. `open` also takes an amount, such as `$5/day`. */
  budget?: string;
  /** Dollars that one InvokeAgent turn is expected to stay under. AWS does not stop at it. */
  maxCost?: string | number;
  /** Dollars to hold for one InvokeAgentRuntime call, until its session's usage logs arrive. */
  maxExposure?: string | number;
  /** By default, what throttle.yaml says of the server, or else `metered`. */
  billing?: Billing;
  /** Whose list prices apply. By default, it is known from the URL. */
  provider?: string;
}

export interface ThrottleOptions
  extends CallOptions,
    Pick<LedgerOptions, "posture" | "waitMs" | "maxWaitMs" | "onAlert"> {
  /** A SQLite file or a `postgres://` URL. By default, the ledger that the `throttle` command uses. */
  database?: string;
  /** By default, the throttle.yaml that the command uses, if there is one. */
  configFile?: string;
  /** Whether a call's own output cap may be lowered to fit the budget. */
  lowerCaps?: boolean;
  /** What becomes of a call that is aborted. By default Bedrock's are drained, and the others closed. */
  onCut?: OnCut;
  /** False never asks a provider to count a call's input before refusing it. */
  countTokens?: boolean;
  /** What sends the requests. By default, the global `fetch`. */
  fetch?: typeof fetch;
  /** Is told what the operator should fix. By default, each becomes a process warning, once. */
  warn?: (message: string) => void;
}

const name = z.string().min(1).max(512);
const dollars = z.union([z.string(), z.number().transform((amount) => amount.toFixed(9))]).pipe(usdSchema);
const callback = z.custom((value) => typeof value === "function", "must be a function");

export const callSchema = z
  .strictObject({
    budget: name,
    workload: name,
    principal: name,
    run: name,
    session: name,
    lane: name,
    tags: name,
    maxCost: dollars,
    maxExposure: dollars,
    billing: z.enum(["metered", "self-hosted", "subscription"]),
    provider: name.toLowerCase(),
  })
  .partial();

/** What has been said of a call so far. */
export type Said = z.output<typeof callSchema>;

export const openSchema = callSchema
  .extend({
    database: z.string().min(1),
    configFile: z.string().min(1),
    lowerCaps: z.boolean(),
    onCut: z.enum(["close", "drain", "auto"]),
    countTokens: z.boolean(),
    fetch: callback,
    warn: callback,
    // The ledger judges its own.
    posture: z.unknown(),
    waitMs: z.unknown(),
    maxWaitMs: z.unknown(),
    onAlert: z.unknown(),
  })
  .partial();
