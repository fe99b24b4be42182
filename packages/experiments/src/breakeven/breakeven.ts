import { type Nanos, nanos, type Price } from "@throttle/pricing";
import { billFor } from "../evidence/cost-model.ts";
import type { Estimate, Reason } from "../evidence/run-report.ts";
import { apiCaveats, mixCaveats, serverCaveats } from "./caveats.ts";
import { type Mix, type RequestSize, totalsOf } from "./mix.ts";
import type { OwnServer } from "./own-server.ts";
import { priceMix } from "./price-mix.ts";

export interface Question {
  server: OwnServer;
  mix: Mix;
  apis: readonly Price[];
  tier?: string;
  region?: string;
  /** What a server will cost from now on. It changes the bill, and not the speed. */
  hourlyRate: Nanos;
  monthlyHours: number;
  /** The share of its hours for which a server may be busy, from 0 to 1. */
  maxUtilisation: number;
  /** Input and output together. */
  monthlyTokens?: number;
}

/** The user's server against one API. */
export interface Contest {
  price: Price;
  usdPerMillion: number;
  /** Whether a server that is busy enough is the cheaper. `too-close` is when the check's interval holds both answers. */
  selfHosting: "can-win" | "never-wins" | "too-close";
  /** Where the API's bill equals one server's, even if a server cannot do that much. A free API has no such point. */
  breakeven?: { tokensPerMonth: number; requestsPerMonth: number; utilisation: Estimate };
  /**
   * A new server starts nearly empty, which can hand the lead back. Above this volume that no longer happens,
   * even at the dear end of the interval.
   */
  alwaysAboveTokens?: number;
  month?: { bill: Nanos; saving: Nanos; cheaper: "self-hosting" | "api" | "too-close" };
}

export interface Breakeven {
  question: Question;
  /** How many calls the mix is made of. */
  calls: number;
  /** The mean request. */
  request: RequestSize;
  /** While the server is busy, for this mix. */
  usdPerMillion: Estimate;
  /** Of one server, busy or idle. */
  monthlyBill: Nanos;
  /** The most that one server does in a month, at the utilisation that is allowed. */
  capacityTokens: Estimate;
  month?: {
    tokens: number;
    requests: number;
    servers: Estimate;
    utilisation: number;
    bill: Nanos;
    usdPerMillion: number;
  };
  contests: Contest[];
  caveats: Reason[];
}

const FLOAT_NOISE = 1e-6;

type OwnSide = Omit<Breakeven, "contests" | "caveats">;
type Unanswerable = { kind: "unanswerable"; problem: string };

export function breakevenOf(question: Question): { kind: "answered"; answer: Breakeven } | Unanswerable {
  const { server, mix, apis, tier, region } = question;
  const busy = priceMix(mix, server.terms);
  if (busy.kind !== "priced" || busy.amount === 0n) {
    const problem = 'Your server\'s price makes this mix free, so its speed is unknown. Run "throttle check" on it.';
    return { kind: "unanswerable", problem };
  }
  const own = ownSide(question, busy.amount);
  const contests: Contest[] = [];
  const caveats = [...serverCaveats(server, mix), ...mixCaveats(mix, question.monthlyTokens)];
  for (const price of apis) {
    const cost = priceMix(mix, price, { tier, region: region && price.regions?.has(region) ? region : undefined });
    if (cost.kind !== "priced") {
      const problem = `${price.model} has no ${cost.rate} rate for this mix. "throttle prices show" gives those that it has.`;
      return { kind: "unanswerable", problem };
    }
    contests.push(contestOf(own, price, cost.amount));
    caveats.push(...apiCaveats(price, mix, cost.asInput));
  }
  contests.sort((a, b) => a.usdPerMillion - b.usdPerMillion);
  return { kind: "answered", answer: { ...own, contests, caveats } };
}

