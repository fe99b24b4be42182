import type { Socket } from "node:net";
import { COUNT_TIMEOUT_MS, type Dispatch, type Route, type UpstreamListener } from "@throttle/governor";
import { dropsConnections, type Headers, type ServerUrl } from "@throttle/protocols";
import { buildConnector, Client, type Dispatcher } from "undici";
import { withoutHopHeaders } from "./http/headers.ts";

/** Connections to servers and providers. It follows no redirect and uses no proxy, so a key goes only where it was sent. */
export class Upstream {
  readonly #options: Client.Options;
  readonly #clients = new Set<Client>();
  readonly #origins = new Map<string, Origin>();
  readonly #sockets = new Set<Socket>();
  #destroyed = false;

  constructor(timeoutMs: number) {
    const connector = buildConnector({});
    const connect: buildConnector.connector = (options, callback) =>
      connector(options, (...result) => {
        const [, socket] = result;
        if (socket) this.#sockets.add(socket.once("close", () => this.#sockets.delete(socket)));
        callback(...result);
      });
    this.#options = { connect, headersTimeout: timeoutMs, bodyTimeout: timeoutMs };
  }

  /** No socket still has bytes of a request to write. A server can answer before it has read them all. */
  readonly hasSentAll = (): boolean => {
    for (const socket of this.#sockets) if (socket.writableLength > 0 || socket.destroyed) return false;
    return true;
  };

  readonly dispatch: Dispatch = ({ method, endpoint }, route, body, listener) => {
    const { url } = route.destination;
    const path = endpoint.api.pathAt(url, endpoint.path) + queryOf(url, route.query);
    const headers = route.sign?.(method, path, body) ?? route.headers;
    const origin = this.#originOf(url);
    const client = origin.idle.pop() ?? this.#newClient(url);
    client.dispatch(
      { path, method, headers, body: body.length > 0 ? body : null },
      new Handler(listener, origin, () => this.#giveBack(client, origin)),
    );
  };

  /** A question of the gateway's own, posted if it has a body. Gives the JSON of a successful reply. */
  async ask(route: Route, wholePath: string, body: Buffer | undefined): Promise<unknown> {
    const { url } = route.destination;
    const method = body ? "POST" : "GET";
    const path = wholePath + queryOf(url, route.query.replace(/(?<=[?&])alt=sse&?/, "").replace(/[?&]$/, ""));
    const headers = route.sign?.(method, path, body ?? Buffer.alloc(0)) ?? {
      ...route.headers,
      "content-type": "application/json",
    };
    const origin = this.#originOf(url);
    const client = origin.idle.pop() ?? this.#newClient(url);
    try {
      const reply = await client.request({
        path,
        method,
        headers,
        body,
        signal: AbortSignal.timeout(COUNT_TIMEOUT_MS),
      });
      origin.server ??= reply.headers.server ?? "";
      return await (reply.statusCode === 200 ? reply.body.json() : reply.body.dump());
    } finally {
      this.#giveBack(client, origin);
    }
  }

  /** The `Server` header of its first reply. Undefined until there has been one. */
  serverAt({ origin }: ServerUrl): Headers[string] {
    return this.#origins.get(origin)?.server;
  }

  async destroy(): Promise<void> {
    this.#destroyed = true;
    await Promise.all([...this.#clients].map((client) => client.destroy()));
  }

  #giveBack(client: Client, { idle, server }: Origin): void {
    if (dropsConnections(server)) client.close(() => this.#clients.delete(client));
    else idle.push(client);
  }

  #originOf({ origin }: ServerUrl): Origin {
    const known = this.#origins.get(origin);
    if (known) return known;
    const added = { idle: [], server: undefined };
    this.#origins.set(origin, added);
    return added;
  }

  #newClient({ origin }: ServerUrl): Client {
    if (this.#destroyed) throw new Error("The gateway has stopped.");
    const client = new Client(origin, this.#options);
    this.#clients.add(client);
    return client;
  }
}

interface Origin {
  /** Undici's own pools search every busy connection for each call, and a gateway can have thousands. */
  idle: Client[];
  server: Headers[string];
}

function queryOf(url: ServerUrl, query: string): string {
  return url.query && query ? `${url.query}&${query.slice(1)}` : url.query || query;
}

class Handler implements Dispatcher.DispatchHandler {
  #ended = false;

  constructor(
    private readonly listener: UpstreamListener,
    private readonly origin: Origin,
    private readonly onFree: () => void,
  ) {}

  onRequestStart(controller: Dispatcher.DispatchController): void {
    this.listener.onSend(controller);
  }

  onResponseStart(_: Dispatcher.DispatchController, status: number, headers: Headers): void {
    this.origin.server ??= headers.server ?? "";
    if (status >= 200) this.listener.onResponse(status, withoutHopHeaders(headers));
  }

  onResponseData(_: Dispatcher.DispatchController, chunk: Buffer): void {
    this.listener.onData(chunk);
  }

  onResponseEnd(): void {
    this.#giveBack();
    this.listener.onEnd();
  }

  onResponseError(_: Dispatcher.DispatchController, error: NodeJS.ErrnoException): void {
    this.#giveBack();
    this.listener.onError(error, error.code === "UND_ERR_HEADERS_TIMEOUT" || error.code === "UND_ERR_BODY_TIMEOUT");
  }

  /** Only once, or two calls would share a connection and one would wait for the other. */
  #giveBack(): void {
    if (!this.#ended) this.onFree();
    this.#ended = true;
  }
}
