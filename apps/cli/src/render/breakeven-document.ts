import type { Breakeven, Contest } from "@throttle/experiments";
import { toDecimal } from "@throttle/pricing";
import { isoTime } from "./figures.ts";

export interface ShownBreakeven extends Breakeven {
  /** The month's volume was typed, and not taken from the ledger. */
  volumeTyped: boolean;
}

export const PRICE_ONLY = "This compares price, not quality or latency, and leaves out the work of running a server.";

export function breakevenLabels({
  question: { server, mix },
}: Breakeven): Record<"usdPerMillion" | "capacity" | "mix" | "breakeven" | "month", string> {
  const observed = server.measured?.simulated ? "SIMULATED" : "MEASURED";
  const projected = server.measured?.simulated ? "PROJECTED x SIMULATED" : "PROJECTED";
  return {
    usdPerMillion: server.measured ? `${observed} x ASSUMED` : "ASSUMED",
    capacity: projected,
    mix: { ledger: "MEASURED", check: observed, typed: "ASSUMED", default: "ASSUMED" }[mix.source],
    breakeven: projected,
    month: projected,
  };
}

/** Whether calls whose tokens are unknown are missing from the month's volume. */
export function volumeIsFloor({ question: { mix }, volumeTyped }: ShownBreakeven): boolean {
  return !volumeTyped && mix.source === "ledger" && mix.unknownCalls > 0;
}

export function breakevenDocument(shown: ShownBreakeven): object {
  const { question, request, usdPerMillion, monthlyBill, capacityTokens, month, contests, caveats } = shown;
  const { server, mix, hourlyRate, monthlyHours, maxUtilisation, tier, region } = question;
  const recorded = mix.source === "ledger" ? mix : undefined;
  return {
    apis: contests.map(contestDocument),
    server: {
      model: server.model,
      checkId: server.measured?.checkId,
      concurrency: server.measured?.load.concurrency,
      gpuHourlyRateUsd: toDecimal(hourlyRate),
      monthlyUsd: toDecimal(monthlyBill),
      ...{ monthlyHours, maxUtilisation, usdPerMillion, capacityTokens },
    },
    mix: {
      source: mix.source,
      request,
      ledger: recorded && {
        from: isoTime(recorded.fromMs),
        to: isoTime(recorded.toMs),
        calls: shown.calls,
        unknownCalls: recorded.unknownCalls,
        silentCalls: recorded.silentCalls,
      },
    },
    month: month && {
      tokens: month.tokens,
      isFloor: volumeIsFloor(shown),
      requests: month.requests,
      servers: month.servers,
      utilisation: month.utilisation,
      usd: toDecimal(month.bill),
      usdPerMillion: month.usdPerMillion,
    },
    ...{ tier, region },
    labels: breakevenLabels(shown),
    caveats: [...caveats, { code: "price-only", message: PRICE_ONLY }],
  };
}

export function providerOf({ price: { provenance } }: Contest): string | undefined {
  return provenance.source === "list" ? provenance.provider : undefined;
}

function contestDocument(contest: Contest): object {
  const { price, usdPerMillion, selfHosting, breakeven, alwaysAboveTokens, month } = contest;
  return {
    ...{ model: price.model, provider: providerOf(contest), revision: price.revision },
    ...{ usdPerMillion, selfHosting, breakeven, alwaysAboveTokens },
    month: month && { usd: toDecimal(month.bill), savingUsd: toDecimal(month.saving), cheaper: month.cheaper },
  };
}
