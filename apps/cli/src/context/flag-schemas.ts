// What each command makes of its flags. They are in one place so that `config check` can try the file's defaults on all.
import { budgetChoiceSchema, POSTURES } from "@throttle/ledger";
import { usdSchema } from "@throttle/pricing";
import { serverUrlSchema } from "@throttle/protocols";
import * as z from "zod";
import { historyFlags } from "./history-flags.ts";
import { limitFlags, loadFlags, targetFlags } from "./run-flags.ts";
import { decimal, price, seconds, setting, switchedOn, text, tokenVolume, wholeNumber } from "./values.ts";
import { watchFlags } from "./watch-flags.ts";

export const measureFlags = z.object({
  gpuHourlyRate: price,
  maxTokens: wholeNumber(1),
  warmCache: switchedOn,
  warmup: wholeNumber(0),
});

const hourlyRate = measureFlags.shape.gpuHourlyRate.optional();

export const evidencePriceFlags = z.object({ gpuHourlyRate: hourlyRate, candidateHourlyRate: hourlyRate });

export const compareFlags = z.object({ baseline: z.array(text).optional(), candidate: z.array(text).optional() });

export const costFlags = z.object({ numRequests: wholeNumber(2) });

export const checkFlags = z.object({
  // The file's default may be a list, for a sweep.
  concurrency: z.preprocess(
    (value) => (Array.isArray(value) && value.length === 1 ? value[0] : value),
    z.string("is a list, and a check takes one number. Pass --concurrency").pipe(wholeNumber(1)),
  ),
  blocks: wholeNumber(3),
  requestsPerBlock: wholeNumber(1).optional(),
  label: text.optional(),
  config: z.array(setting).default([]),
  gpus: wholeNumber(1),
  metric: z.preprocess(
    (name) => (name === "total" ? "blended" : name),
    z.enum(["output", "input", "blended"], "must be output, input or blended"),
  ),
  against: text.optional(),
  failIfCostlier: decimal(0, 1_000_000).optional(),
  monthlyTokens: tokenVolume.optional(),
  restarted: switchedOn,
  noSave: switchedOn,
  share: switchedOn,
});

export const shareFlags = z.object({ shareId: text.optional() });

const label = text.refine((name) => name.length <= 512, "must be at most 512 characters");

export const gatewayFlags = z.object({
  budget: budgetChoiceSchema.optional(),
  backendUrl: serverUrlSchema.optional(),
  allowInsecureHttp: switchedOn,
  backendTimeoutSeconds: seconds,
  maxBodyMib: decimal(0.001, 256),
  drainSeconds: decimal(0, 86_400),
  posture: z.string().toLowerCase().pipe(z.enum(POSTURES, "must be enforce, wait or monitor")),
  maxWaitSeconds: decimal(0, 86_400),
  // The message never repeats the URL, which may be a credential.
  alertWebhook: z
    .url({ protocol: /^https?$/, error: "must be an http:// or https:// URL" })
    .refine(
      (url) => !URL.parse(url)?.username && !URL.parse(url)?.password,
      "cannot hold a user name. Put a token in its path or query",
    )
    .optional(),
  workload: label.optional(),
});

export const proxyFlags = gatewayFlags.extend({
  host: text,
  port: wholeNumber(0, 65_535),
  lowerCaps: switchedOn,
  behindTlsProxy: switchedOn,
  requireKey: switchedOn,
});
export const runFlags = gatewayFlags.extend({ apiKeyEnv: text.optional(), run: label.optional() });
export const listFlags = z.object({ limit: historyFlags.shape.limit, id: text.optional(), run: text.optional() });
export const callerFilterFlags = z.object({ person: text, machine: text, team: text, lane: text }).partial();
export const applyFlags = z.object({ now: switchedOn, expect: text.optional() });
export const statusFlags = z.object({ id: text.optional(), chain: switchedOn, estimate: usdSchema.optional() });
export const receiptFlags = z.object({
  accept: switchedOn,
  reject: switchedOn,
  cohort: text.optional(),
  fix: switchedOn,
});

export const reconcileFlags = z.object({
  dryRun: switchedOn,
  resolve: z.array(text).default([]),
  id: text.optional(),
  cost: usdSchema.optional(),
  notRun: switchedOn,
  atHold: switchedOn,
  atPrice: switchedOn,
  provider: z.string().toLowerCase().optional(),
  agentcore: text.optional(),
  vcpuHour: usdSchema.optional(),
  gbHour: usdSchema.optional(),
});

const term = text.optional();

export const defineFlags = z.object({
  id: text,
  budget: z.string(),
  ...{ name: term, parent: term, recur: term, timezone: term, anchor: term, end: term, limit: term, pacing: term },
  ...{ borrow: term, rollover: term, rolloverCap: term, counts: term, alerts: term },
  replace: switchedOn,
  now: switchedOn,
});

export const anyFlags = z
  .object(
    Object.fromEntries(
      [
        targetFlags,
        limitFlags,
        measureFlags,
        costFlags,
        checkFlags,
        loadFlags,
        proxyFlags,
        listFlags,
        applyFlags,
        statusFlags,
        watchFlags,
      ].flatMap(({ shape }) => Object.entries<z.ZodType>(shape)),
    ),
  )
  .partial();
