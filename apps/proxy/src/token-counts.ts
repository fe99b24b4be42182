import type { GovernorParts } from "@throttle/governor";
import { countTokens, type Post } from "@throttle/protocols";
import type { Upstream } from "./upstream.ts";

const TIMEOUT_MS = 4_000;

/** Asks a server for a call's input tokens, if its account says how, or it shows itself to be llama.cpp. */
export function tokenCounts(upstream: Upstream): GovernorParts["counterFor"] {
  return ({ body }, { destination: { url, tokenCounter, ownCache }, headers }) => {
    const server = upstream.serverAt(url);
    const unmet = ownCache && server === undefined;
    if (tokenCounter === "none" || (tokenCounter === undefined && server !== "llama.cpp" && !unmet)) return undefined;
    const post: Post = async (path, json) => {
      const reply = await upstream.request(url, {
        method: "POST",
        path: url.basePath.replace(/\/v1$/, "") + path + url.query,
        headers: { ...headers, "content-type": "application/json" },
        body: json,
        signal: AbortSignal.timeout(TIMEOUT_MS),
      });
      return reply.status === 200 ? JSON.parse(reply.body.toString()) : undefined;
    };
    return async () => {
      if (tokenCounter) return countTokens(tokenCounter, body, post);
      // No prompt goes to a route that the server may not have.
      if (unmet) await upstream.get(url, "/models", "", headers, AbortSignal.timeout(TIMEOUT_MS));
      return upstream.serverAt(url) === "llama.cpp" ? countTokens("llama.cpp", body, post) : Infinity;
    };
  };
}
