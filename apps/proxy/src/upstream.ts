import type { Socket } from "node:net";
import type { Dispatch, Headers, UpstreamListener } from "@throttle/governor";
import type { ServerUrl } from "@throttle/protocols";
import { buildConnector, Client, type Dispatcher } from "undici";
import { withoutHopHeaders } from "./http/headers.ts";

/** Connections to servers and providers. It follows no redirect and uses no proxy, so a key goes only where it was sent. */
export class Upstream {
  readonly #options: Client.Options;
  readonly #clients: Client[] = [];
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

  readonly dispatch: Dispatch = ({ protocol, query }, { destination, headers }, body, listener) => {
    const { url } = destination;
    const origin = this.#originOf(url);
    const client = origin.idle.pop() ?? this.#newClient(url);
    const path = pathOf(url, protocol.path, query);
    client.dispatch({ path, method: "POST", headers, body }, new Handler(listener, client, origin));
  };

  get(url: ServerUrl, route: string, query: string, headers: Headers, signal?: AbortSignal): Promise<WholeReply> {
    return this.request(url, { path: pathOf(url, route, query), method: "GET", headers, signal });
  }

  async request(url: ServerUrl, options: Dispatcher.RequestOptions): Promise<WholeReply> {
    const origin = this.#originOf(url);
    const client = origin.idle.pop() ?? this.#newClient(url);
    try {
      const { statusCode: status, headers, body } = await client.request(options);
      origin.server ??= headers.server ?? "";
      return { status, headers, body: Buffer.from(await body.arrayBuffer()) };
    } finally {
      origin.idle.push(client);
    }
  }

  /** The `Server` header of its first reply. Undefined until there has been one. */
  serverAt({ origin }: ServerUrl): Headers[string] {
    return this.#origins.get(origin)?.server;
  }

  async destroy(): Promise<void> {
    this.#destroyed = true;
    await Promise.all(this.#clients.map((client) => client.destroy()));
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
    this.#clients.push(client);
    return client;
  }
}

interface Origin {
  /** Undici's own pools search every busy connection for each call, and a gateway can have thousands. */
  idle: Client[];
  server: Headers[string];
}

interface WholeReply {
  status: number;
  headers: Headers;
  body: Buffer;
}

function pathOf(url: ServerUrl, route: string, query: string): string {
  return url.basePath + route + (url.query && query ? `${url.query}&${query.slice(1)}` : url.query || query);
}

class Handler implements Dispatcher.DispatchHandler {
  #ended = false;

  constructor(
    private readonly listener: UpstreamListener,
    private readonly client: Client,
    private readonly origin: Origin,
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
    if (!this.#ended) this.origin.idle.push(this.client);
    this.#ended = true;
  }
}
