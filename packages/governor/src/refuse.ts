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
  });
}
