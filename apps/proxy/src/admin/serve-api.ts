import type { Caller } from "@throttle/governor";
import { takeKeys } from "../access/shown-keys.ts";
import { BodyBuffers } from "../http/body-buffers.ts";
import { discardBody, readBody } from "../http/read-body.ts";
import type { Request as Incoming } from "../http/server.ts";
import { Fault } from "./fault.ts";
import { type ApiOptions, type Exchange, routesFor } from "./routes.ts";

export type ServeApi = (request: Incoming, caller: Caller, onAdmit: () => void) => Promise<void>;

const MAX_BODY_MIB = 2;
const UPLOAD_MS = 30_000;
const METHODS = new Set(["GET", "HEAD", "POST", "PUT", "PATCH", "DELETE"]);

/** A reply may hold a new key or a lease, which no cache may keep. */
const ALWAYS = { "cache-control": "no-store", "x-content-type-options": "nosniff" };

/** Joins the routes to the gateway's own server, which speaks HTTP/1.1 and HTTP/2 on one port. */
export function apiServer(options: ApiOptions, warn: (message: string) => void): ServeApi {
  const routes = routesFor(options, warn);
  return async (request, caller, onAdmit) => {
    let taken = false;
    const exchange: Exchange = {
      // None is taken from the query, which logs keep.
      keys: takeKeys(request.headers, "").keys,
      onAdmit,
      hasLeft: () => caller.aborted,
      readBody: () => {
        taken = true;
        return wholeBody(request);
      },
    };
    // A Request cannot be made with some methods, such as TRACE. No route takes OPTIONS either.
    const method = METHODS.has(request.method) ? request.method : "OPTIONS";
    const reply = await routes.fetch(new Request(`http://gateway${request.url}`, { method }), exchange);
    if (!taken) discardBody(request.body);
    const body = Buffer.from(await reply.arrayBuffer());
    const length = method === "HEAD" ? {} : { "content-length": String(body.length) };
    caller.start(reply.status, { ...Object.fromEntries(reply.headers), ...ALWAYS, ...length });
    caller.end(method === "HEAD" ? undefined : body);
  };
}

async function wholeBody(request: Incoming): Promise<Buffer> {
  const deadline = setTimeout(() => request.body.destroy(), UPLOAD_MS);
  const body = request.body.destroyed
    ? undefined
    : await readBody(request, MAX_BODY_MIB * 1024 * 1024, new BodyBuffers());
  clearTimeout(deadline);
  if (body === undefined) throw new Fault("invalid", "The body did not arrive whole. Send it again.");
  if (Buffer.isBuffer(body)) return body;
  throw new Fault("body-too-large", `The body is over the limit of ${MAX_BODY_MIB} MiB. Send less at a time.`);
}
