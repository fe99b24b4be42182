import { Readable } from "node:stream";
import { json } from "node:stream/consumers";
import { LedgerError } from "@throttle/ledger";
import { APIS, endpointOf, type Headers } from "@throttle/protocols";
import type { Engine, LocalCall } from "./engine.ts";
import { LocalCaller, type Outlet, READ_AHEAD_BYTES } from "./local-caller.ts";
import type { Said } from "./options.ts";
import { COUNT_TIMEOUT_MS, type Reply, relay } from "./relay.ts";

// The parts of an AWS SDK v3 client that are used, so that none of its packages is needed here.

interface AwsRequest {
  method: string;
  protocol: string;
  hostname: string;
  port?: number;
  path: string;
  query?: Record<string, string>;
  headers: Record<string, string>;
  body?: unknown;
}
interface AwsResponse {
  statusCode: number;
  headers: Headers;
  body: Readable;
}
interface HandleOptions {
  abortSignal?: AbortSignal;
}
type Handle = (request: AwsRequest, options?: HandleOptions) => Promise<{ response: AwsResponse }>;
type Next = (args: { request: AwsRequest }) => Promise<unknown>;
type Middleware = (next: Next, context: { throttle?: Said }) => Next;
interface Stacked {
  middlewareStack: Record<"add" | "addRelativeTo", (middleware: Middleware, options: object) => void>;
}
interface AwsClient extends Stacked {
  config: { requestHandler: { handle: Handle }; region(): Promise<string> };
  send(command: unknown, options?: HandleOptions, ...rest: unknown[]): unknown;
}

/** Takes a signed request in the place of the client's HTTP handler. */
type Interception = (handle: Handle, request: AwsRequest, options?: HandleOptions) => ReturnType<Handle>;

/** Signing copies a request and keeps its body, so the body tells the handler whose request this is. */
const interceptions = new WeakMap<object, Interception>();
const intercepted = new WeakSet<object>();
/** A client shows its middleware no abort signal, but builds it before `send` returns. */
let signalOfSend: AbortSignal | undefined;

/**
 * Governs each attempt that a client makes. A change to the body has to come before signing, and the reply has to be
 * read before it is parsed, so this sits at both ends of those steps.
 */
export function governAws(engine: Engine, said: Said, given: object): void {
  const client = given as AwsClient;
  if (typeof client?.middlewareStack?.addRelativeTo !== "function" || !client.config?.requestHandler) {
    throw new LedgerError(
      "bedrock needs a client of the AWS SDK for JavaScript v3, such as new BedrockRuntimeClient().",
    );
  }
  if (!intercepted.has(client)) {
    client.config.requestHandler = intercepting(client.config.requestHandler);
    const send = client.send.bind(client);
    client.send = (command, options, ...rest) => {
      signalOfSend = options?.abortSignal;
      try {
        return send(command, options, ...rest);
      } finally {
        signalOfSend = undefined;
      }
    };
  }
  intercepted.add(client);
  const middleware: Middleware = (next, context) => {
    const signal = signalOfSend;
    return async (args) =>
      attempt(engine, { ...said, ...context.throttle }, { region: await client.config.region(), signal }, args, next);
  };
  const place = { relation: "before", toMiddleware: "httpSigningMiddleware" };
  client.middlewareStack.addRelativeTo(middleware, { name: "throttle", override: true, ...place });
}

export function declareOn(command: object, said: Said): void {
  const { middlewareStack } = command as Partial<Stacked>;
  if (typeof middlewareStack?.add !== "function") {
    throw new LedgerError("declare needs a command of the AWS SDK, such as new InvokeAgentCommand(input).");
  }
  const middleware: Middleware = (next, context) => {
    context.throttle = said;
    return next;
  };
  middlewareStack.add(middleware, { name: "throttleDeclaration", override: true, step: "initialize" });
}

function intercepting(handler: AwsClient["config"]["requestHandler"]): typeof handler {
  const handle: Handle = (request, options) => handler.handle(request, options);
  const intercept: Handle = (request, options) =>
    interceptions.get(request.body as object)?.(handle, request, options) ?? handle(request, options);
  return new Proxy(handler, {
    get(target, name) {
      const value = Reflect.get(target, name);
      return name === "handle" ? intercept : typeof value === "function" ? value.bind(target) : value;
    },
  });
}

