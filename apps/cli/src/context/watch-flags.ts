import { serverUrlSchema } from "@throttle/protocols";
import * as z from "zod";
import { decimal, metricsUrl, price, switchedOn, text, wholeNumber } from "./values.ts";

export const watchFlags = z.object({
  url: serverUrlSchema.optional(),
  metricsUrl: metricsUrl.optional(),
  gpuHourlyRate: price,
  apiKeyEnv: text.optional(),
  allowInsecureHttp: switchedOn,
  interval: decimal(0.05, 3600),
  // The first scrape only sets the starting counts.
  scrapes: wholeNumber(2).optional(),
  maxNumSeqs: wholeNumber(1).optional(),
});
