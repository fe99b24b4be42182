import { type Cost, chargeFor, type Ending } from "@throttle/ledger";
import { type Nanos, type Price, type Quote, type Usage, worstCaseAt, ZERO } from "@throttle/pricing";
import type { Reading } from "@throttle/protocols";
import type { ExchangeResult } from "./exchange.ts";
import type { Destination } from "./parts.ts";

/** What was agreed at admission. It is replayed here, so a price change in mid-call changes nothing. */
export interface Agreed {
  price: Price | undefined;
  quoted: Quote | undefined;
  hold: Nanos;
  destination: Destination;
}

/** Output that may have been made and not seen: what was on its way, and reasoning that is never streamed. */
const ALLOWANCE_TOKENS = 256;
const ALLOWANCE_TOKENS_PER_SILENT_SECOND = 250;

/** Turns what was observed into the ledger's line. Every call, however it ended, is costed here. */
export function endingOf(result: ExchangeResult, agreed: Agreed): Ending {
  const { status: httpStatus, reading } = result;
  if (!result.sent) return notRun(result.end === "closed-for-caller" ? "caller-left" : "unreachable");
  if (result.turnedDown) return { ...notRun("turned-down"), httpStatus };
  const usage = reading?.usageIsFinal ? reading.usage : undefined;
  const cost = usage ? measuredCost(usage, agreed) : unmeasuredCost(result, agreed);
  return { outcome: outcomeOf(result), httpStatus, servedModel: reading?.servedModel, usage, cost };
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

function measuredCost(usage: Usage, { price, destination, hold }: Agreed): Cost {
  return chargeFor({ usage }, { price }, { hold, ownServer: destination.ownCache }).cost;
}

function unmeasuredCost(result: ExchangeResult, agreed: Agreed): Cost {
  const { reading } = result;
  const sofar = reading?.usage && measuredCost(reading.usage, agreed);
  const floor = sofar === undefined ? ZERO : sofar.state === "unknown" ? sofar.floor : sofar.amount;
  const bound = narrowedHold(result, agreed);
  return { state: "unknown", reason: reasonOf(result), floor, stillHeld: bound > floor ? bound : floor };
}

/** The hold narrows only when the model is known to have stopped, and all that it wrote was seen. */
function narrowedHold({ reading, streamed, end, silentMs }: ExchangeResult, { quoted, hold }: Agreed): Nanos {
  if (quoted === undefined || reading?.malformed) return hold;
  const stopped = (end === "closed-for-caller" && streamed) || (end === "whole" && reading && isFinished(reading));
  if (!stopped) return hold;
  const allowance = ALLOWANCE_TOKENS + Math.ceil((silentMs / 1000) * ALLOWANCE_TOKENS_PER_SILENT_SECOND);
  const narrowed = worstCaseAt(quoted, (reading?.outputBytes ?? 0) + allowance);
  return narrowed < hold ? narrowed : hold;
}

function reasonOf({ end, reading }: ExchangeResult): string {
  if (end === "closed-for-caller") return "caller-left";
  if (end === "timed-out") return "timed-out";
  if (end === "broken") return "stream-cut";
  if (reading === undefined || reading.failed) return "server-error";
  if (reading.malformed) return "malformed-reply";
  return isFinished(reading) ? "no-usage" : "stream-cut";
}
