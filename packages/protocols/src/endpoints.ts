import { unescape as percentDecoded } from "node:querystring";
import { anthropicApi } from "./anthropic/api.ts";
import type { Api, ApiName, Endpoint } from "./api.ts";
import { bedrockApi } from "./bedrock/api.ts";
import { geminiApi } from "./gemini/api.ts";
import { openaiApi } from "./openai/api.ts";
import type { Headers } from "./protocol.ts";
import { unmetered } from "./unmetered/index.ts";

export const APIS: Readonly<Record<ApiName, Api>> = {
  openai: openaiApi,
  anthropic: anthropicApi,
  gemini: geminiApi,
  bedrock: bedrockApi,
};

/** What may stand before a route at a gateway: a version, or a compatible vendor's own prefix. */
const USUAL_PREFIX = /^(\/api|\/openai|\/anthropic|\/models|\/v1beta\/openai)?(\/v1)?$/;
/** No provider charges for reading or deleting what it has stored. */
const FREE_METHODS = ["GET", "HEAD", "DELETE"];
/** Nor for these: uploads, moderation, stored conversations, signing in, and stopping work. */
const FREE_PATHS = new RegExp(
  "(?<!/vector_stores/[^/]+)/files$|/(uploads|conversations)(/[\\w-]+(/(parts|complete|items))?)?$|" +
    "/(moderations|oauth/token|stopruntimesession)$|[/:]cancel$",
);
const LONGEST_PATH = 2_048;
const MAX_REMEMBERED = 1_000;

type Matched = Endpoint & { usual: boolean };
const remembered = new Map<string, Matched>();

/**
 * Any route that is not known to be free may be billed, and gets the `unmetered` protocol. `anyPrefix` is for a URL
 * that holds a whole base URL.
 */
export function endpointOf(method: string, path: string, headers: Headers, anyPrefix = false): Endpoint {
  const matched = method === "POST" && path.length <= LONGEST_PATH ? (remembered.get(path) ?? match(path)) : undefined;
  if (matched && (matched.usual || anyPrefix)) return matched;
  const api = apiOf(path, headers);
  const named = /\/models\/([^:]+)/.exec(path)?.[1];
  const below = api.name === "openai" || api.name === "anthropic" ? path.replace(/^\/v1(?=\/)/, "") : path;
  return {
    api,
    protocol: unmetered,
    free: FREE_METHODS.includes(method) || FREE_PATHS.test(path),
    path: below,
    model: named && percentDecoded(named).slice(0, 512),
  };
}

function match(whole: string): Matched | undefined {
  for (const api of Object.values(APIS)) {
    for (const [pattern, protocol] of api.routes) {
      const found = pattern.exec(whole);
      if (found === null) continue;
      const { model, stream } = found.groups ?? {};
      const matched: Matched = {
        api,
        protocol: protocol === "free" ? unmetered : protocol,
        free: protocol === "free",
        counts: protocol === "free",
        path: found[0],
        model: model && percentDecoded(model).slice(0, 512),
        streamed: stream !== undefined,
        usual: USUAL_PREFIX.test(whole.slice(0, found.index)),
      };
      if (remembered.size >= MAX_REMEMBERED) remembered.clear();
      remembered.set(whole, matched);
      return matched;
    }
  }
  return undefined;
}

function apiOf(path: string, headers: Headers): Api {
  if (/^\/(model|agents|runtimes|guardrail|async-invoke)\b/.test(path)) return bedrockApi;
  if (headers["x-goog-api-key"] || /^(\/upload)?\/v1(beta|alpha)|^\/v1\/projects\//.test(path)) return geminiApi;
  return headers["anthropic-version"] || headers["x-api-key"] || path.includes("/v1/messages")
    ? anthropicApi
    : openaiApi;
}
