import { DEFAULT_MODEL, type ReadRequest, withDefaultModel } from "@throttle/protocols";
import type { Call } from "./parts.ts";

/** Reads a call, after giving it `defaultModel` if it leaves the choice. Only such a call is read twice. */
export function readCall(call: Call, defaultModel: string | undefined): { call: Call; read: ReadRequest } {
  const read = call.endpoint.protocol.readRequest(call.body, call.endpoint);
  const named = read.kind === "request" && read.request.model !== "" && read.request.model !== DEFAULT_MODEL;
  const changed = named || defaultModel === undefined ? undefined : withDefaultModel(call, defaultModel);
  return changed ? readCall({ ...call, ...changed, controls: ["default-model"] }, undefined) : { call, read };
}
