import { fieldsOf } from "../json/loose.ts";
import { parseUndecoded } from "../json/undecoded.ts";
import { opaqueMeter } from "../meters/opaque-meter.ts";
import { modelOf } from "../meters/reading.ts";
import type { Protocol, ReadRequest, RequestSummary } from "../protocol.ts";

/** A request of which nothing bounds the cost. */
export function unboundedRequest(
  request: Pick<RequestSummary, "model" | "unbounded"> & Partial<RequestSummary>,
): RequestSummary {
  const size = { maxInputTokens: Infinity, outputCap: undefined, answers: 1, textOnly: false };
  return { ...size, streamed: false, capFields: [], fields: [], ...request };
}

/** Any route that may be billed and that Throttle cannot read. No enforced budget admits it. */
export const unmetered: Protocol = {
  name: "unmetered",
  readRequest(body, { path, model: named }): ReadRequest {
    const model = named ?? modelOf(fieldsOf(parseUndecoded(body.toString("latin1"))).model) ?? "";
    return { kind: "request", request: unboundedRequest({ model, unbounded: { unmetered: path.slice(0, 200) } }) };
  },
  changeRequest: (body) => body,
  meter: () => opaqueMeter("unmetered-route"),
};
