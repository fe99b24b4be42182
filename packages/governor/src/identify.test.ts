import { endpointOf } from "@throttle/protocols";
import { expect, test } from "vitest";
import { forbiddenModelProblem } from "./explain-refusal.ts";
import { identify } from "./identify.ts";

const caller = { key: "k", person: "ada", team: "t" };
const keyed = { budget: "person:t:ada", also: ["team:t"], caller, maxInFlight: 2, labels: { lane: "usual" } };
const anyone = { budget: "unbudgeted", labels: undefined };
const sending = (headers, given) =>
  identify({ headers, endpoint: endpointOf("POST", "/v1/chat/completions", headers) }, given);

test("a keyed call may name its lane, and cannot name a principal", () => {
  const headers = { "x-throttle-principal": "bob", "x-throttle-person": "bob", "x-throttle-lane": "review" };
  const { labels, ...rest } = sending(headers, keyed);
  expect(labels).toEqual({ lane: "review" });
  expect(rest).toMatchObject({ caller, also: ["team:t"], maxInFlight: 2 });
  expect(sending(headers, anyone).labels.principal).toBe("bob");
});

test("a keyed call is confined to its own budget, whatever the gateway's scope", () => {
  const named = sending({ "x-throttle-budget": "person:t:bob" }, { ...keyed, scope: { id: "unbudgeted" } });
  expect(named).toMatchObject({ budget: "person:t:bob", scope: { id: "person:t:ada" } });
});

test("a call with no key cannot name a team's budget", () => {
  expect(sending({ "x-throttle-budget": "team:t" }, anyone)).toMatchObject({ status: 403, code: "unknown-budget" });
});

test("a key's models also bind an advisor or a fallback", () => {
  const small = { ...keyed, allowsModel: (model) => model === "small" };
  const problem = (model, further) =>
    forbiddenModelProblem(small, { model, fields: [], furtherRuns: [{ model: further }] });
  expect(problem("small", "small")).toBeUndefined();
  for (const refused of [problem("large", "small"), problem("small", "large")])
    expect(refused).toMatchObject({
      status: 403,
      code: "model-not-allowed",
      message: expect.stringContaining('"large"'),
    });
});
