import type { Socket } from "node:net";
import type { Dispatch, Headers, UpstreamListener } from "@throttle/governor";
import type { ServerUrl } from "@throttle/protocols";
import { Agent, buildConnector, type Dispatcher } from "undici";
import { withoutHopHeaders } from "./http/headers.ts";

/** Connections to servers and providers. It follows no redirect and uses no proxy, so a key goes only where it was sent. */
export class Upstream {
  readonly #agent: Agent;
  readonly #sockets = new Set<Socket>();

  constructor(timeoutMs: number) {
    const connector = buildConnector({});
    const connect: buildConnector.connector = (options, callback) =>
      connector(options, (...result) => {
        const [, socket] = result;
        if (socket) this.#sockets.add(socket.once("close", () => this.#sockets.delete(socket)));
        callback(...result);
      });
    this.#agent = new Agent({ connect, headersTimeout: timeoutMs, bodyTimeout: timeoutMs });
  }

  /** No socket still has bytes of a request to write. A server can answer before it has read them all. */
  readonly hasSentAll = (): boolean => {
    for (const socket of this.#sockets) if (socket.writableLength > 0 || socket.destroyed) return false;
    return true;
  };

  readonly dispatch: Dispatch = ({ protocol, query }, { destination, headers }, body, listener) => {
    const { url } = destination;
    const path = pathOf(url, protocol.path, query);
    this.#agent.dispatch({ origin: url.origin, path, method: "POST", headers, body }, new Handler(listener));
  };

  get(url: ServerUrl, route: string, query: string, headers: Headers): Promise<Dispatcher.ResponseData> {
    return this.#agent.request({ origin: url.origin, path: pathOf(url, route, query), method: "GET", headers });
  }

  destroy(): Promise<void> {
    return this.#agent.destroy();
  }
}

function pathOf(url: ServerUrl, route: string, query: string): string {
  return url.basePath + route + (url.query && query ? `${url.query}&${query.slice(1)}` : url.query || query);
}

class Handler implements Dispatcher.DispatchHandler {
  constructor(private readonly listener: UpstreamListener) {}

  onRequestStart(controller: Dispatcher.DispatchController): void {
    this.listener.onSend(controller);
  }

  onResponseStart(_: Dispatcher.DispatchController, status: number, headers: Headers): void {
    if (status >= 200) this.listener.onResponse(status, withoutHopHeaders(headers));
  }

  onResponseData(_: Dispatcher.DispatchController, chunk: Buffer): void {
    this.listener.onData(chunk);
  }

  onResponseEnd(): void {
    this.listener.onEnd();
  }

  onResponseError(_: Dispatcher.DispatchController, error: NodeJS.ErrnoException): void {
    this.listener.onError(error, error.code === "UND_ERR_HEADERS_TIMEOUT" || error.code === "UND_ERR_BODY_TIMEOUT");
  }
}
