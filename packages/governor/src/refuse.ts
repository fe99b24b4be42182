import type { Problem, Protocol } from "@throttle/protocols";
import type { Caller, Headers } from "./parts.ts";

/** Answers in the error shape of the caller's protocol. */
export function answerWith(caller: Caller, protocol: Protocol, problem: Problem, headers: Headers): void {
  const body = protocol.errorBody(problem);
  const length = String(Buffer.byteLength(body));
  caller.start(problem.status, { ...headers, "content-type": "application/json", "content-length": length });
  caller.end(body);
}

/** Tells the caller why its call did not leave. `id` names the record, when the refusal has one. */
export function refuse(caller: Caller, protocol: Protocol, problem: Problem, id?: string): void {
  answerWith(caller, protocol, problem, {
    "x-throttle-refusal": problem.code,
    ...(id !== undefined && { "x-throttle-request-id": id }),
    ...retryHeaders(problem),
  });
}

/** Some SDKs would sleep through a longer wait, and others retry at once, so they are told not to retry. */
const LONGEST_RETRY_MS = 60_000;

function retryHeaders({ retryAfterMs }: Problem): Headers {
  if (retryAfterMs === undefined) return {};
  const seconds = String(Math.max(1, Math.ceil(retryAfterMs / 1000)));
  return { "retry-after": seconds, ...(retryAfterMs > LONGEST_RETRY_MS && { "x-should-retry": "false" }) };
}
