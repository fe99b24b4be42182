import { type OwnServer, serverOfCheck, serverOfFigure, serverOfPrice } from "@throttle/experiments";
import { usdSchema } from "@throttle/pricing";
import * as z from "zod";
import { priceBook } from "../context/all-prices.ts";
import type { Context } from "../context/context.ts";
import { checkFlags } from "../context/flag-schemas.ts";
import { UsageError } from "../context/usage-error.ts";
import { price, text } from "../context/values.ts";
import { checkToPriceBy, checkWithId, findChecks } from "../measuring/read-history.ts";

const rateFlag = z.object({ gpuHourlyRate: price });

export async function readOwnServer(context: Context): Promise<OwnServer> {
  const source = context.oneOf("check", "ownModel", "ownPerMillion");
  if (source === "ownPerMillion") {
    const flags = context.flags(rateFlag.extend({ ownPerMillion: price, metric: checkFlags.shape.metric }));
    return serverOfFigure(flags.ownPerMillion, flags.metric, flags.gpuHourlyRate);
  }
  if (context.isGiven("metric"))
    throw new UsageError("--metric says what --own-per-million counts. Pass that too, or leave it out.");
  if (source === "ownModel") return serverOfModel(context, context.flags(z.object({ ownModel: text })).ownModel);
  const check = source
    ? checkWithId(context, context.flags(z.object({ check: text })).check)
    : checkToPriceBy(context, undefined);
  if (check) return serverOfCheck(check);
  throw new UsageError(
    'There is no check yet. Run "throttle check" on your server, or type its figures: --own-per-million 0.70 --gpu-hourly-rate 1.50.',
  );
}

async function serverOfModel(context: Context, model: string): Promise<OwnServer> {
  const own = await (await priceBook(context)).find(model, undefined);
  if (own && own.provenance.source !== "check") return serverOfPrice(own, context.flags(rateFlag).gpuHourlyRate);
  const measured = own?.provenance.source === "check" ? own.provenance : undefined;
  const check = measured ? findChecks(context, { id: measured.checkId, limit: 1 })[0] : checkToPriceBy(context, model);
  if (own && measured)
    return { ...(check && serverOfCheck(check)), ...serverOfPrice(own, usdSchema.parse(measured.gpuHourlyRateUsd)) };
  if (check) return serverOfCheck(check);
  throw new UsageError(`"${model}" has no price of your own and no check. Run "throttle check" on it first.`);
}
