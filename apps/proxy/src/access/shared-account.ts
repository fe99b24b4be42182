import type { Call } from "@throttle/governor";
import { type Headers, isInference, type Problem } from "@throttle/protocols";
import { withParameters } from "./shown-keys.ts";

// What may go with a credential that many share. These list what is allowed, because providers and relays keep adding
// headers that choose who pays (OpenAI-Organization, X-Goog-User-Project), the method, or where the key is sent next.
const HEADERS = new Set([
  ...["accept", "accept-language", "content-type", "user-agent", "idempotency-key", "traceparent", "tracestate"],
  ...["anthropic-version", "anthropic-beta", "anthropic-dangerous-direct-browser-access", "openai-beta"],
  ...["x-goog-api-client", "x-server-timeout", "x-amz-user-agent", "x-request-id", "x-client-request-id"],
  ...[
    "session-id",
    "session_id",
    "x-session-id",
    "x-session-affinity",
    "originator",
    "x-app",
    "x-title",
    "http-referer",
  ],
]);
const HEADER_FAMILIES = /^(x-stainless|x-claude-code|x-codex|x-amzn-bedrock|amz-sdk)-/;
const PARAMETERS = /^(alt|api-version|beta|client_version|limit|after_id|before_id|pageSize|pageToken)$/;

export function sharedHeaders(asked: Headers): Headers {
  const headers: Headers = { "accept-encoding": "identity" };
  for (const name in asked) {
    const value = asked[name];
    if (value !== undefined && (HEADERS.has(name) || HEADER_FAMILIES.test(name))) headers[name] = value;
  }
  return headers;
}

export function sharedQuery(query: string): string {
  return withParameters(query, (name) => PARAMETERS.test(name));
}

/** It holds with or without a budget, since most of what it bars is free. */
export function checkInference({ method, endpoint }: Call, pool: string): Problem | undefined {
  if (isInference(method, endpoint)) return undefined;
  const message = `Pool "${pool}" lends its credential only for inference, counting tokens and listing models. Files, batches, fine-tuning, stored responses, agents and administration need a provider key of your own.`;
  return { status: 403, code: "not-inference", message };
}
