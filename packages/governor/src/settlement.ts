import { type CallPrices, type Cost, chargeFor, type Ending, type Ledger, pricesForReply } from "@throttle/ledger";
import {
  type ExtraCounts,
  inputTokens,
  type Nanos,
  nanos,
  type Price,
  type Usage,
  worstCaseAt,
  ZERO,
} from "@throttle/pricing";
import type { Reading } from "@throttle/protocols";
import type { ExchangeResult, RoutedCall } from "./exchange.ts";
import type { Quoted } from "./quoter.ts";

/** What was agreed at admission. It is replayed here, so a price change in mid-call changes nothing. */
export interface Agreed {
  routed: RoutedCall;
  quoted: Quoted;
  hold: Nanos;
  prices: CallPrices;
}

/** Output that may have been made and not seen: what was on its way, and reasoning that is never streamed. */
const ALLOWANCE_TOKENS = 256;
const ALLOWANCE_TOKENS_PER_SILENT_SECOND = 250;

/** Some servers open a stream with a placeholder for the prompt. No real text has this many bytes to a token. */
const MOST_BYTES_A_TOKEN = 20;

/** The admitted price, and those of any other models that the reply names. It never rejects. */
export function pricesFor(
  { reading }: ExchangeResult,
  { request: { model }, route }: RoutedCall,
  price: Price | undefined,
  { prices }: Ledger,
): CallPrices | Promise<CallPrices> {
  const otherServed = price?.provenance.source === "list" && (reading?.servedModel ?? model) !== model;
  if (reading?.usage === undefined || !(otherServed || reading.steps)) return { price };
  const lookUp = (name: string): Promise<Price | undefined> =>
    prices.current(name, route.destination.seller).catch(() => undefined);
  return pricesForReply({ model, price }, reading, lookUp);
}

/** Turns what was observed into the ledger's line. Every call, however it ended, is costed here. */
export function endingOf(result: ExchangeResult, agreed: Agreed): Ending {
  const { status: httpStatus, reading } = result;
  if (!result.sent) return notRun(result.end === "closed-for-caller" ? "caller-left" : "unreachable");
  if (result.turnedDown) return { ...notRun("turned-down"), httpStatus };
  const { endpoint, headers, query } = agreed.routed.call;
  const joinKeys = endpoint.protocol.joinKeys?.(endpoint, headers, query);
  const sofar = reading?.usage && charge(reading, reading.usage, agreed);
  const final = reading?.usageIsFinal ? sofar : undefined;
  const { price } = agreed.prices;
  return {
    outcome: outcomeOf(result),
    httpStatus,
    servedModel: reading?.servedModel,
    cost: final?.cost ?? unmeasuredCost(result, agreed, sofar?.cost),
    usage: final?.usage,
    detail: joinKeys ? { joinKeys: { ...joinKeys, ...reading?.joinKeys } } : sofar?.detail,
    repricedAt: price === agreed.quoted.price ? undefined : price?.revision,
  };
}

export function notRun(reason: "caller-left" | "unreachable" | "turned-down"): Ending {
  return { outcome: "not-run", cost: { state: "settled", amount: ZERO, reason } };
}

function outcomeOf({ end, reading }: ExchangeResult): Ending["outcome"] {
  if (end === "closed-for-caller") return "cancelled";
  if (end !== "whole" && !reading?.ended) return "cut";
  if (reading === undefined || reading.failed || (reading.malformed && !reading.usageIsFinal)) return "failed";
  return isFinished(reading) ? "completed" : "cut";
}

function isFinished(reading: Reading): boolean {
  return reading.ended || reading.finishReason !== undefined;
}

function charge(reading: Reading, usage: Usage, { routed, prices, hold }: Agreed): ReturnType<typeof chargeFor> {
  const { seller, ownCache } = routed.route.destination;
  const { price } = prices;
  const { tier, steps, reported } = reading;
  // A regional endpoint does not say so in its replies, and costs more only for the models whose price says so.
  const region = reading.region ?? (seller?.region && price?.regions?.has(seller.region) ? seller.region : undefined);
  const metered = { usage: withUnreported(usage, routed.request.unreported), tier, region, steps, reported };
  return chargeFor(metered, prices, { hold, ownServer: ownCache && price?.provenance.source !== "list" });
}

function withUnreported(usage: Usage, unreported: ExtraCounts | undefined): Usage {
  return unreported
    ? { ...Object.fromEntries(Object.entries(unreported).filter(([, count]) => count)), ...usage }
    : usage;
}

/** `sofar` is the cost of a running total. */
function unmeasuredCost(result: ExchangeResult, agreed: Agreed, sofar: Cost | undefined): Cost {
  const floor = sofar === undefined ? ZERO : sofar.state === "unknown" ? sofar.floor : sofar.amount;
  const bound = narrowedHold(result, agreed, sofar?.state === "unknown" ? sofar.stillHeld : floor);
  return { state: "unknown", reason: reasonOf(result), floor, stillHeld: bound > floor ? bound : floor };
}

/** The hold narrows only when the model is known to have stopped, and all that it wrote was seen. */
function narrowedHold({ reading, streamed, end, silentMs }: ExchangeResult, agreed: Agreed, mostSoFar: Nanos): Nanos {
  const { hold, routed } = agreed;
  const { quote } = agreed.quoted;
  if (quote === undefined || reading?.malformed) return hold;
  const stopped = (end === "closed-for-caller" && streamed) || (end === "whole" && reading && isFinished(reading));
  if (!stopped) return hold;
  const allowance = ALLOWANCE_TOKENS + Math.ceil((silentMs / 1000) * ALLOWANCE_TOKENS_PER_SILENT_SECOND);
  const outputTokens = (reading?.outputBytes ?? 0) + allowance;
  const counted =
    reading?.promptCounted &&
    reading.usage &&
    inputTokens(reading.usage) * MOST_BYTES_A_TOKEN >= routed.call.body.length;
  const narrowed = counted
    ? nanos(mostSoFar + worstCaseAt({ ...quote, input: quote.beyondPrompt }, outputTokens))
    : worstCaseAt(quote, outputTokens);
  return narrowed < hold ? narrowed : hold;
}

function reasonOf({ end, reading }: ExchangeResult): string {
  if (end === "closed-for-caller") return "caller-left";
  if (end === "timed-out") return "timed-out";
  if (end === "broken") return "stream-cut";
  if (reading === undefined || reading.failed) return "server-error";
  if (reading.neverMetered) return reading.neverMetered;
  if (reading.malformed) return "malformed-reply";
  return isFinished(reading) ? "no-usage" : "stream-cut";
}
