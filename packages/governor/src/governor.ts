import { type Admission, type CallFacts, controlsWithCap, type Demand, type HoldRequest } from "@throttle/ledger";
import { capToFit, type Price, type Quote, quote } from "@throttle/pricing";
import type { RequestSummary } from "@throttle/protocols";
import { Estimator } from "./estimator.ts";
import { Exchange, type ExchangeResult } from "./exchange.ts";
import { problemOf } from "./explain-refusal.ts";
import type { Call, Caller, Destination, GovernorParts, Identity, Route } from "./parts.ts";
import { refuse } from "./refuse.ts";
import { type Agreed, endingOf, notRun } from "./settlement.ts";
import { warningFor } from "./warning.ts";

/** A call that has been identified, read and routed. */
interface RoutedCall {
  call: Call;
  caller: Caller;
  request: RequestSummary;
  identity: Identity;
  route: Route;
}

/** What the ledger is asked, and on what terms. */
interface Asked extends Pick<Agreed, "price" | "quoted"> {
  hold: HoldRequest;
  /** The quote before any count by the server, which is what estimates are learnt against. */
  uncounted: Quote | undefined;
}

/** A server's count can differ from the call's by a few marker tokens. */
const COUNT_MARGIN_TOKENS = 16;

/** The one path of a call: identify, route, quote, hold, dispatch, meter, settle. */
export class Governor {
  readonly #estimator = new Estimator();

  constructor(private readonly parts: GovernorParts) {}

  /** Resolves when the caller has its answer and the ledger has been told how the call ended. */
  async govern(call: Call, caller: Caller): Promise<void> {
    const { ledger, warn } = this.parts;
    const { protocol } = call;
    const identity = this.parts.identify(call);
    if ("status" in identity) return refuse(caller, protocol, identity);
    const read = protocol.readRequest(call.body);
    if (read.kind === "invalid") {
      const message = `${read.problem}. Correct the request and send it again.`;
      return refuse(caller, protocol, { status: 400, code: "invalid-request", message });
    }
    const { request } = read;
    const route = this.parts.route(call, request.model);
    if ("status" in route) {
      return refuse(
        caller,
        protocol,
        route,
        ledger.recordRefusal(identity.budget, factsOf(call, request, identity), route.code),
      );
    }

    const routed = { call, caller, request, identity, route };
    try {
      let asked: Asked;
      let admission: Admission;
      try {
        const known = this.parts.priceOf(request.model);
        asked = this.#ask(routed, known instanceof Promise ? await known : known);
        admission = await ledger.hold(asked.hold);
      } catch (error) {
        warn(`Calls are being refused. ${(error as Error).message}`);
        const message = "Throttle cannot write its ledger, so the call was not sent. See the gateway's log.";
        return refuse(caller, protocol, { status: 503, code: "ledger-unavailable", message });
      }
      if (admission.kind !== "admitted") {
        const problem = problemOf(admission, identity.budget, request.model);
        // Only whoever runs the gateway can add a price, and a program may not show them its errors.
        if (admission.kind === "unpriced-model") warn(problem.message);
        return refuse(caller, protocol, problem, admission.id);
      }
      if (caller.aborted) return ledger.endLater(admission.id, notRun("caller-left"));
      const result = await this.#send(routed, asked, admission);
      const { hold } = admission;
      const { destination } = route;
      const ending = endingOf(result, { price: asked.price, quoted: asked.quoted, hold, destination });
      ledger.endLater(admission.id, ending);
      if (asked.uncounted) this.#estimator.learn(request.model, asked.uncounted, request.answers, ending);
      const warning = warningFor(result, ending, {
        destination,
        model: request.model,
        hold: admission.binding ? hold : undefined,
      });
      if (warning) warn(warning);
    } finally {
      route.release();
    }
  }

  #ask(routed: RoutedCall, price: Price | undefined): Asked {
    const { call, caller, request, identity, route } = routed;
    const asked: Asked = {
      hold: {
        budget: identity.budget,
        scope: identity.scope,
        call: factsOf(call, request, identity, route.destination, price),
        demand: undefined,
        signal: caller,
      },
      price,
      quoted: undefined,
      uncounted: price && quote(request, price),
    };
    if (price === undefined || asked.uncounted === undefined) return asked;
    const demand = this.#demand(routed, asked, asked.uncounted);
    const count = request.textOnly ? this.parts.counterFor(call, route) : undefined;
    if (count) {
      demand.recount = async (left) => {
        const at = (maxInputTokens: number): Quote => quote({ ...request, maxInputTokens }, price);
        const least = at(0);
        if ((least.worstCase ?? Infinity) > left && !(demand.capToFit && capToFit(least, left))) return undefined;
        return this.#demand(routed, asked, at(Math.min(request.maxInputTokens, (await count()) + COUNT_MARGIN_TOKENS)));
      };
    }
    asked.hold.demand = demand;
    return asked;
  }

  /** Makes `quoted` the quote that settlement replays. */
  #demand({ call, request, route }: RoutedCall, asked: Asked, quoted: Quote): Demand {
    asked.quoted = quoted;
    const mayCap = request.outputCap === undefined || this.parts.lowerCaps;
    // A cap that the server does not read would bound the hold and not the call.
    const unheard = request.outputCap !== undefined && !call.protocol.readsCap(request, route.destination.capField);
    return {
      worstCase: quoted.worstCase,
      estimate: this.#estimator.estimate(request.model, asked.uncounted ?? quoted),
      capToFit: mayCap ? (left) => capToFit(quoted, left) : undefined,
      control: unheard ? "cap-repeated" : undefined,
      recount: undefined,
    };
  }

  /** Never rejects, so an admitted call always gets its ending. */
  #send(
    { call, caller, request, route }: RoutedCall,
    { hold }: Asked,
    { id, outputCap, binding }: Extract<Admission, { kind: "admitted" }>,
  ): Promise<ExchangeResult> {
    const { protocol } = call;
    const repeat = binding ? hold.demand?.control : undefined;
    const tokens = outputCap ?? (repeat ? request.outputCap : undefined);
    const controls = controlsWithCap(repeat ? [...hold.call.controls, repeat] : hold.call.controls, outputCap);
    const exchange = new Exchange({ id, protocol, request, route, caller, controls });
    try {
      const body = protocol.changeRequest(call.body, request, {
        askForUsage: !request.reportsUsage,
        outputCap: tokens === undefined ? undefined : { tokens, field: route.destination.capField },
      });
      this.parts.dispatch(call, route, body, exchange);
    } catch (error) {
      exchange.onError(error as Error, false);
    }
    return exchange.result;
  }
}

function factsOf(
  { protocol }: Call,
  request: RequestSummary,
  { labels }: Identity,
  destination?: Destination,
  price?: Price,
): CallFacts {
  return {
    protocol: protocol.name,
    model: request.model,
    streamed: request.streamed,
    billing: destination?.billing,
    provider: destination?.provider,
    publisher: price?.publisher,
    family: price?.family,
    route: destination && { pool: destination.pool, account: destination.name },
    priceRevision: price?.revision,
    controls: request.reportsUsage ? [] : ["stream-usage"],
    labels,
  };
}
