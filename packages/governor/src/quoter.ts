import type { Admitted, Demand, Ending } from "@throttle/ledger";
import {
  capToFit,
  inputTokens,
  type Nanos,
  nanos,
  type Price,
  type Quote,
  quote,
  worstCaseAt,
} from "@throttle/pricing";
import { type RequestSummary, thinkingBudgetUnder } from "@throttle/protocols";
import { Estimator } from "./estimator.ts";
import type { RoutedCall } from "./exchange.ts";
import type { Destination, GovernorParts, Identity } from "./parts.ts";
import { PromptMemory } from "./prompt-memory.ts";

/** What a call asks of the ledger, and the terms that its settlement replays. */
export interface Quoted {
  price: Price | undefined;
  /** Undefined when nothing bounds the call. */
  demand: Demand | undefined;
  /** The model that lacks a price. */
  unpriced?: string;
  /** The quote that the hold was last made from. */
  quote?: Quote;
  /** The quote before any count of its tokens, which is what estimates are learnt against. */
  uncounted?: Quote;
}

/** A server's count can differ from the call's by a few marker tokens. */
const COUNT_MARGIN_TOKENS = 16;
/** What is allowed for an advisor's answer, a summary or a fallback, whose output no cap of ours binds. */
const FURTHER_RUN_OUTPUT = 8_192;
const UNCAPPED_REASONING = 32_768;
/** A prompt's count is worth asking for, or remembering, once its bytes bound it at over a tenth of what is left. */
const TIGHT = 10n;
const SMALLEST_REMEMBERED_BYTES = 8 * 1024;

/** Turns a request into its worst case and its likely cost. */
export class Quoter {
  readonly #estimator = new Estimator();
  readonly #prompts = new PromptMemory();
  /** An account can have a default service tier, which only its replies show. */
  readonly #defaultTiers = new WeakMap<Destination, string | undefined>();

  constructor(private readonly parts: GovernorParts) {}

  async quote(routed: RoutedCall, { declared }: Identity): Promise<Quoted> {
    const { request, route } = routed;
    const { unbounded } = request;
    if (unbounded) {
      const worstCase = "declare" in unbounded ? declared?.[unbounded.declare] : undefined;
      return { price: undefined, demand: worstCase === undefined ? undefined : { worstCase } };
    }
    const { prices } = this.parts.ledger;
    const { seller } = route.destination;
    const price = await prices.current(request.model, seller);
    if (price === undefined) return { price, demand: undefined, unpriced: request.model };
    const further: [Price, number][] = [];
    for (const { model, outputCap = Infinity } of request.furtherRuns ?? []) {
      const other = await prices.current(model, seller);
      if (other === undefined) return { price, demand: undefined, unpriced: model };
      further.push([other, Math.min(outputCap, FURTHER_RUN_OUTPUT)]);
    }
    const quoteOf = (size: RequestSummary): Quote => {
      let besides = 0n;
      for (const [other, outputCap] of further)
        besides += quote({ ...size, outputCap, tools: undefined }, other).worstCase ?? 0n;
      return quote(size, price, besides);
    };
    const size = this.#sizeAt(route.destination, request);
    const uncounted = quoteOf(size);
    const quoted: Quoted = { price, demand: undefined, quote: uncounted, uncounted };
    quoted.demand = this.#demand(routed, uncounted, uncounted);
    this.#offerRecount(
      routed,
      quoted.demand,
      uncounted,
      (maxInputTokens) => quoteOf({ ...size, maxInputTokens }),
      quoted,
    );
    return quoted;
  }

  learn(routed: RoutedCall, { uncounted }: Quoted, { binding }: Admitted, ending: Ending): void {
    const { call, request } = routed;
    if (uncounted === undefined || ending.usage === undefined) return;
    if (request.tier === undefined) this.#defaultTiers.set(routed.route.destination, ending.detail?.tier);
    this.#estimator.learn(request.model, uncounted, request.answers, ending);
    const large = call.body.length >= SMALLEST_REMEMBERED_BYTES;
    if (large && binding && binding.left < tightBelow(uncounted) && request.textOnly) {
      this.#prompts.remember(kindOf(routed), call.body, inputTokens(ending.usage));
    }
  }

  /** The request, with what its destination does to it. */
  #sizeAt(destination: Destination, request: RequestSummary): RequestSummary {
    const tier = request.tier ?? this.#defaultTiers.get(destination);
    // A server of one's own runs none of a provider's tools, though a client may offer them.
    const tools = destination.billing === "self-hosted" ? undefined : request.tools;
    const uncappedOutput = destination.uncappedReasoning ? UNCAPPED_REASONING : undefined;
    return tier === request.tier && tools === request.tools && !uncappedOutput
      ? request
      : { ...request, tier, tools, uncappedOutput };
  }

  #demand({ call, request, route }: RoutedCall, quoted: Quote, uncounted: Quote): Demand {
    const mayCap = !request.uncappable && (request.outputCap === undefined || this.parts.lowerCaps);
    // A cap that the server does not read would bound the hold and not the call.
    const unheard =
      request.outputCap !== undefined &&
      call.endpoint.protocol.readsCap?.(request, route.destination.capField) === false;
    const controls = (cap: number | undefined): string[] => [
      ...(unheard ? ["cap-repeated"] : []),
      ...(cap !== undefined && thinkingBudgetUnder(cap, request.thinkingBudget) ? ["thinking-lowered"] : []),
    ];
    return {
      worstCase: quoted.worstCase,
      estimate: this.#estimator.estimate(request.model, uncounted),
      capToFit: mayCap ? (left) => capToFit(quoted, left) : undefined,
      least: mayCap ? worstCaseAt(quoted, 2 * quoted.caps.least) : undefined,
      controls: unheard || request.thinkingBudget ? controls : undefined,
      recount: undefined,
      recountBelow: undefined,
    };
  }

  #offerRecount(
    routed: RoutedCall,
    demand: Demand,
    uncounted: Quote,
    at: (tokens: number) => Quote,
    quoted: Quoted,
  ): void {
    const { call, request, route } = routed;
    const count = this.parts.counterFor(call, route, request);
    const recalls =
      request.textOnly && call.body.length >= SMALLEST_REMEMBERED_BYTES && this.#prompts.knows(kindOf(routed));
    if (count === undefined && !recalls) return;
    demand.recountBelow = tightBelow(uncounted);
    demand.recount = async (left) => {
      const least = at(0);
      if ((least.worstCase ?? Infinity) > left && !(demand.capToFit && capToFit(least, left))) return undefined;
      const counted = count ? (await count().catch(() => Infinity)) + COUNT_MARGIN_TOKENS : Infinity;
      const recalled =
        recalls && counted === Infinity
          ? this.#prompts.bound(kindOf(routed), call.body, request.maxInputTokens)
          : Infinity;
      quoted.quote = at(Math.min(request.maxInputTokens, counted, recalled));
      return this.#demand(routed, quoted.quote, uncounted);
    };
  }
}

function tightBelow({ input }: Quote): Nanos {
  return nanos((input * TIGHT) / 1_000_000n);
}

function kindOf({ call, request, route }: RoutedCall): string {
  return `${route.destination.url.display} ${call.endpoint.protocol.name} ${request.model}`;
}
