import { type Mix, mixOfServer, type OwnServer, typedMix } from "@throttle/experiments";
import { utcMinute } from "@throttle/ledger";
import { longContextStarts, type Price } from "@throttle/pricing";
import * as z from "zod";
import { type Context, kebab } from "../context/context.ts";
import { momentOf } from "../context/moment.ts";
import { UsageError } from "../context/usage-error.ts";
import { switchedOn, text, wholeNumber } from "../context/values.ts";
import { noSuchBudget } from "../governing/choose-budget.ts";

const sizeFlags = z.object({
  inputTokens: wholeNumber(1),
  cachedTokens: wholeNumber(0).default(0),
  outputTokens: wholeNumber(1),
});

const ledgerFlags = z.object({
  fromLedger: switchedOn,
  since: text.default("30d"),
  until: text.optional(),
  ledgerModel: text.optional(),
  ledgerBudget: text.optional(),
});

export async function readMix(context: Context, server: OwnServer, apis: readonly Price[]): Promise<Mix> {
  const [typed, recorded] = [sizeFlags, ledgerFlags].map(({ shape }) =>
    Object.keys(shape).find((key) => context.isGiven(key)),
  );
  if (typed && recorded)
    throw new UsageError(`--${kebab(typed)} types a mix, and --${kebab(recorded)} reads the ledger's. Leave one out.`);
  if (recorded || (!typed && context.flags(ledgerFlags).fromLedger))
    return readLedgerMix(context, [server.terms, ...apis].flatMap(longContextStarts));
  if (!typed && context.oneOf("inputTokens") === undefined) return mixOfServer(server);
  const size = context.flags(sizeFlags);
  if (size.cachedTokens <= size.inputTokens) return typedMix(size);
  throw new UsageError("--cached-tokens is more than --input-tokens. Count the cached ones in the input too.");
}

async function readLedgerMix(context: Context, splitAt: number[]): Promise<Mix> {
  const { since, until, ledgerModel: model, ledgerBudget: budget } = context.flags(ledgerFlags);
  const fromMs = momentOf(since, "--since");
  // Time that is still to come would thin out the month's volume.
  const toMs = Math.min(Date.now(), until === undefined ? Infinity : momentOf(until, "--until"));
  const range = `from ${utcMinute(fromMs)} to ${utcMinute(toMs)}`;
  if (fromMs >= toMs) throw new UsageError(`The range ${range} is empty. Give an earlier --since.`);
  const ledger = await context.ledger();
  if (budget !== undefined && (await ledger.status(budget)) === undefined) throw noSuchBudget(context, budget);
  const mix = await ledger.tokenMix({ fromMs, toMs, model, budget, splitAt });
  if (mix.groups.length > 0) return { source: "ledger", ...mix, toMs };
  const unknown = mix.unknownCalls > 0 ? `, only ${mix.unknownCalls} whose tokens are unknown` : "";
  throw new UsageError(
    `The ledger has no ${(model ?? budget) ? "such " : ""}answered call ${range}${unknown}. Go further back with --since, or type --input-tokens and --output-tokens.`,
  );
}
