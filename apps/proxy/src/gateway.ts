import { setTimeout as sleep } from "node:timers/promises";
import type { Pool } from "@throttle/broker";
import { type Caller, Governor, type GovernorParts, identify } from "@throttle/governor";
import type { Ledger } from "@throttle/ledger";
import type { Price } from "@throttle/pricing";
import { Callers } from "./access/callers.ts";
import type { AccessOptions } from "./access/options.ts";
import { Routes } from "./access/routes.ts";
import { isApiPath, mountApi } from "./admin/mount.ts";
import type { ApiOptions } from "./admin/routes.ts";
import { checkOrigin } from "./http/check-origin.ts";
import { type ListenOptions, openFrontDoor, servesNetwork } from "./http/front-door.ts";
import { discardBody } from "./http/read-body.ts";
import type { Request } from "./http/server.ts";
import { STRANGER_LIMITS, Strangers } from "./http/strangers.ts";
import { callServer } from "./serve-call.ts";
import { tokenCounts } from "./token-counts.ts";
import { Upstream } from "./upstream.ts";

export interface GatewayOptions
  extends AccessOptions,
    ListenOptions,
    Partial<Pick<GovernorParts, "lowerCaps" | "onCut" | "warn">> {
  ledger: Ledger;
  pools: readonly Pool[];
  /** These win over the ledger's own prices. */
  prices?: readonly Price[];
  /** Serves the operations under /throttle/v1/. A run's gateway never does. */
  api?: ApiOptions;
  maxBodyBytes?: number;
  /** How long a server may stay silent, or a caller may stop reading. */
  timeoutMs?: number;
}

export interface Gateway {
  /** Such as `http://127.0.0.1:8080`. */
  url: string;
  /** Whether a call with no key is refused. */
  needsKey: boolean;
  /** Stops listening, and gives calls in flight `drainMs` to finish before cutting them. The ledger stays open. */
  close(drainMs?: number): Promise<void>;
}

/** Claude Code asks for the second, to warm its connection. */
const HEALTH_PATHS = ["/health", "/api/hello"];

function answerHealthy({ body }: Request, caller: Caller): void {
  discardBody(body);
  caller.start(200, { "content-type": "application/json" });
  caller.end('{"status":"ok"}');
}

export async function startGateway(options: GatewayOptions): Promise<Gateway> {
  const { ledger, prices = [], maxBodyBytes = 50 * 1024 * 1024, timeoutMs = 600_000, warn = () => {} } = options;
  ledger.prices.prefer(prices);
  const routes = new Routes(options.pools, options, warn);
  const anyHost = servesNetwork(options);
  const needsKey = anyHost || routes.addCredentials || options.requireKey === true || options.run !== undefined;
  const callers = await Callers.open(options, needsKey, warn);
  const strangers = needsKey ? new Strangers(options.strangers ?? STRANGER_LIMITS) : undefined;
  const upstream = new Upstream(timeoutMs);
  const governor = new Governor({
    ledger,
    warn,
    lowerCaps: options.lowerCaps ?? false,
    onCut: options.onCut ?? "close",
    identify: (call) => identify(call, call.from ?? callers.anyone),
    route: routes.route,
    dispatch: upstream.dispatch,
    counterFor: tokenCounts(upstream),
  });
  const serveCall = callServer({ callers, governor, upstream, strangers, maxBodyBytes });
  const api = options.api && !options.run ? mountApi(options.api, warn) : undefined;
  let inFlight = 0;

  async function serve(request: Request, caller: Caller): Promise<void> {
    const { headers, url } = request;
    const mark = url.indexOf("?");
    const [path, query] = mark === -1 ? [url, ""] : [url.slice(0, mark), url.slice(mark)];
    const foreign = checkOrigin(headers, anyHost);
    if (!foreign && HEALTH_PATHS.includes(path)) return answerHealthy(request, caller);
    if (api && !foreign && isApiPath(path)) return api(request, caller, () => strangers?.remove(request.socket));
    await serveCall(request, { path, query, foreign }, caller);
  }

  function onRequest(request: Request, caller: Caller): void {
    inFlight++;
    serve(request, caller).then(
      () => inFlight--,
      (error: Error) => {
        inFlight--;
        warn(`A call failed inside Throttle (${error.name}). Please report this as a bug.`);
        caller.cut();
      },
    );
  }
  const { server, url } = await openFrontDoor(onRequest, options, { stallMs: timeoutMs, strangers, warn });

  async function close(drainMs = 30_000): Promise<void> {
    const deadline = setTimeout(() => {
      server.cutAll();
      void upstream.destroy();
    }, drainMs);
    await server.close();
    // A call whose caller has left may still be draining.
    while (inFlight > 0) await sleep(10);
    clearTimeout(deadline);
    await upstream.destroy();
  }
  return { url, needsKey, close };
}
