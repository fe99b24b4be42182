import type { GovernorParts } from "@throttle/governor";
import { countTokens, type Post } from "@throttle/protocols";
import type { Upstream } from "./upstream.ts";

const TIMEOUT_MS = 5_000;

/** Asks a server for a call's input tokens, if its account says how, or its replies have shown it to be llama.cpp. */
export function tokenCounts(upstream: Upstream): GovernorParts["counterFor"] {
  return ({ body }, { destination: { url, tokenCounter }, headers }) => {
    const counter = tokenCounter ?? (upstream.serverAt(url) === "llama.cpp" ? "llama.cpp" : undefined);
    if (counter === undefined || counter === "none") return undefined;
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
    return () => countTokens(counter, body, post);
  };
}
