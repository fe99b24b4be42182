import type { Problem } from "../protocol.ts";

export function errorBody({ status, code, message }: Problem): string {
  const type = status === 402 ? "insufficient_quota" : status >= 500 ? "server_error" : "invalid_request_error";
  return JSON.stringify({ error: { message, type: status === 429 ? "rate_limit_error" : type, param: null, code } });
}

/** 408 and 499 are time-outs on the way, and 500, 502 and 504 can all come after the model has worked. */
export function provesNotRun(status: number, body: Buffer): boolean {
  if (status >= 500) return status === 501 || status === 503 || status === 529;
  // Groq answers 400 when what the model wrote does not fit the tool's or the response's schema.
  return status !== 408 && status !== 499 && !body.includes('"failed_generation"');
}
