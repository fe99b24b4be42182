import type { Admission, CallFacts, Ending, Refusal } from "@throttle/ledger";
import type { Price } from "@throttle/pricing";
import type { Problem, RequestSummary } from "@throttle/protocols";
import { Exchange, type ExchangeResult, type RoutedCall } from "./exchange.ts";
import { forbiddenModelProblem, problemOf, unboundedProblem, unpricedProblem } from "./explain-refusal.ts";
import type { Call, Caller, Destination, GovernorParts, Identity } from "./parts.ts";
import { type Quoted, Quoter } from "./quoter.ts";
import { readCall } from "./read-call.ts";
import { refuse } from "./refuse.ts";
import { endingOf, notRun, pricesFor } from "./settlement.ts";
import { warningFor } from "./warning.ts";

type Admitted = Extract<Admission, { kind: "admitted" }>;

/** The one path of a call: identify, route, quote, hold, dispatch, meter, settle. */
export class Governor {
  readonly #quoter: Quoter;

  constructor(private readonly parts: GovernorParts) {
    this.#quoter = new Quoter(parts);
  }

  /** Resolves when the caller has its answer and the ledger has been told how the call ended. */
  async govern(asked: Call, caller: Caller): Promise<void> {
    const { ledger, warn } = this.parts;
    const identity = this.parts.identify(asked);
    if ("status" in identity) return refuse(caller, asked, identity);
    const { call, read } = readCall(asked, identity.defaultModel);
    const { endpoint } = call;
    if (read.kind === "invalid") {
      const message = `${read.problem}. Correct the request and send it again.`;
      return refuse(caller, call, { status: 400, code: "invalid-request", message });
    }
    const { request } = read;
    // A free call that names no model, such as a list of them, uses none.
    const forbidden = endpoint.free && request.model === "" ? undefined : forbiddenModelProblem(identity, request);
    const chosen = forbidden ?? this.parts.route(call, request.model);
    const route = chosen instanceof Promise ? await chosen : chosen;
    if ("status" in route) {
      const id = endpoint.free
        ? undefined
        : ledger.recordRefusal(identity.budget, factsOf(call, request, identity), route.code);
      return refuse(caller, call, route, id);
    }

    const routed = { call, caller, request, route, onCut: route.destination.onCut ?? this.parts.onCut };
    try {
      if (endpoint.free) return void (await this.#send(routed, undefined).result);
      let quoted: Quoted;
      let admission: Admission;
      let exchange: Exchange | undefined;
      try {
        quoted = await this.#quoter.quote(routed, identity);
        const facts = factsOf(call, request, identity, route.destination, quoted.price);
        const { budget, also, scope, maxInFlight } = identity;
        const unpricedAs = request.unbounded && unboundedProblem(request.unbounded).code;
        admission = await ledger.hold({
          budget,
          also,
          scope,
          maxInFlight,
          isEnding: identity.caller && (() => caller.aborted || exchange?.isEnding === true),
          call: facts,
          demand: quoted.demand,
          signal: caller,
          unpricedAs,
        });
      } catch (error) {
        warn(`Calls are being refused. ${(error as Error).message}`);
        const message = "Throttle cannot write its ledger, so the call was not sent. Its log says why.";
        return refuse(caller, call, { status: 503, code: "ledger-unavailable", message });
      }
      if (admission.kind !== "admitted") {
        return refuse(caller, call, await this.#explain(admission, routed, quoted, identity), admission.id);
      }
      if (caller.aborted) return ledger.endLater(admission.id, notRun("caller-left"));
      exchange = this.#send(routed, admission);
      const result = await exchange.result;
      const prices = pricesFor(result, routed, quoted.price, ledger);
      const agreed = {
        routed,
        quoted,
        hold: admission.hold,
        prices: prices instanceof Promise ? await prices : prices,
      };
      this.#settle(endingOf(result, agreed), result, routed, quoted, admission);
    } finally {
      route.release();
    }
  }

  async #explain(
    refusal: Refusal,
    { request, route }: RoutedCall,
    { unpriced }: Quoted,
    identity: Identity,
  ): Promise<Problem> {
    if (refusal.kind !== "unpriced-model") return problemOf(refusal, identity, request);
    const problem = request.unbounded
      ? unboundedProblem(request.unbounded)
      : await unpricedProblem(unpriced ?? request.model, route.destination.seller, this.parts.ledger);
    // Only whoever runs the gateway can add a price, and a program may not show them its errors.
    this.parts.warn(problem.message);
    return problem;
  }

  /** Its result never rejects, so an admitted call always gets its ending. */
  #send(routed: RoutedCall, admission: Admitted | undefined): Exchange {
    const { call, request, route } = routed;
    const tokens =
      admission?.outputCap ?? (admission?.controls.includes("cap-repeated") ? request.outputCap : undefined);
    const exchange = new Exchange(routed, admission);
    try {
      const body = call.endpoint.protocol.changeRequest(call.body, request, {
        askForUsage: request.usageControl !== undefined,
        outputCap: tokens === undefined ? undefined : { tokens, field: route.destination.capField },
      });
      this.parts.dispatch(call, route, body, exchange);
    } catch (error) {
      exchange.onError(error as Error, false);
    }
    return exchange;
  }

  #settle(ending: Ending, result: ExchangeResult, routed: RoutedCall, quoted: Quoted, admission: Admitted): void {
    this.parts.ledger.endLater(admission.id, ending);
    this.#quoter.learn(routed, quoted, admission, ending);
    const warning = warningFor(result, ending, routed, admission.binding && admission.hold, quoted.price);
    if (warning) this.parts.warn(warning);
  }
}

function factsOf(
  { endpoint, headers, query, controls = [] }: Call,
  request: RequestSummary,
  { labels, caller }: Identity,
  destination?: Destination,
  price?: Price,
): CallFacts {
  // A crash leaves no ending, so the session that a later bill will name is in the request's own record.
  const session = labels?.session ? undefined : endpoint.protocol.joinKeys?.(endpoint, headers, query).session;
  return {
    protocol: endpoint.protocol.name,
    model: request.model,
    streamed: request.streamed,
    billing: destination?.billing,
    provider: destination?.provider,
    publisher: price?.publisher,
    family: price?.family,
    route: destination && { pool: destination.pool, account: destination.name },
    priceRevision: price?.revision,
    controls: request.usageControl ? [...controls, request.usageControl] : controls,
    labels: session ? { ...labels, session } : labels,
    caller,
  };
}
