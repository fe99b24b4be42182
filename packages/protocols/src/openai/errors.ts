import type { ErrorReply, Problem } from "../api.ts";
import type { Headers } from "../protocol.ts";

export function isCodex({ originator }: Headers): boolean {
  return typeof originator === "string" && /^codex/i.test(originator);
}

export function errorOf({ status, code, message, retryAfterMs }: Problem, asked: Headers): ErrorReply {
  const type = status === 402 ? "insufficient_quota" : status >= 500 ? "server_error" : "invalid_request_error";
  const error = { message, type: status === 429 ? "rate_limit_error" : type, param: null, code };
  // Codex discards any other 429, and would not say how long the wait is.
  const forCodex = retryAfterMs !== undefined &&
    isCodex(asked) && {
      type: "usage_limit_reached",
      resets_at: Math.ceil((Date.now() + retryAfterMs) / 1000),
    };
  const body = JSON.stringify({ error: { ...error, ...forCodex } });
  // Codex retries a 402 five times. A 400 it shows at once.
  return { body, status: status === 402 && isCodex(asked) ? 400 : undefined };
}
