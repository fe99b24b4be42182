import { explainRefusal, type Ledger, type Refusal } from "@throttle/ledger";
import { formatUsd, loadCatalogue, type Seller } from "@throttle/pricing";
import { type Problem, type RequestSummary, shellWord } from "@throttle/protocols";
import type { Identity } from "./parts.ts";

/** A spent budget is 402, which no SDK retries. A wait is 429. */
const STATUSES: Record<Refusal["kind"], number> = {
  "budget-spent": 402,
  "ceiling-reached": 402,
  "budget-not-started": 402,
  "budget-ended": 402,
  "unpriced-model": 402,
  "ahead-of-pace": 429,
  "budget-busy": 429,
  "concurrency-limit": 429,
  "unknown-budget": 403,
  "caller-left": 499,
};

export function problemOf(refusal: Refusal, { budget, caller }: Identity, request: RequestSummary): Problem {
  const problem = { status: STATUSES[refusal.kind], code: refusal.kind, message: explainRefusal(refusal, budget) };
  if (refusal.kind === "unknown-budget" && refusal.also === undefined)
    return unknownBudgetProblem(budget, caller !== undefined);
  if (refusal.kind === "budget-spent" && request.maxInputTokens === Infinity && !request.unbounded) {
    problem.message +=
      " Unless its provider can count it, a file, a video or a stored history is held as a whole context window.";
  } else if (refusal.kind === "ahead-of-pace" && refusal.retryAtMs !== undefined) {
    return { ...problem, retryAfterMs: refusal.retryAtMs - Date.now() };
  }
  return problem;
}

/** The same words whether or not the budget exists, so that nobody learns of another's. */
export function unknownBudgetProblem(budget: string, keyed: boolean): Problem {
  const message = `Budget "${budget}" does not exist, or is not under ${keyed ? "this key's" : "the gateway's"} budget. Correct the call's budget, or remove x-throttle-budget.`;
  return { status: 403, code: "unknown-budget", message };
}

/** A request can name more models than its own, such as an advisor's or a fallback's. */
export function forbiddenModelProblem(
  { allowsModel }: Identity,
  { model, furtherRuns, fields }: RequestSummary,
): Problem | undefined {
  if (allowsModel === undefined) return undefined;
  // OpenRouter falls back to `models`, and a server in Go reads `Model` as `model`.
  const other = fields.find((field) => field !== "model" && /^models?$/i.test(field));
  if (other !== undefined) {
    const message = `This key is limited to some models, so a call must name its model in "model" alone. Remove "${other}".`;
    return { status: 403, code: "model-not-allowed", message };
  }
  const forbidden = allowsModel(model) ? furtherRuns?.find((run) => !allowsModel(run.model))?.model : model;
  if (forbidden === undefined) return undefined;
  const what = forbidden === "" ? "make a call that names no model" : `use model ${JSON.stringify(forbidden)}`;
  const message = `This key may not ${what}. Ask for one of its models, or for a key that allows this one.`;
  return { status: 403, code: "model-not-allowed", message };
}

/** For a call that no price could bound. */
export function unboundedProblem(unbounded: NonNullable<RequestSummary["unbounded"]>): Problem {
  if ("declare" in unbounded) {
    const message = `Nothing shows what this call can cost, so a budget cannot govern it. Declare its ${unbounded.declare}.`;
    return { status: 402, code: "undeclared-cost", message };
  }
  const message =
    `Throttle cannot meter ${unbounded.unmetered}, so under a budget it was not sent. ` +
    "Use a route that it meters, or --posture monitor to record such calls with their cost unknown.";
  return { status: unbounded.unmetered.startsWith("/") ? 404 : 400, code: "unmetered-route", message };
}

/** Gives the one command that adds the price. */
export async function unpricedProblem(model: string, seller: Seller | undefined, ledger: Ledger): Promise<Problem> {
  const cause = `Model ${JSON.stringify(model)} has no price, so a budget cannot govern it.`;
  const set = `throttle prices set ${shellWord(model)}`;
  const like = seller && (await likeOf(model, seller, ledger).catch(() => undefined));
  const message = like
    ? `${cause} If it costs the same as this listed model, ${like.rates}, run: ${set} ${like.flags} (or give --input N --output N, in dollars per million tokens, or try throttle prices sync).`
    : `${cause} Add one, in dollars per million tokens: ${set} --input N --output N (or --from-check, after throttle check).`;
  return { status: 402, code: "unpriced-model", message };
}

async function likeOf(
  model: string,
  seller: Seller,
  { prices }: Ledger,
): Promise<{ flags: string; rates: string } | undefined> {
  const nearest = (await loadCatalogue()).nearest(model, seller);
  if (nearest === undefined) return undefined;
  const [here, atMaker] = await Promise.all([prices.find(nearest, seller), prices.find(nearest, { provider: "" })]);
  if (here === undefined) return undefined;
  const elsewhere =
    here.provenance.source === "list" && here.revision !== atMaker?.revision && here.provenance.provider;
  return {
    flags: `--like ${shellWord(nearest)}${elsewhere ? ` --provider ${elsewhere}` : ""}`,
    rates: `${formatUsd(here.rates.input)} in and ${formatUsd(here.rates.output)} out`,
  };
}
