import {
  CHAT_PATH,
  dropsConnections,
  explainNetworkFailure,
  Mask,
  querySecrets,
  type ServerUrl,
} from "@throttle/protocols";
import { buildConnector, type Dispatcher, Client as Socket } from "undici";
import { nowMs } from "../clock.ts";
import { explainStatus } from "./explain-status.ts";
import { type Ask, type Failure, failure, type Outcome, type Sample } from "./outcome.ts";
import { TimedReply } from "./timed-reply.ts";

export interface Target {
  url: ServerUrl;
  apiKey?: string;
  /** For one whole request. */
  timeoutMs: number;
  maxResponseBytes: number;
}

/** Makes something of a 200's body. */
export interface BodyReader<Result> {
  start?(headers: Record<string, string | string[] | undefined>): void;
  push(chunk: Buffer, arrivedMs: number): void;
  finish(sentMs: number, endedMs: number): Result | Failure;
}

interface Connection {
  socket: Socket;
  open: boolean;
}

/** Talks to one server, with as many connections as there are requests. It follows no redirect and uses no proxy. */
export class Client {
  readonly #all = new Set<Connection>();
  /** A stack, where undici's own pool would search its connections for each request. */
  readonly #idle: Connection[] = [];
  readonly #connect = buildConnector({});
  readonly #headers = ["content-type", "application/json"];
  #closed = false;

  constructor(private readonly target: Target) {
    if (target.apiKey) this.#headers.push("authorization", `Bearer ${target.apiKey}`);
  }

  complete({ body, streamed, inspected }: Ask): Promise<Outcome> {
    return this.request<Sample>(CHAT_PATH, body, "Check the URL and --model", new TimedReply(streamed, inspected));
  }

  /** Cancels whatever is in flight, and any later request. */
  async close(): Promise<void> {
    this.#closed = true;
    await Promise.all([...this.#all].map(({ socket }) => socket.destroy()));
  }

  request<Result extends { kind: string }>(
    route: string,
    body: string | undefined,
    cureFor404: string,
    reader: BodyReader<Result>,
  ): Promise<Result | Exclude<Outcome, Sample>> {
    if (this.#closed) return Promise.resolve({ kind: "cancelled" });
    const { url, timeoutMs, maxResponseBytes, apiKey = "" } = this.target;
    const connection = this.#idle.pop() ?? this.#newConnection();
    return new Promise((resolve) => {
      const reused = connection.open;
      let sentMs = nowMs();
      let control: Dispatcher.DispatchController | undefined;
      let status = 0;
      let spent = false;
      let bytes = 0;
      const errorChunks: Buffer[] = [];
      const fail = (code: string, whatItDid: string): void => resolve(failure(code, `${url.display} ${whatItDid}.`));
      const giveUp = (code: string, whatItDid: string): void => {
        fail(code, whatItDid);
        if (control) control.abort(new Error(code));
        else void connection.socket.destroy();
      };
      const timer = setTimeout(() => {
        giveUp("timeout", `took over ${timeoutMs / 1000} s to answer. Check its load, or raise --request-timeout`);
      }, timeoutMs);
      connection.socket.dispatch(
        { path: url.basePath + route + url.query, method: body ? "POST" : "GET", headers: this.#headers, body },
        {
          onRequestStart: (controller) => {
            control = controller;
            // Opening a connection is part of the wait. A turn of our own event loop is not.
            if (reused) sentMs = nowMs();
          },
          onResponseStart: (_, code, headers) => {
            status = code;
            spent = dropsConnections(headers.server);
            reader.start?.(headers);
          },
          onResponseData: (_, chunk) => {
            bytes += chunk.length;
            if (bytes > maxResponseBytes) {
              const size = maxResponseBytes.toLocaleString("en");
              giveUp("too-large", `sent over ${size} bytes in one reply. If it should, raise --max-response-bytes`);
            } else if (status === 200) reader.push(chunk, nowMs());
            else errorChunks.push(chunk);
          },
          onResponseEnd: () => {
            clearTimeout(timer);
            if (spent) connection.socket.close(() => this.#all.delete(connection));
            else this.#idle.push(connection);
            if (status !== 200) {
              const said = new Mask([apiKey, ...querySecrets(url.query)]).bytes(Buffer.concat(errorChunks), "error");
              return fail(`http-${status}`, explainStatus(status, said.toString(), cureFor404));
            }
            const result = reader.finish(sentMs, nowMs());
            if ("problem" in result) fail(result.code, result.problem);
            else resolve(result);
          },
          onResponseError: (_, error) => {
            clearTimeout(timer);
            if (this.#closed) return resolve({ kind: "cancelled" });
            if (!connection.socket.destroyed) this.#idle.push(connection);
            const [code, verb] = status === 0 ? ["unreachable", "Cannot reach"] : ["lost", "Lost a reply from"];
            resolve(failure(code, `${verb} ${url.display}: ${explainNetworkFailure(error)}.`));
          },
        },
      );
    });
  }

  #newConnection(): Connection {
    const socket = new Socket(this.target.url.origin, { headersTimeout: 0, bodyTimeout: 0, connect: this.#connect });
    const connection = { socket, open: false };
    socket.on("connect", () => Object.assign(connection, { open: true }));
    socket.on("disconnect", () => Object.assign(connection, { open: false }));
    this.#all.add(connection);
    return connection;
  }
}
