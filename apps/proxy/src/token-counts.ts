import { type Call, countAtProvider, type GovernorParts, providerMayCount, type Route } from "@throttle/governor";
import { countTokens, type Post } from "@throttle/protocols";
import type { Upstream } from "./upstream.ts";

/**
 * Asks for a call's input tokens: by its protocol's own route, or for the text of Chat Completions, which has none, if its account
 * says how or its server shows itself to be llama.cpp.
 */
export function tokenCounts(upstream: Upstream): GovernorParts["counterFor"] {
  const atProvider = (call: Call, route: Route): Promise<number> =>
    countAtProvider(call, (path, body) =>
      upstream.ask(route, call.endpoint.api.pathAt(route.destination.url, path), body),
    );

  return (call, route, request) => {
    const { url, tokenCounter, ownCache } = route.destination;
    if (tokenCounter === "none") return undefined;
    // A server with a tokenizer of its own has no Responses count for Chat Completions to borrow.
    const borrowed = call.endpoint.protocol.countsOnlyMedia && tokenCounter !== undefined;
    if (providerMayCount(call, request) && !borrowed) return () => atProvider(call, route);
    const server = upstream.serverAt(url);
    const unmet = ownCache && server === undefined;
    if (!request.textOnly || (tokenCounter === undefined && server !== "llama.cpp" && !unmet)) return undefined;
    const post: Post = (path, body) => upstream.ask(route, url.basePath.replace(/\/v1$/, "") + path, body);
    return async () => {
      if (tokenCounter) return countTokens(tokenCounter, call.body, post);
      // No prompt goes to a route that the server may not have.
      if (unmet) await upstream.ask(route, `${url.basePath}/models`, undefined);
      return upstream.serverAt(url) === "llama.cpp" ? countTokens("llama.cpp", call.body, post) : Infinity;
    };
  };
}
