import { setTimeout as sleep } from "node:timers/promises";
import { type Pool, Router } from "@throttle/broker";
import { type Caller, Governor, type GovernorParts, identify, refuse } from "@throttle/governor";
import { type Ledger, UNBUDGETED } from "@throttle/ledger";
import type { Price } from "@throttle/pricing";
import { endpointOf } from "@throttle/protocols";
import { type AccessOptions, authorise, routeTo } from "./access.ts";
import { isApiPath, mountApi } from "./admin/mount.ts";
import type { ApiOptions } from "./admin/routes.ts";
import { BodyBuffers } from "./http/body-buffers.ts";
import { checkOrigin } from "./http/check-origin.ts";
import { checkRoute } from "./http/check-route.ts";
import { decompress } from "./http/decompress.ts";
import { type ListenOptions, openFrontDoor, servesNetwork } from "./http/front-door.ts";
import { discardBody, readBody } from "./http/read-body.ts";
import type { Request } from "./http/server.ts";
import { STRANGER_LIMITS, Strangers } from "./http/strangers.ts";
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
  /** Serves the operations under /throttle/v1/. A private gateway never does. */
  api?: ApiOptions;
  maxBodyBytes?: number;
  /** How long a server may stay silent, or a caller may stop reading. */
  timeoutMs?: number;
}

export interface Gateway {
  /** Such as `http://127.0.0.1:8080`. */
  url: string;
  /** Stops listening, and gives calls in flight `drainMs` to finish before cutting them. The ledger stays open. */
  close(drainMs?: number): Promise<void>;
}

/** Claude Code asks for the second, to warm its connection. */
const HEALTH_PATHS = ["/health", "/api/hello"];

function answerHealthy(caller: Caller): void {
  caller.start(200, { "content-type": "application/json" });
  caller.end('{"status":"ok"}');
}

export async function startGateway(options: GatewayOptions): Promise<Gateway> {
  const { ledger, prices = [], maxBodyBytes = 50 * 1024 * 1024, timeoutMs = 600_000, warn = () => {} } = options;
  ledger.prices.prefer(prices);
  const router = new Router(options.pools);
  const upstream = new Upstream(timeoutMs);
  const anyone = { budget: options.budget?.id ?? UNBUDGETED, scope: options.budget, labels: options.labels };
  const governor = new Governor({
    ledger,
    warn,
    lowerCaps: options.lowerCaps ?? false,
    onCut: options.onCut ?? "close",
    identify: (call) => identify(call, anyone),
    route: (call, model) =>
      routeTo(router.route(call.endpoint.api.name, model, call.endpoint.free), call, model, options),
    dispatch: upstream.dispatch,
    counterFor: tokenCounts(upstream),
  });
  const buffers = new BodyBuffers();
  const strangers = options.private && new Strangers(options.strangers ?? STRANGER_LIMITS);
  const api = options.api && !options.private ? mountApi(options.api, warn) : undefined;
  let inFlight = 0;

  async function serve(request: Request, caller: Caller): Promise<void> {
    const { headers, method, url } = request;
    const mark = url.indexOf("?");
    const [path, query] = mark === -1 ? [url, ""] : [url.slice(0, mark), url.slice(mark)];
    const foreign = checkOrigin(headers, servesNetwork(options));
    if (!foreign && HEALTH_PATHS.includes(path)) return answerHealthy(caller);
    if (api && !foreign && isApiPath(path)) return api(request, caller, () => strangers?.remove(request.socket));
    const endpoint = endpointOf(method, path, headers);
    const barred = foreign ?? authorise({ headers, query }, options) ?? checkRoute(path, endpoint, headers);
    if (barred) discardBody(request.body);
    else strangers?.remove(request.socket);
    let body = barred ?? (await readBody(request, maxBodyBytes, buffers));
    const encoding = headers["content-encoding"] ?? "identity";
    if (Buffer.isBuffer(body) && encoding.toLowerCase() !== "identity")
      body = await decompress(body, encoding, maxBodyBytes);
    if (body === undefined) return;
    if ("status" in body) return refuse(caller, { endpoint, headers }, body);
    await governor.govern({ method, endpoint, headers, query, body }, caller);
    buffers.giveBack(body, upstream.hasSentAll);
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
  return { url, close };
}
