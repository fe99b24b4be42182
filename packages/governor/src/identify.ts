import { isAccessBudget, LABELS, type Labels } from "@throttle/ledger";
import { parseUsd } from "@throttle/pricing";
import type { Problem } from "@throttle/protocols";
import { unknownBudgetProblem } from "./explain-refusal.ts";
import type { Call, Identity } from "./parts.ts";

const LABEL_HEADERS = LABELS.map((label) => [label, `x-throttle-${label}`] as const);
const DECLARED = [
  ["maxCost", "x-throttle-max-cost"],
  ["maxExposure", "x-throttle-max-exposure"],
] as const;
const LONGEST_LABEL = 512;

/** What a call says of itself in its headers, over `given`. */
export function identify({ headers, endpoint }: Call, given: Identity): Identity | Problem {
  const invalid = (message: string): Problem => ({ status: 400, code: "invalid-request", message });
  const ofClient = endpoint.api.labelsIn?.(headers);
  let labels: Labels | undefined = ofClient
    ? { ...given.labels, ...ofClient, tags: ofClient.tags ?? given.labels?.tags }
    : given.labels;
  for (const [label, header] of LABEL_HEADERS) {
    const value = headers[header];
    if (value) labels = { ...labels, [label]: String(value) };
  }
  const { caller } = given;
  if (caller && labels && labels.principal !== given.labels?.principal)
    labels = { ...labels, principal: given.labels?.principal };
  const budget = String(headers["x-throttle-budget"] || given.budget);
  if (
    budget.length > LONGEST_LABEL ||
    (labels && Object.values(labels).some((text) => (text?.length ?? 0) > LONGEST_LABEL))
  ) {
    return invalid(`Shorten each x-throttle header to ${LONGEST_LABEL} bytes.`);
  }
  if (!caller && budget !== given.budget && isAccessBudget(budget)) return unknownBudgetProblem(budget, false);
  let { declared } = given;
  for (const [name, header] of DECLARED) {
    if (!headers[header]) continue;
    const parsed = parseUsd(String(headers[header]));
    if (parsed.kind === "invalid") return invalid(`${header}: ${parsed.problem}.`);
    declared = { ...declared, [name]: parsed.amount };
  }
  const scope =
    caller && given.scope?.id !== given.budget ? { id: given.budget, amounts: given.scope?.amounts } : given.scope;
  const { also, maxInFlight, allowsModel, defaultModel } = given;
  return { budget, also, scope, maxInFlight, caller, allowsModel, defaultModel, labels, declared };
}
