import type { Ending } from "@throttle/ledger";
import type { Nanos } from "@throttle/pricing";
import type { ExchangeResult } from "./exchange.ts";
import type { Destination } from "./parts.ts";

/** What the operator has to fix, if anything. The same fault always gives the same words, so repeats can be dropped. */
export function warningFor(
  result: ExchangeResult,
  { cost }: Ending,
  { destination, model, hold }: { destination: Destination; model: string; hold: Nanos | undefined },
): string | undefined {
  if (result.failure) return result.failure;
  const server = destination.url.display;
  if (cost.state !== "unknown") {
    if (hold === undefined || cost.amount <= hold) return undefined;
    return `A call to ${JSON.stringify(model)} cost more than its hold and was charged in full. Check that ${server} obeys output caps, and the limits in the model's price.`;
  }
  if (cost.reason === "no-usage") {
    return `${server} reported no token usage, so the cost is unknown and stays held. Turn on usage reporting there (stream_options.include_usage), or upgrade it.`;
  }
  if (cost.reason === "malformed-reply") {
    return `${server} answered 200 with something that is not a chat completion, so the cost is unknown and stays held. Check that the URL is an OpenAI-compatible API.`;
  }
  if (cost.reason === "stream-cut")
    return `${server} ended a stream before its answer, so the cost is unknown and stays held. Look at its log.`;
  const rate = /^no-(.+)-rate$/.exec(cost.reason)?.[1];
  return (
    rate &&
    `The price of ${JSON.stringify(model)} has no ${rate} rate, so the cost is unknown. Set the price again, with --${rate}.`
  );
}
