import { type Price, quote } from "@throttle/pricing";
import * as z from "zod";
import type { Demand, Refusal } from "./admission/admission.ts";
import { explainRefusal } from "./admission/explain-refusal.ts";
import { dollars } from "./budgets/budgets-schema.ts";
import { Call, type GovernedCall, tokens } from "./governed-call.ts";
import type { Ledger } from "./ledger.ts";
import { LedgerError } from "./ledger-error.ts";
import { parseInput } from "./parse-input.ts";
import { sellerOf } from "./prices/seller.ts";
import { type Cost, POSTURES } from "./records/record.ts";

const name = z.string().min(1).max(512).optional();

const callSchema = z.lazy(() =>
  z.compile(
    z.strictObject({
      budget: z.string().min(1).max(512),
      /** Dollars: the most that the call can cost. */
      maxCost: dollars.optional(),
      /** Dollars: what it will probably cost, for soft limits and pacing. By default, the most. */
      estimate: dollars.optional(),
      /** With a `model` that has a price in the ledger, this stands for `maxCost`. */
      maxTokens: z.strictObject({ input: tokens, output: tokens }).optional(),
      posture: z.enum(POSTURES).optional(),
      billing: z.enum(["metered", "self-hosted", "subscription"]).optional(),
      model: name,
      provider: name,
      publisher: name,
      family: name,
      workload: name,
      principal: name,
      run: name,
      session: name,
      lane: name,
      tags: name,
      signal: z.custom<{ readonly aborted: boolean }>().optional(),
    }),
  ),
);

export type CallOptions = z.input<typeof callSchema>;

export type Governed<Value> = { id: string } & (
  | { kind: "done"; value: Value; cost: Cost }
  | { kind: "refused"; refusal: Refusal; message: string; retryAt: Date | undefined }
);

export async function govern<Value>(
  ledger: Ledger,
  options: CallOptions,
  work: (call: GovernedCall) => Value | Promise<Value>,
): Promise<Governed<Value>> {
  const given = parseInput(callSchema, options, "call");
  if (typeof work !== "function") throw new LedgerError("govern needs the work as its second argument, a function.");
  const {
    budget,
    model = "",
    billing,
    provider,
    publisher,
    family,
    posture,
    signal,
    workload,
    principal,
    run,
    session,
    lane,
    tags,
  } = given;
  const price = model === "" ? undefined : await ledger.prices.current(model, sellerOf(given));
  const demand = demandOf(given, price);
  const admission = await ledger.hold({
    budget,
    posture,
    signal,
    demand,
    call: {
      protocol: "library",
      model,
      streamed: false,
      billing,
      provider,
      publisher: publisher ?? price?.publisher,
      family: family ?? price?.family,
      priceRevision: price?.revision,
      controls: [],
      labels: { workload, principal, run, session, lane, tags },
    },
  });
  const { id } = admission;
  if (admission.kind !== "admitted") {
    const retryAt =
      "retryAtMs" in admission && admission.retryAtMs !== undefined ? new Date(admission.retryAtMs) : undefined;
    const unbounded = admission.kind === "budget-spent" && admission.needed === undefined;
    const message = unbounded
      ? `Budget "${admission.balance.budget.id}" is hard, and an estimate is no bound. Give maxCost.`
      : explainRefusal(admission, budget);
    return { id, kind: "refused", refusal: admission, message, retryAt };
  }
  const call = new Call(id, { price }, { hold: admission.hold, ownServer: billing === "self-hosted" }, ledger);
  let value: Value;
  try {
    value = await work(call);
  } catch (error) {
    await call.finish("failed");
    throw error;
  }
  return { id, kind: "done", value, cost: await call.finish("completed") };
}

function demandOf(
  { maxCost, estimate, maxTokens }: z.output<typeof callSchema>,
  price: Price | undefined,
): Demand | undefined {
  const cacheWrites = price?.rates.cacheWrite1h === undefined ? "automatic" : "long";
  const quoted =
    maxTokens &&
    price &&
    quote({ maxInputTokens: maxTokens.input, outputCap: maxTokens.output, answers: 1, cacheWrites }, price);
  const worstCase = maxCost ?? quoted?.worstCase;
  return worstCase === undefined && estimate === undefined ? undefined : { worstCase, estimate };
}
