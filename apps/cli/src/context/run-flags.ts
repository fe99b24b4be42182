// What the commands that send load make of their flags.
import { usdSchema } from "@throttle/pricing";
import { serverUrlSchema } from "@throttle/protocols";
import * as z from "zod";
import { decimal, levels, oneOf, price, seconds, switchedOn, text, wholeNumber } from "./values.ts";

const eitherWay = z.preprocess(
  (value) => (value === undefined ? value : String(value)),
  z.stringbool("must be true or false").optional(),
);

export const targetFlags = z.object({
  url: serverUrlSchema,
  model: text.optional(),
  apiKey: text.optional(),
  apiKeyEnv: text.optional(),
  allowInsecureHttp: switchedOn,
  requestTimeout: seconds,
});

export const limitFlags = z.object({
  maxRequests: wholeNumber(1),
  maxTokensPerRequest: wholeNumber(1),
  maxTotalRequestedTokens: wholeNumber(1, 1_000_000_000_000),
  maxConcurrency: wholeNumber(1, 100_000),
  maxElapsedSeconds: seconds.optional(),
  maxErrors: wholeNumber(1).default(1),
  maxResponseBytes: wholeNumber(1).optional(),
  maxEstimatedSpend: usdSchema,
});

const rate = decimal(0.001, 1_000_000);
const milliseconds = decimal(0.001, 86_400_000);

export const loadFlags = z.object({
  concurrency: levels(wholeNumber(1)).optional(),
  requestRate: levels(rate).optional(),
  arrivals: oneOf(["constant", "poisson"]).default("constant"),
  replaySpeed: levels(rate).optional(),
  openLoopMaxInFlight: wholeNumber(1).optional(),
  blocks: wholeNumber(1, 1_000).optional(),
  requestsPerBlock: wholeNumber(1).optional(),
  blockSeconds: seconds.optional(),
  warmupRequests: wholeNumber(0).optional(),
  maxTokens: wholeNumber(1).optional(),
  ignoreEos: eitherWay,
  stream: eitherWay,
  warmCache: switchedOn,
  seed: wholeNumber(0),
  p95SloMs: milliseconds.optional(),
  ttftSloMs: milliseconds.optional(),
  workers: z.union([z.literal("auto"), wholeNumber(1, 64)], "must be auto, or a whole number from 1 to 64"),
});

export const arrivalFlags = z.object({ arrivalRate: rate, numRequests: wholeNumber(1), repeat: wholeNumber(1, 1_000) });

export const clientCacheFlags = z.object({
  enableCache: switchedOn,
  cacheTtlSeconds: decimal(0.001, 1_000_000_000),
  cacheMaxSize: wholeNumber(1, 1_000_000),
  cacheSimilarityThreshold: decimal(0.01, 1).optional(),
});

export const priceFlags = z.object({
  costModel: oneOf(["unknown", "dedicated-hourly", "serverless-active-seconds", "user-supplied"]).optional(),
  gpus: wholeNumber(1, 100_000).default(1),
  gpuHourlyRate: price.optional(),
  perGpuHourlyPrice: price.optional(),
  activeSecondPrice: price.optional(),
  maxActiveWorkers: wholeNumber(1, 100_000).optional(),
  billedActiveSeconds: decimal(0, 1_000_000_000).optional(),
  userSuppliedTotal: price.optional(),
  allowUnknownCost: switchedOn,
});

export const backendFlags = z.object({
  backend: oneOf(["native", "guidellm"]),
  guidellmPromptTokens: wholeNumber(1, 10_000_000).optional(),
  guidellmTokenizer: text.optional(),
  guidellmExecutable: text,
  allowGuidellmValidationGaps: switchedOn,
});
