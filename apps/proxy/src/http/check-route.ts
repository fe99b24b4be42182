import { holdsKey } from "@throttle/access";
import type { Endpoint, Headers, Problem } from "@throttle/protocols";

const PROVIDERS_PATHS = /^\/(v1(beta1?|alpha)?|upload|openai|models?|messages|responses|guardrail|async-invoke)(\/|$)/;
/** A version that comes twice, or a Gemini route with none. */
const WRONG_BASE = /^\/v1(beta)?\/v1(beta)?\/|^\/models\/.*:/;
const DOT_SEGMENT = /(\/|%2f|\\|%5c)(\.|%2e){1,2}(\/|%2f|\\|%5c|$)/i;

/** A key is sent only to a provider's API, and never to a path that could lead out of it. */
export function checkRoute(path: string, { protocol }: Endpoint, { upgrade }: Headers): Problem | undefined {
  if (upgrade !== undefined && String(upgrade).toLowerCase() === "websocket") {
    // Codex takes this status as its cue to use server-sent events.
    return { status: 426, code: "unmetered-route", message: "Throttle cannot meter a WebSocket. Use HTTP requests." };
  }
  const known = protocol.name !== "unmetered" || (PROVIDERS_PATHS.test(path) && !WRONG_BASE.test(path));
  if (known && !DOT_SEGMENT.test(path) && !holdsKey(path)) return undefined;
  const message =
    "There is no such route. Check the client's base URL, which ends in /v1 for OpenAI's SDKs and has no path for the others.";
  return { status: 404, code: "unknown-route", message };
}
