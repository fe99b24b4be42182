import type { Admission, CallFacts, Demand } from "@throttle/ledger";
import { capToFit, type Price, type Quote, quote } from "@throttle/pricing";
import type { RequestSummary } from "@throttle/protocols";
import { Exchange } from "./exchange.ts";
import { explainRefusal } from "./explain-refusal.ts";
import type { Call, Caller, Destination, GovernorParts, Identity, Route } from "./parts.ts";
import { refuse } from "./refuse.ts";
import { endingOf } from "./settlement.ts";
import { warningFor } from "./warning.ts";

/** The one path of a call: identify, route, quote, hold, dispatch, meter, settle. */
export class Governor {
  constructor(private readonly parts: GovernorParts) {}

  /** Resolves when the caller has its answer and the ledger has been told how the call ended. */
  async govern(call: Call, caller: Caller): Promise<void> {
    const { protocol } = call;
    const identity = this.parts.identify(call);
    if ("status" in identity) return refuse(caller, protocol, identity);
    const read = protocol.readRequest(call.body);
    if (read.kind === "invalid") {
      const message = `${read.problem}. Correct the request and send it again.`;
      return refuse(caller, protocol, { status: 400, code: "invalid-request", message });
    }
    const route = this.parts.route(call, read.request.model);
    if ("status" in route) {
      const id = this.parts.ledger.recordRefusal(identity.budget, factsOf(call, read.request, identity), route.code);
      return refuse(caller, protocol, route, id);
    }
    try {
      await this.#carry(call, caller, read.request, identity, route);
    } finally {
      route.release();
    }
  }

  async #carry(call: Call, caller: Caller, request: RequestSummary, identity: Identity, route: Route): Promise<void> {
    const { ledger, warn } = this.parts;
    const { protocol } = call;
    const { destination } = route;
    const facts = factsOf(call, request, identity);
    let price: Price | undefined;
    let quoted: Quote | undefined;
    let admission: Admission;
    const repeatedCap = capToRepeat(request, destination);
    try {
      price = await this.parts.priceOf(request.model);
      quoted = price && quote(request, price);
      facts.route = { pool: destination.pool, account: destination.name, billing: destination.billing };
      facts.priceRevision = price?.revision;
      facts.controls = [...(request.reportsUsage ? [] : ["stream-usage"]), ...(repeatedCap ? ["cap-repeated"] : [])];
      const demand = quoted && this.#demand(quoted, request);
      admission = await ledger.hold({
        budget: identity.budget,
        within: identity.within,
        call: facts,
        demand,
        signal: caller,
      });
    } catch (error) {
      warn(`Calls are being refused. ${(error as Error).message}`);
      const message = "Throttle cannot write its ledger, so the call was not sent. See the gateway's log.";
      return refuse(caller, protocol, { status: 503, code: "ledger-unavailable", message });
    }
    if (admission.kind !== "admitted") {
      return refuse(caller, protocol, explainRefusal(admission, identity.budget, request.model), admission.id);
    }

    const { id, hold, outputCap } = admission;
    const tokens = outputCap ?? repeatedCap;
    const body = protocol.changeRequest(call.body, request, {
      askForUsage: !request.reportsUsage,
      outputCap: tokens === undefined ? undefined : { tokens, field: destination.capField },
    });
    const controls = outputCap === undefined ? facts.controls : [...facts.controls, `output-cap=${outputCap}`];
    const exchange = new Exchange({ id, protocol, request, route, caller, controls });
    if (caller.aborted) exchange.onError(new Error("The caller left."), false);
    else this.parts.dispatch(call, route, body, exchange);

    const result = await exchange.result;
    const ending = endingOf(result, { price, quoted, hold, billing: destination.billing });
    const warning = warningFor(result, ending, { destination, model: request.model, hold });
    if (warning) warn(warning);
    // The ledger keeps trying until it closes, and reports a failure then.
    ledger.end(id, ending).catch(() => {});
  }

  #demand(quoted: Quote, request: RequestSummary): Demand {
    const mayCap = request.outputCap === undefined || this.parts.lowerCaps;
    return { worstCase: quoted.worstCase, capToFit: mayCap ? (left) => capToFit(quoted, left) : undefined };
  }
}

function factsOf({ protocol }: Call, { model, streamed }: RequestSummary, { labels }: Identity): CallFacts {
  return { protocol: protocol.name, model, streamed, labels, controls: [], route: undefined, priceRevision: undefined };
}

/** A cap in a field that the server ignores would not bound the call, so it is repeated in the one that it reads. */
function capToRepeat({ outputCap, capFields }: RequestSummary, { capField }: Destination): number | undefined {
  return capField === "max_tokens" && !capFields.includes(capField) ? outputCap : undefined;
}