function ownSide(question: Question, busyCost: Nanos): OwnSide {
  const { server, mix, hourlyRate, monthlyHours, maxUtilisation, monthlyTokens } = question;
  const { calls, tokens, inputTokens, cachedTokens, outputTokens } = totalsOf(mix);
  const monthlyBill = billFor(hourlyRate, monthlyHours, 1);
  const tokensAnHour = (tokens * Number(server.hourlyRate)) / Number(busyCost);
  const capacity = tokensAnHour * monthlyHours * maxUtilisation;
  const { margin } = server;
  const own: OwnSide = {
    question,
    calls,
    request: {
      inputTokens: inputTokens / calls,
      cachedTokens: cachedTokens / calls,
      outputTokens: outputTokens / calls,
    },
    usdPerMillion: across(margin, (dearer) => perMillion(hourlyRate, tokensAnHour) * dearer),
    monthlyBill,
    capacityTokens: across(margin, (dearer) => capacity / dearer),
  };
  if (monthlyTokens === undefined) return own;
  const servers = across(margin, (dearer) => Math.max(1, Math.ceil((monthlyTokens * dearer) / capacity)));
  const bill = nanos(monthlyBill * BigInt(servers.mean));
  const month = {
    ...{ tokens: monthlyTokens, requests: (monthlyTokens * calls) / tokens, servers, bill },
    utilisation: monthlyTokens / (servers.mean * tokensAnHour * monthlyHours),
    usdPerMillion: perMillion(bill, monthlyTokens),
  };
  return { ...own, month };
}

function contestOf(own: OwnSide, price: Price, mixCost: Nanos): Contest {
  const { mix, server, maxUtilisation } = own.question;
  const { calls, tokens } = totalsOf(mix);
  const usdPerMillion = perMillion(mixCost, tokens);
  const month =
    own.month && monthOf(own.month, own.monthlyBill, nanos((mixCost * BigInt(own.month.tokens)) / BigInt(tokens)));
  if (mixCost === 0n) return { price, usdPerMillion, selfHosting: "never-wins", month };

  const tokensPerMonth = (Number(own.monthlyBill) * tokens) / Number(mixCost);
  const utilisation = across(server.margin, (dearer) => (own.usdPerMillion.mean * dearer) / usdPerMillion);
  const [least, most] = ends(utilisation);
  const selfHosting = most < maxUtilisation ? "can-win" : least >= maxUtilisation ? "never-wins" : "too-close";
  // The nth server is bought at (n − 1) times the capacity, and the n of them pay from n times the breakeven.
  const lastToLose = Math.ceil(1 / (1 - most / maxUtilisation) - FLOAT_NOISE) - 1;
  return {
    ...{ price, usdPerMillion, selfHosting, month },
    breakeven: { tokensPerMonth, requestsPerMonth: (tokensPerMonth * calls) / tokens, utilisation },
    alwaysAboveTokens: selfHosting === "can-win" ? Math.max(1, lastToLose) * tokensPerMonth : undefined,
  };
}

function monthOf(own: NonNullable<OwnSide["month"]>, oneServer: Nanos, bill: Nanos): Contest["month"] {
  const [fewest, most] = ends(own.servers);
  const beats = (servers: number): boolean => oneServer * BigInt(servers) < bill;
  return {
    bill,
    saving: nanos(bill - own.bill),
    cheaper: beats(most) ? "self-hosting" : beats(fewest) ? "too-close" : "api",
  };
}

function perMillion(amount: Nanos, tokens: number): number {
  return Number(amount) / 1_000 / tokens;
}

/** A figure at the server's cost and at both ends of its interval. An end that has no bound is null. */
function across(margin: OwnServer["margin"], figure: (dearer: number) => number): Estimate {
  if (margin === undefined) return { mean: figure(1), low: null, high: null };
  const both = [figure(margin.low), figure(margin.high)];
  const high = Math.max(...both);
  return { mean: figure(1), low: Math.min(...both), high: Number.isFinite(high) ? high : null };
}

function ends({ mean, low, high }: Estimate): [number, number] {
  return [low ?? mean, high ?? mean];
}
