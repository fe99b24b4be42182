import { serverUrlSchema } from "@throttle/protocols";
import { BUILT_IN_PROMPTS, DEFAULT_LIMITS, promptList, runLoad } from "../index.ts";

export const closed = (value, block = { count: 4 }) => ({ kind: "closed", value, maxInFlight: value, block });
export const open = (kind, value, block, maxInFlight = 64) => ({ kind, value, maxInFlight, block });

export const planOf = (fields = {}) => ({
  workload: promptList(BUILT_IN_PROMPTS, { kind: "built-in" }),
  ...{ loads: [closed(2)], blocks: 1, warmup: 0, maxTokens: 64, seed: 42 },
  ...{ promptCache: "cold", stream: true, ignoreEos: false },
  ...fields,
});

export const targetOf = (url, fields = {}) => ({
  url: serverUrlSchema.parse(url),
  timeoutMs: 20_000,
  maxResponseBytes: 1e6,
  ...fields,
});

export const send = ({ url }, plan, { limits, ...request } = {}) =>
  runLoad({
    ...{ target: targetOf(url), model: "m", plan: planOf(plan), workers: 1 },
    limits: { ...DEFAULT_LIMITS, ...limits },
    ...request,
  });
