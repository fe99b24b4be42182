import { breakevenOf, monthlyTokensOf } from "@throttle/experiments";
import * as z from "zod";
import { readApis } from "../breakeven/read-apis.ts";
import { readMix } from "../breakeven/read-mix.ts";
import { readOwnServer } from "../breakeven/read-own-server.ts";
import type { Context } from "../context/context.ts";
import { decimal, price, text, tokenVolume } from "../context/values.ts";
import { renderBreakeven } from "../render/breakeven.ts";
import { breakevenDocument } from "../render/breakeven-document.ts";

const name = text.transform((typed) => typed.toLowerCase()).optional();

const breakevenFlags = z.object({
  gpuHourlyRate: price.optional(),
  monthlyHours: decimal(1, 744),
  maxUtilisation: decimal(1, 100).transform((percent) => percent / 100),
  monthlyTokens: tokenVolume.optional(),
  provider: name,
  // The file's default is a list, for `prices set`.
  region: z.preprocess((value) => (Array.isArray(value) ? undefined : value), name),
  serviceTier: name,
});

export async function breakeven(context: Context): Promise<number> {
  const { gpuHourlyRate, monthlyTokens, provider, serviceTier, ...flags } = context.flags(breakevenFlags);
  const server = await readOwnServer(context);
  const apis = await readApis(context, { provider, region: flags.region }, server);
  const mix = await readMix(context, server, apis);
  const result = breakevenOf({
    ...{ ...flags, server, apis, mix, tier: serviceTier },
    // The file's rate may be another machine's, so only a typed one replaces the check's.
    hourlyRate: (context.isGiven("gpuHourlyRate") && gpuHourlyRate) || server.hourlyRate,
    monthlyTokens: monthlyTokens ?? monthlyTokensOf(mix),
  });
  const { terminal } = context;
  if (result.kind === "unanswerable") return terminal.fail(result.problem, 2);
  const shown = { ...result.answer, volumeTyped: monthlyTokens !== undefined };
  return terminal.print(breakevenDocument(shown), () => renderBreakeven(shown));
}
