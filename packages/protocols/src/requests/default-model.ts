import type { Endpoint } from "../api.ts";
import { setFields } from "../json/set-fields.ts";
import { parseUndecoded } from "../json/undecoded.ts";

/** What a caller writes to leave the choice of model to its team. */
export const DEFAULT_MODEL = "default";

interface Asked {
  endpoint: Endpoint;
  body: Buffer;
}

/** The request with `model` in it, if it names none or names `default`. */
export function withDefaultModel({ endpoint, body }: Asked, model: string): Asked | undefined {
  if ((endpoint.protocol.name === "unmetered" && !endpoint.counts) || endpoint.protocol.runsAgent) return undefined;
  if (endpoint.model !== undefined) {
    if (endpoint.model !== DEFAULT_MODEL) return undefined;
    const path = endpoint.path.replace(/(?<=\/(models?|deployments)\/)default(?=[/:])/, encodeURIComponent(model));
    return path === endpoint.path ? undefined : { endpoint: { ...endpoint, path, model }, body };
  }
  const json = parseUndecoded(body.toString("latin1"));
  if (typeof json !== "object" || json === null || Array.isArray(json)) return undefined;
  const named = "model" in json ? (json.model ?? "") : "";
  if (named !== "" && named !== DEFAULT_MODEL) return undefined;
  return { endpoint, body: setFields(body, new Map([["model", () => JSON.stringify(model)]]), Object.keys(json)) };
}
