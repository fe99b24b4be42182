import { type Admission, type CallFacts, controlsWithCap, type HoldRequest, UNBUDGETED } from "@throttle/ledger";
import { capToFit, type Price, quote } from "@throttle/pricing";
import type { RequestSummary } from "@throttle/protocols";
import { Exchange, type ExchangeResult } from "./exchange.ts";
import { explainRefusal } from "./explain-refusal.ts";
import type { Call, Caller, GovernorParts, Identity, Route } from "./parts.ts";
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
  /** The caller's own cap, when it has to be repeated in another field. */
  repeatedCap: number | undefined;
}

/** The one path of a call: identify, route, quote, hold, dispatch, meter, settle. */
export class Governor {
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
        const problem = explainRefusal(admission, identity.budget, request.model);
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
      const warning = warningFor(result, ending, { destination, model: request.model, hold });
      if (warning) warn(warning);
    } finally {
      route.release();
    }
  }

  #ask({ call, caller, request, identity, route: { destination } }: RoutedCall, price: Price | undefined): Asked {
    const quoted = price && quote(request, price);
    const mayCap = request.outputCap === undefined || this.parts.lowerCaps;
    // A cap that the server does not read would bound the hold and not the call.
    const unheard = identity.budget !== UNBUDGETED && !call.protocol.readsCap(request, destination.capField);
    const repeatedCap = unheard ? request.outputCap : undefined;
    const controls = request.reportsUsage ? [] : ["stream-usage"];
    if (repeatedCap) controls.push("cap-repeated");
    const facts = factsOf(call, request, identity);
    facts.route = { pool: destination.pool, account: destination.name, billing: destination.billing };
    facts.priceRevision = price?.revision;
    facts.controls = controls;
    const hold: HoldRequest = {
      budget: identity.budget,
      scope: identity.scope,
      call: facts,
      demand: quoted && {
        worstCase: quoted.worstCase,
        capToFit: mayCap ? (left) => capToFit(quoted, left) : undefined,
      },
      signal: caller,
    };
    return { hold, price, quoted, repeatedCap };
  }

  /** Never rejects, so an admitted call always gets its ending. */
  #send(
    { call, caller, request, route }: RoutedCall,
    { hold, repeatedCap }: Asked,
    { id, outputCap }: Extract<Admission, { kind: "admitted" }>,
  ): Promise<ExchangeResult> {
    const { protocol } = call;
    const tokens = outputCap ?? repeatedCap;
    const controls = controlsWithCap(hold.call.controls, outputCap);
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

function factsOf({ protocol }: Call, { model, streamed }: RequestSummary, { labels }: Identity): CallFacts {
  return { protocol: protocol.name, model, streamed, labels, controls: [], route: undefined, priceRevision: undefined };
}
