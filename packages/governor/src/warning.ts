import type { Ending } from "@throttle/ledger";
import type { Nanos, Price } from "@throttle/pricing";
import { shellWord } from "@throttle/protocols";
import type { ExchangeResult, RoutedCall } from "./exchange.ts";

/** What the operator has to fix, if anything. The same fault always gives the same words, so repeats can be dropped. */
export function warningFor(
  result: ExchangeResult,
  { cost }: Ending,
  { call: { endpoint }, route: { destination }, request }: RoutedCall,
  hold: Nanos | undefined,
  price: Price | undefined,
): string | undefined {
  const { model } = request;
  if (result.failure) return result.failure;
  const server = destination.url.display;
  if (result.status === 404) {
    const tried = destination.url.origin + endpoint.api.pathAt(destination.url, endpoint.path);
    return `${tried} answered 404 for ${JSON.stringify(model)}. Check the model's name, and the base URL.`;
  }
  if (cost.state !== "unknown") {
    if (hold === undefined || cost.amount <= hold) return undefined;
    if (request.tools || request.furtherRuns || request.unbounded) {
      return `A call to ${JSON.stringify(model)} cost more than its hold, through work that the provider ran for it, and was charged in full.`;
    }
    return `A call to ${JSON.stringify(model)} cost more than its hold and was charged in full. Check that ${server} obeys output caps and adds no long prompt of its own, and check the limits in the model's price.`;
  }
  if (cost.reason === "no-usage") {
    return `${server} reported no token usage, so the cost is unknown and stays held. Turn on usage reporting there (stream_options.include_usage), or upgrade it.`;
  }
  if (cost.reason === "malformed-reply") {
    return `${server} answered 200 with something that is not a reply of its protocol, so the cost is unknown and stays held. Check the URL, and the pool's protocol.`;
  }
  if (cost.reason === "stream-cut")
    return `${server} ended a stream before its answer, so the cost is unknown and stays held. Look at its log.`;
  if (cost.reason === "no-tool-rate") {
    return `A call to ${JSON.stringify(model)} used a tool whose charge its reply does not show, so its cost is unknown. Take it from the bill, with throttle reconcile --resolve.`;
  }
  const rate = /^no-(.+)-rate$/.exec(cost.reason)?.[1];
  if (rate === undefined) return undefined;
  const [, kind, name] = /^(tier|region)-(.+)$/.exec(rate) ?? [];
  const flag = kind ? `--${kind} ${shellWord(name ?? "")}=MULTIPLIER` : `--${rate} N`;
  const from = price?.provenance.source === "list" ? ` --provider ${shellWord(price.provenance.provider)}` : "";
  const cure =
    price?.provenance.source === "file"
      ? "Add it to the price in throttle.yaml, and restart"
      : `Add it: throttle prices set ${shellWord(model)} --like ${shellWord(model)}${from} ${flag}`;
  return `The price of ${JSON.stringify(model)} has no ${rate} rate, so the cost is unknown. ${cure} (then throttle reconcile --resolve all --at-price charges the earlier calls).`;
}
