import { type MeasuredProvenance, type Nanos, type Price, type Terms, usdSchema, ZERO } from "@throttle/pricing";
import type { Check } from "../check/check.ts";
import { priceFromCheck } from "../check/price-from-check.ts";
import type { Metric } from "../cost/measurement.ts";

/** One server of the user's own. What its tokens cost while it is busy, at its hourly rate, gives its speed. */
export interface OwnServer {
  model: string | undefined;
  terms: Terms;
  /** The rate that `terms` were worked out at. */
  hourlyRate: Nanos;
  /** Undefined for a price that was typed. */
  measured?: MeasuredProvenance;
  /** The ends of the check's 95% interval, as multiples of its cost. */
  margin?: { low: number; high: number };
  clientBound?: boolean;
}

export function serverOfCheck(check: Check): OwnServer {
  const { mean, low, high } = check.usdPerMillion.blended;
  return {
    ...serverOfPrice(priceFromCheck(check.model, check), usdSchema.parse(check.gpuHourlyRateUsd)),
    margin: { low: low / mean, high: high / mean },
    clientBound: check.clientBound,
  };
}

export function serverOfPrice(price: Price, hourlyRate: Nanos): OwnServer {
  const { model, provenance } = price;
  return { model, terms: price, hourlyRate, measured: provenance.source === "check" ? provenance : undefined };
}

/** One of the three figures that a check prints. It carries the whole bill, so other tokens add nothing to it. */
export function serverOfFigure(perMillion: Nanos, metric: Metric, hourlyRate: Nanos): OwnServer {
  const rates = { input: metric === "output" ? ZERO : perMillion, output: metric === "input" ? ZERO : perMillion };
  return { model: undefined, terms: { rates }, hourlyRate };
}
