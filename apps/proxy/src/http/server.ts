import { createServer, type IncomingHttpHeaders, type Server } from "node:http";
import type { Http2Server, ServerHttp2Session } from "node:http2";
import type { Socket } from "node:net";
import type { Readable } from "node:stream";
import type { Server as TlsServer } from "node:tls";
import type { Caller } from "@throttle/governor";
import { HttpCaller } from "./http-caller.ts";
import { Http2Caller } from "./http2-caller.ts";
import type { Strangers } from "./strangers.ts";

export interface Request {
  method: string;
  url: string;
  headers: IncomingHttpHeaders;
  body: Readable;
  /** The connection that it came on. */
  socket: Socket;
}

export interface ServerOptions {
  /** How long a caller may stop reading. */
  stallMs: number;
  tls?: TlsServer;
  strangers?: Strangers;
}

/** An HTTP/2 client with no TLS begins with this, and no HTTP/1.1 method does. */
const PREFACE = "PRI";
const MAX_STREAMS_A_CONNECTION = 4_096;

/** Speaks HTTP/1.1 and, on the same port, the HTTP/2 that AWS's client for Bedrock insists on. */
export class HttpServer {
  /** Clients close their own idle connections. Closing first would race with their next request. */
  readonly http1: Server = createServer({ keepAliveTimeout: 0, keepAlive: true }, (request, response) => {
    if (!this.http1.listening) response.setHeader("connection", "close");
    const { method = "", url = "", headers, socket } = request;
    this.serve({ method, url, headers, body: request, socket }, new HttpCaller(response, this.options.stallMs));
  });
  readonly #asHttp1 = this.http1.listeners("connection")[0]?.bind(this.http1);
  #http2: Http2Server | undefined;
  readonly #sockets = new Set<Socket>();
  /** By the addresses of their two ends, which is all that Node shows of the link to the secure socket. */
  readonly #inHandshake = new Map<string, Socket>();
  readonly #sessions = new Set<ServerHttp2Session>();

  constructor(
    private readonly serve: (request: Request, caller: Caller) => void,
    private readonly options: ServerOptions,
  ) {
    const { tls, strangers } = options;
    this.http1.removeAllListeners("connection").on("connection", (socket: Socket) => {
      if (tls) this.#shakeHands(socket, tls);
      else this.#sniff(this.#tracked(socket));
    });
    tls?.on("tlsClientError", (_, socket) => socket.destroy());
    tls?.on("secureConnection", (socket) => {
      const plain = this.#inHandshake.get(endsOf(socket));
      if (plain) strangers?.remove(plain);
      this.#inHandshake.delete(endsOf(socket));
      if (this.#tracked(socket).alpnProtocol === "h2") this.#asHttp2(socket);
      else this.#asHttp1?.(socket);
    });
  }

  /** Stops listening, and resolves once every connection has closed. Each closes as soon as it is idle. */
  async close(): Promise<void> {
    const closed = new Promise((resolve) => this.http1.close(resolve));
    const sweep = setInterval(() => {
      this.http1.closeIdleConnections();
      for (const session of this.#sessions) session.close();
      for (const socket of this.#inHandshake.values()) socket.destroy();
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

  #tracked<Kind extends Socket>(socket: Kind): Kind {
    this.#sockets.add(socket.once("close", () => this.#sockets.delete(socket)));
    this.options.strangers?.add(socket);
    return socket;
  }

  #shakeHands(socket: Socket, tls: TlsServer): void {
    const ends = endsOf(socket);
    this.#inHandshake.set(ends, socket);
    socket.once("close", () => this.#inHandshake.get(ends) === socket && this.#inHandshake.delete(ends));
    this.options.strangers?.add(socket);
    tls.emit("connection", socket);
  }

  #sniff(socket: Socket): void {
    const drop = (): Socket => socket.destroy();
    const sniff = (): void => {
      const start: Buffer | null = socket.read(PREFACE.length);
      if (start === null) return;
      socket.off("readable", sniff).off("error", drop).off("end", drop).unshift(start);
      if (start.toString("latin1") === PREFACE) this.#asHttp2(socket);
      else this.#asHttp1?.(socket);
    };
    socket.on("readable", sniff).on("error", drop).on("end", drop);
  }

  #asHttp2(socket: Socket): void {
    this.#http2 ??= process
      .getBuiltinModule("node:http2")
      .createServer({ settings: { maxConcurrentStreams: MAX_STREAMS_A_CONNECTION } });
    const onSession = (session: ServerHttp2Session): void => {
      this.#sessions.add(session.once("close", () => this.#sessions.delete(session)));
      session.on("stream", (stream, headers) => {
        const { ":method": method = "", ":path": url = "" } = headers;
        this.serve({ method, url, headers, body: stream, socket }, new Http2Caller(stream, this.options.stallMs));
      });
    };
    this.#http2.on("session", onSession).emit("connection", socket);
    this.#http2.off("session", onSession);
  }
}

function endsOf({ localAddress, remoteAddress, remotePort }: Socket): string {
  return `${localAddress} ${remoteAddress} ${remotePort}`;
}
