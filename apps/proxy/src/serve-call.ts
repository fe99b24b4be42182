import { type Caller, type Governor, refuse } from "@throttle/governor";
import { endpointOf, listsModels, type Problem } from "@throttle/protocols";
import type { Callers } from "./access/callers.ts";
import { ModelListCaller } from "./access/model-list.ts";
import { takeKeys } from "./access/shown-keys.ts";
import { BodyBuffers } from "./http/body-buffers.ts";
import { checkRoute } from "./http/check-route.ts";
import { decompress } from "./http/decompress.ts";
import { discardBody, readBody } from "./http/read-body.ts";
import type { Request } from "./http/server.ts";
import type { Strangers } from "./http/strangers.ts";
import type { Upstream } from "./upstream.ts";

/** A key is checked again after a body that took this long, so that a slow upload cannot outlast a revocation. */
const SLOW_BODY_MS = 100;

export interface CallParts {
  callers: Callers;
  governor: Governor;
  upstream: Upstream;
  strangers: Strangers | undefined;
  maxBodyBytes: number;
}

/** A request's path and query, and why it is refused whoever it is from. */
export interface Arrival {
  path: string;
  query: string;
  foreign: Problem | undefined;
}

/** Takes a request for a model to the governor. Its body is read only once its caller is known. */
export function callServer(parts: CallParts): (request: Request, arrival: Arrival, caller: Caller) => Promise<void> {
  const { callers, governor, upstream, strangers, maxBodyBytes } = parts;
  const buffers = new BodyBuffers();
  return async (request, { path, query, foreign }, caller) => {
    const { headers, method } = request;
    const endpoint = endpointOf(method, path, headers);
    const turnAway = (problem: Problem): void => refuse(caller, { endpoint, headers }, problem);
    const shown = takeKeys(headers, query);
    let from = foreign ?? callers.identify(shown, headers);
    if (from instanceof Promise) from = await from;
    if (caller.aborted || request.body.destroyed) return;
    const barred = "status" in from ? from : checkRoute(path, endpoint, headers);
    if (barred) {
      discardBody(request.body);
      return turnAway(barred);
    }
    strangers?.remove(request.socket);

    const knownMs = performance.now();
    let body = await readBody(request, maxBodyBytes, buffers);
    const encoding = headers["content-encoding"] ?? "identity";
    if (Buffer.isBuffer(body) && encoding.toLowerCase() !== "identity")
      body = await decompress(body, encoding, maxBodyBytes);
    if (body === undefined) return;
    if ("status" in body) return turnAway(body);
    if (performance.now() - knownMs > SLOW_BODY_MS) from = await callers.identify(shown, headers);
    if ("status" in from) return turnAway(from);

    const { allowsModel } = from;
    const reply = allowsModel && listsModels(method, endpoint) ? new ModelListCaller(caller, allowsModel) : caller;
    await governor.govern({ method, endpoint, headers, query: shown.query, body, from }, reply);
    buffers.giveBack(body, upstream.hasSentAll);
  };
}
