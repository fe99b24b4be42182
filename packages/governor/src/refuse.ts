import type { Headers, Problem } from "@throttle/protocols";
import type { Call, Caller } from "./parts.ts";

type Asked = Pick<Call, "endpoint" | "headers">;

/** Answers in the error shape of the caller's protocol. */
export function answerWith(caller: Caller, call: Asked, problem: Problem, headers: Headers): void {
  const { body, headers: own, status = problem.status } = call.endpoint.api.error(problem, call.headers);
  const length = String(Buffer.byteLength(body));
  caller.start(status, { ...own, ...headers, "content-type": "application/json", "content-length": length });
  caller.end(body);
}

/** Tells the caller why its call did not leave. `id` names the record, when the refusal has one. */
export function refuse(caller: Caller, call: Asked, problem: Problem, id?: string): void {
  answerWith(caller, call, problem, {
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
