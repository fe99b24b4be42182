import type { MeasuredProvenance, Price } from "@throttle/pricing";
import type { Reason } from "../evidence/run-report.ts";
import { type Mix, totalsOf } from "./mix.ts";
import type { OwnServer } from "./own-server.ts";

/** How many times the check's ratio of input to output may be departed from. A split by tokens knows nothing of time. */
const MIX_REACH = { time: 2, tokens: 1.25 };
/** The same for a request's length. Attention and the KV cache make long requests dearer by the token. */
const LENGTH_REACH = 4;
/** Under this many requests at once, a GPU's batch is far from full. */
const LIGHT_LOAD = 8;

const REMEASURE = 'Run "throttle check" with --prompts and --max-tokens like your traffic';

type Rule = [code: string, applies: unknown, message: string];

function raised(rules: readonly Rule[]): Reason[] {
  return rules.flatMap(([code, applies, message]) => (applies ? [{ code, message }] : []));
}

const whole = (value: number): string => Math.round(value).toLocaleString("en");
const apart = (a: number, b: number): number => Math.max(a / b, b / a);

function tooLong(name: string, window: number | undefined, { groups }: Mix): Rule {
  const longest = Math.max(...groups.map(({ longestInput }) => longestInput));
  return [
    "past-context-window",
    longest > (window ?? Infinity),
    `${name} takes ${whole(window ?? 0)} tokens, and this mix has prompts of ${whole(longest)}. They are priced as if they fitted.`,
  ];
}

/** Why the server's cost for this mix may be further off than its interval says. */
export function serverCaveats({ terms, measured, margin, clientBound }: OwnServer, mix: Mix): Reason[] {
  return raised([
    ...(measured ? extrapolation(measured, mix) : []),
    [
      "one-sided-price",
      !measured && (terms.rates.input === 0n || terms.rates.output === 0n),
      `The whole bill is on the ${terms.rates.input === 0n ? "output" : "input"} tokens, which holds only for the mix that the figure was measured with.`,
    ],
    ["client-bound", clientBound, "Throttle was the check's bottleneck, so the server is cheaper than this."],
    ["no-interval", measured && !margin, "The check behind this price is not in the history, so there is no interval."],
    tooLong("Your server", terms.contextWindow, mix),
  ]);
}

function extrapolation({ bill, load, splitBy }: MeasuredProvenance, mix: Mix): Rule[] {
  const { calls, tokens, inputTokens, cachedTokens, outputTokens } = totalsOf(mix);
  const [input, output] = [bill.inputTokens / load.requests, bill.outputTokens / load.requests];
  const otherShape = apart(inputTokens / outputTokens, input / output) > MIX_REACH[splitBy];
  const otherLength = apart(tokens / calls, input + output) > LENGTH_REACH;
  const blind = splitBy === "tokens" ? ", and it could not time reading apart from writing" : "";
  return [
    [
      "weak-extrapolation",
      otherShape || otherLength,
      `Weak extrapolation: the check's requests had ${whole(input)} tokens in and ${whole(output)} out${blind}. The interval does not cover the step to this mix. ${REMEASURE}.`,
    ],
    [
      "light-load",
      load.concurrency < LIGHT_LOAD,
      `The check sent ${load.concurrency} at a time. A server that batches does more at a higher --concurrency.`,
    ],
    [
      "cache-not-credited",
      load.promptCache === "cold" && cachedTokens > 0,
      "Your server is charged in full for cached tokens. Its own prefix cache would make it cheaper.",
    ],
    [
      "warm-check",
      load.promptCache === "warm",
      "The check repeated its prompts, so a prefix cache may have made the server look cheaper than it is.",
    ],
  ];
}

export function mixCaveats(mix: Mix, monthlyTokens: number | undefined): Reason[] {
  if (mix.source !== "ledger") return [];
  const { unknownCalls, silentCalls } = mix;
  const all = whole(totalsOf(mix).calls + unknownCalls + silentCalls);
  return raised([
    [
      "unknown-calls",
      unknownCalls > 0,
      `The tokens of ${whole(unknownCalls)} of ${all} calls are unknown. The mix is that of the others, and a volume from the ledger is a floor.`,
    ],
    [
      "silent-calls",
      silentCalls > 0,
      `Left out: ${whole(silentCalls)} of ${all} calls with no output, such as embeddings.`,
    ],
    [
      "short-range",
      monthlyTokens === undefined,
      "The range holds less than a day of the ledger, so no month is projected from it. Pass --monthly-tokens.",
    ],
  ]);
}

export function apiCaveats(price: Price, mix: Mix, asInput: readonly string[]): Reason[] {
  const { model, provenance, rates } = price;
  return raised([
    [
      "cache-as-input",
      asInput.length > 0,
      `${model} has no ${asInput.join(" or ")} rate, so those tokens are priced as input.`,
    ],
    [
      "no-cache-writes",
      mix.source === "typed" && totalsOf(mix).cachedTokens > 0 && (rates.cacheWrite5m ?? 0n) > rates.input,
      `${model} charges extra to write its cache, which a typed mix leaves out.`,
    ],
    [
      "price-by-hour",
      provenance.source === "list" && (provenance.hours || provenance.weekdays),
      `${model} is at its price of this hour, which changes through the day or week.`,
    ],
    tooLong(model, price.contextWindow, mix),
  ]);
}
