import { createServer, type IncomingMessage, type ServerResponse } from "node:http";
import type { Socket } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";
import { type Pool, Router } from "@throttle/broker";
import { Governor, refuse } from "@throttle/governor";
import type { Ledger } from "@throttle/ledger";
import type { Price } from "@throttle/pricing";
import { openaiChat, type Problem } from "@throttle/protocols";
import { type AccessOptions, authorise, identify, routeTo } from "./access.ts";
import { freeRoutes } from "./free-routes.ts";
import { BodyBuffers } from "./http/body-buffers.ts";
import { checkLocal } from "./http/check-local.ts";
import { HttpCaller } from "./http/http-caller.ts";
import { listen } from "./http/listen.ts";
import { readBody } from "./http/read-body.ts";
import { tokenCounts } from "./token-counts.ts";
import { Upstream } from "./upstream.ts";

export interface GatewayOptions extends AccessOptions {
  ledger: Ledger;
  pools: readonly Pool[];
  /** These win over the ledger's own prices. */
  prices?: readonly Price[];
  host?: string;
  /** Zero, the default, takes any free port. */
  port?: number;
  lowerCaps?: boolean;
  maxBodyBytes?: number;
  /** How long a server may stay silent, or a caller may stop reading. */
  timeoutMs?: number;
  warn?: (message: string) => void;
}

export interface Gateway {
  /** Such as `http://127.0.0.1:8080`. */
  url: string;
  /** Stops listening, and gives calls in flight `drainMs` to finish before cutting them. The ledger stays open. */
  close(drainMs?: number): Promise<void>;
}

const CHAT_PATH = `/v1${openaiChat.path}`;

export async function startGateway(options: GatewayOptions): Promise<Gateway> {
  const { ledger, prices = [], maxBodyBytes = 50 * 1024 * 1024, timeoutMs = 600_000, warn = () => {} } = options;
  ledger.prices.prefer(prices);
  const router = new Router(options.pools);
  const upstream = new Upstream(timeoutMs);
  const governor = new Governor({
    ledger,
    warn,
    lowerCaps: options.lowerCaps ?? false,
    priceOf: (model) => ledger.prices.current(model),
    identify: (call) => identify(call, options),
    route: (call, model) => routeTo(router.route(model), call, model, options),
    dispatch: upstream.dispatch,
    counterFor: tokenCounts(upstream),
  });
  const serveFree = freeRoutes(router, upstream, options);
  const buffers = new BodyBuffers();
  let inFlight = 0;

  async function serve(request: IncomingMessage, response: ServerResponse): Promise<void> {
    const { headers, method, url = "" } = request;
    const mark = url.indexOf("?");
    const [path, query] = mark === -1 ? [url, ""] : [url.slice(0, mark), url.slice(mark)];
    const barred: Problem | undefined =
      checkLocal(headers) ?? (path === "/health" ? undefined : authorise(headers, options));
    if (!barred && (method !== "POST" || path !== CHAT_PATH)) return serveFree(request, response);
    const caller = new HttpCaller(response, timeoutMs);
    const body = barred ?? (await readBody(request, maxBodyBytes, buffers));
    if (body === undefined) return;
    if ("status" in body) return refuse(caller, openaiChat, body);
    await governor.govern({ protocol: openaiChat, headers, query, body }, caller);
    buffers.giveBack(body, upstream.hasSentAll);
  }

  // Clients close their own idle connections. Closing first would race with their next request.
  const server = createServer({ keepAliveTimeout: 0, keepAlive: true }, (request, response) => {
    if (!server.listening) response.setHeader("connection", "close");
    inFlight++;
    serve(request, response).then(
      () => inFlight--,
      (error: Error) => {
        inFlight--;
        warn(`A call failed inside Throttle (${error.name}). Please report this as a bug.`);
        response.destroy();
      },
    );
  });
  const sockets = new Set<Socket>();
  server.on("connection", (socket) => sockets.add(socket.once("close", () => sockets.delete(socket))));
  const url = await listen(server, options.host ?? "127.0.0.1", options.port ?? 0);

  async function close(drainMs = 30_000): Promise<void> {
    const closed = new Promise((resolve) => server.close(resolve));
    const sweep = setInterval(() => {
      server.closeIdleConnections();
      // Node does not count a connection as idle until it has carried a request.
      for (const socket of sockets) if (socket.bytesRead === 0) socket.destroy();
    }, 10);
    const deadline = setTimeout(() => {
      server.closeAllConnections();
      void upstream.destroy();
    }, drainMs);
    await closed;
    // A call whose caller has left may still be draining.
    while (inFlight > 0) await sleep(10);
    clearInterval(sweep);
    clearTimeout(deadline);
    await upstream.destroy();
  }
  return { url, close };
}