function attempt(
  engine: Engine,
  said: Said,
  { region, signal }: { region: string; signal: AbortSignal | undefined },
  args: { request: AwsRequest },
  next: Next,
): Promise<unknown> {
  const { request } = args;
  const { method, path } = request;
  const headers = Object.fromEntries(
    Object.entries(request.headers).map(([name, value]) => [name.toLowerCase(), value]),
  );
  const endpoint = { ...endpointOf(method, path, headers, true), api: APIS.bedrock };
  if (endpoint.free) return next(args);
  const body = bytesOf(request.body);
  const prefix = path.slice(0, -endpoint.path.length);

  /** Runs the rest of the client's steps on a copy of the request. */
  const proceed = (
    changed: Buffer | undefined,
    interception: Interception,
    route = endpoint.path,
  ): Promise<unknown> => {
    const copy: AwsRequest = Object.assign(Object.create(Object.getPrototypeOf(request)), request, {
      path: prefix + route,
      headers: { ...request.headers, ...(changed && { "content-length": String(changed.length) }) },
      // Each attempt needs a body object of its own.
      body: changed?.subarray() ?? request.body,
    });
    interceptions.set(copy.body as object, interception);
    return next({ ...args, request: copy });
  };

  return new Promise((resolve, reject) => {
    let proceeded = false;
    let deliver!: { resolve(reply: { response: AwsResponse }): void; reject(error: unknown): void };
    const reply = new Promise<{ response: AwsResponse }>((resolve, reject) => {
      deliver = { resolve, reject };
    });
    reply.catch(reject);
    const caller = new LocalCaller((statusCode, fields, reader) => {
      const [stream, outlet] = streamFor(reader);
      deliver.resolve({ response: { statusCode, headers: fields, body: stream } });
      // A refusal goes through the client's own parser, so it is thrown as one of its exceptions.
      if (!proceeded) proceed(body, () => reply).then(resolve, reject);
      return outlet;
    }, deliver.reject);
    caller.watch(signal, abortError);
    const call: LocalCall = {
      method,
      endpoint,
      headers,
      query: `?${new URLSearchParams(request.query)}`,
      body: body ?? Buffer.alloc(0),
      said,
      baseUrl: `${request.protocol}//${request.hostname}${request.port ? `:${request.port}` : ""}`,
      known: { provider: "bedrock", region },
      send(changed, listener) {
        proceeded = true;
        let reached = false;
        const interception: Interception = (handle, signed, options) => {
          reached = true;
          const sending = async (abortSignal: AbortSignal): Promise<Reply> => {
            const { response } = await handle(signed, { ...options, abortSignal });
            const { ":status": _, ...fields } = response.headers;
            return { status: response.statusCode, headers: fields, body: response.body };
          };
          void relay(sending, listener, caller);
          return reply;
        };
        proceed(body && changed, interception).then(resolve, (error) => {
          // Such as missing credentials.
          if (!reached) caller.lost(error, listener);
          reject(error);
        });
      },
      async ask(route, question) {
        let answer: unknown;
        const interception: Interception = async (handle, signed) => {
          answer = await json(
            (await handle(signed, { abortSignal: AbortSignal.timeout(COUNT_TIMEOUT_MS) })).response.body,
          );
          throw new Error("This reply is not for the client's parser.");
        };
        await proceed(question, interception, route).catch(() => {});
        return answer;
      },
    };
    engine.govern(call, caller);
  });
}

/** Undefined for a stream, which is passed on as it is. */
function bytesOf(body: unknown): Buffer | undefined {
  if (body instanceof Uint8Array) return Buffer.from(body.buffer, body.byteOffset, body.length);
  return typeof body === "string" || body === undefined ? Buffer.from(body ?? "") : undefined;
}

function abortError({ reason }: AbortSignal): Error {
  return Object.assign(new Error("Request aborted", { cause: reason }), { name: "AbortError" });
}

function streamFor(caller: LocalCaller): [Readable, Outlet] {
  /** Destroying it would discard what the reader has not yet taken, so that waits. */
  let failure: Error | undefined;
  const stream = new Readable({
    highWaterMark: READ_AHEAD_BYTES,
    read() {
      caller.caughtUp();
    },
    destroy(error, done) {
      if (!stream.readableEnded && failure === undefined) caller.leave();
      done(error);
    },
  }).on("error", () => {});
  const failWhenRead = (): void => {
    if (stream.readableLength === 0) stream.destroy(failure);
    else setTimeout(failWhenRead, 5).unref();
  };
  return [
    stream,
    {
      push: (chunk) => stream.push(chunk),
      end: () => stream.push(null),
      fail(error, atOnce) {
        failure = error as Error;
        if (atOnce) stream.destroy(failure);
        else failWhenRead();
      },
    },
  ];
}
