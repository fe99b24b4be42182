import { createServer, type IncomingHttpHeaders, type Server } from "node:http";
import type { Http2Server, ServerHttp2Session } from "node:http2";
import type { Socket } from "node:net";
import type { Readable } from "node:stream";
import type { Caller } from "@throttle/governor";
import { HttpCaller } from "./http-caller.ts";
import { Http2Caller } from "./http2-caller.ts";

export interface Request {
  method: string;
  url: string;
  headers: IncomingHttpHeaders;
  body: Readable;
}

/** An HTTP/2 client with no TLS begins with this, and no HTTP/1.1 method does. */
const PREFACE = "PRI";

/** Speaks HTTP/1.1 and, on the same port, the HTTP/2 that AWS's client for Bedrock insists on. */
export class HttpServer {
  /** Clients close their own idle connections. Closing first would race with their next request. */
  readonly http1: Server = createServer({ keepAliveTimeout: 0, keepAlive: true }, (request, response) => {
    if (!this.http1.listening) response.setHeader("connection", "close");
    const { method = "", url = "", headers } = request;
    this.serve({ method, url, headers, body: request }, new HttpCaller(response, this.stallMs));
  });
  #http2: Http2Server | undefined;
  readonly #sockets = new Set<Socket>();
  readonly #sessions = new Set<ServerHttp2Session>();

  /** A caller may stop reading for `stallMs`. */
  constructor(
    private readonly serve: (request: Request, caller: Caller) => void,
    private readonly stallMs: number,
  ) {
    const [asHttp1] = this.http1.listeners("connection");
    this.http1.removeAllListeners("connection").on("connection", (socket: Socket) => {
      this.#sockets.add(socket.once("close", () => this.#sockets.delete(socket)));
      const drop = (): Socket => socket.destroy();
      const sniff = (): void => {
        const start: Buffer | null = socket.read(PREFACE.length);
        if (start === null) return;
        socket.off("readable", sniff).off("error", drop).off("end", drop).unshift(start);
        if (start.toString("latin1") === PREFACE) this.#asHttp2(socket);
        else asHttp1?.call(this.http1, socket);
      };
      socket.on("readable", sniff).on("error", drop).on("end", drop);
    });
  }

  /** Stops listening, and resolves once every connection has closed. Each closes as soon as it is idle. */
  async close(): Promise<void> {
    const closed = new Promise((resolve) => this.http1.close(resolve));
    const sweep = setInterval(() => {
      this.http1.closeIdleConnections();
      for (const session of this.#sessions) session.close();
      // Node does not count a connection as idle until it has carried a request.
      for (const socket of this.#sockets) if (socket.bytesRead < PREFACE.length) socket.destroy();
    }, 10);
    await closed;
    clearInterval(sweep);
  }

  cutAll(): void {
    for (const session of this.#sessions) session.destroy();
    for (const socket of this.#sockets) socket.destroy();
  }

  #asHttp2(socket: Socket): void {
    this.#http2 ??= process
      .getBuiltinModule("node:http2")
      .createServer()
      .on("session", (session) => this.#sessions.add(session.once("close", () => this.#sessions.delete(session))))
      .on("stream", (stream, headers) => {
        const { ":method": method = "", ":path": url = "" } = headers;
        this.serve({ method, url, headers, body: stream }, new Http2Caller(stream, this.stallMs));
      });
    this.#http2.emit("connection", socket);
  }
}
