import { Readable } from "node:stream";
import { json } from "node:stream/consumers";
import { COUNT_TIMEOUT_MS } from "@throttle/governor";
import { APIS, endpointOf } from "@throttle/protocols";
import type { Engine, LocalCall } from "../engine.ts";
import { LocalCaller } from "../local-caller.ts";
import type { Said } from "../options.ts";
import { type Reply, relay } from "../relay.ts";
import { type Interception, interceptions } from "./interception.ts";
import type { AwsRequest, AwsResponse, Next } from "./shapes.ts";

/** Governs one try at a request, and gives what the client's remaining steps make of its reply. */
export function attempt(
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
    const caller = new LocalCaller((statusCode, fields, replied) => {
      // An error that comes before anyone reads is thrown by the first read.
      const stream = Readable.fromWeb(replied as never, { highWaterMark: 1 }).on("error", () => {});
      deliver.resolve({ response: { statusCode, headers: fields, body: stream } });
      // A refusal goes through the client's own parser, so it is thrown as one of its exceptions.
      if (!proceeded) proceed(body, () => reply).then(resolve, reject);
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
