import type { MeasuredProvenance, Price } from "@throttle/pricing";
import { type Gate, reasonsOf } from "../evidence/gates.ts";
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

const whole = (value: number): string => Math.round(value).toLocaleString("en");
const apart = (a: number, b: number): number => Math.max(a / b, b / a);

function tooLong(name: string, window: number | undefined, { groups }: Mix): Gate {
  const longest = Math.max(...groups.map(({ longestInput }) => longestInput));
  return [
    longest > (window ?? Infinity),
    "past-context-window",
    `${name} takes ${whole(window ?? 0)} tokens, and this mix has prompts of ${whole(longest)}. They are priced as if they fitted.`,
  ];
}

/** Why the server's cost for this mix may be further off than its interval says. */
export function serverCaveats({ terms, measured, margin, clientBound }: OwnServer, mix: Mix): Reason[] {
  return reasonsOf([
    ...(measured ? extrapolation(measured, mix) : []),
    [
      !measured && (terms.rates.input === 0n || terms.rates.output === 0n),
      "one-sided-price",
      `The whole bill is on the ${terms.rates.input === 0n ? "output" : "input"} tokens, which holds only for the mix that the figure was measured with.`,
    ],
    [clientBound === true, "client-bound", "Throttle was the check's bottleneck, so the server is cheaper than this."],
    [
      measured !== undefined && !margin,
      "no-interval",
      "The check behind this price is not in the history, so there is no interval.",
    ],
    tooLong("Your server", terms.contextWindow, mix),
  ]);
}

function extrapolation({ bill, load, splitBy }: MeasuredProvenance, mix: Mix): Gate[] {
  const { calls, tokens, inputTokens, cachedTokens, outputTokens } = totalsOf(mix);
  const [input, output] = [bill.inputTokens / load.requests, bill.outputTokens / load.requests];
  const otherShape = apart(inputTokens / outputTokens, input / output) > MIX_REACH[splitBy];
  const otherLength = apart(tokens / calls, input + output) > LENGTH_REACH;
  const blind = splitBy === "tokens" ? ", and it could not time reading apart from writing" : "";
  return [
    [
      otherShape || otherLength,
      "weak-extrapolation",
      `Weak extrapolation: the check's requests had ${whole(input)} tokens in and ${whole(output)} out${blind}. The interval does not cover the step to this mix. ${REMEASURE}.`,
    ],
    [
      load.concurrency < LIGHT_LOAD,
      "light-load",
      `The check sent ${load.concurrency} at a time. A server that batches does more at a higher --concurrency.`,
    ],
    [
      load.promptCache === "cold" && cachedTokens > 0,
      "cache-not-credited",
      "Your server is charged in full for cached tokens. Its own prefix cache would make it cheaper.",
    ],
    [
      load.promptCache === "warm",
      "warm-check",
      "The check repeated its prompts, so a prefix cache may have made the server look cheaper than it is.",
    ],
  ];
}

export function mixCaveats(mix: Mix, monthlyTokens: number | undefined): Reason[] {
  if (mix.source !== "ledger") return [];
  const { unknownCalls, silentCalls } = mix;
  const all = whole(totalsOf(mix).calls + unknownCalls + silentCalls);
  return reasonsOf([
    [
      unknownCalls > 0,
      "unknown-calls",
      `The tokens of ${whole(unknownCalls)} of ${all} calls are unknown. The mix is that of the others, and a volume from the ledger is a floor.`,
    ],
    [
      silentCalls > 0,
      "silent-calls",
      `Left out: ${whole(silentCalls)} of ${all} calls with no output, such as embeddings.`,
    ],
    [
      monthlyTokens === undefined,
      "short-range",
      "The range holds less than a day of the ledger, so no month is projected from it. Pass --monthly-tokens.",
    ],
  ]);
}

export function apiCaveats(price: Price, mix: Mix, asInput: readonly string[]): Reason[] {
  const { model, provenance, rates } = price;
  return reasonsOf([
    [
      asInput.length > 0,
      "cache-as-input",
      `${model} has no ${asInput.join(" or ")} rate, so those tokens are priced as input.`,
    ],
    [
      mix.source === "typed" && totalsOf(mix).cachedTokens > 0 && (rates.cacheWrite5m ?? 0n) > rates.input,
      "no-cache-writes",
      `${model} charges extra to write its cache, which a typed mix leaves out.`,
    ],
    [
      provenance.source === "list" && Boolean(provenance.hours || provenance.weekdays),
      "price-by-hour",
      `${model} is at its price of this hour, which changes through the day or week.`,
    ],
    tooLong(model, price.contextWindow, mix),
  ]);
}
