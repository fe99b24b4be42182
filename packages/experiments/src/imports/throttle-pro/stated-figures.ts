import type { BlockReport, Condition, RunReport } from "../../evidence/run-report.ts";
import { disagreement, near } from "../refusal.ts";
import type { ProBlock, ProCondition, ProReport } from "./schema.ts";

type Figure = number | null | undefined;
type Claim = [field: string, stated: Figure, ours: Figure];

/** Refuses a report whose own sums, rates or costs are not what its blocks give. */
export function checkStatedFigures(stated: ProReport, { status, totals, conditions }: RunReport): void {
  const { cost_summary: cost, run_totals } = stated;
  const claims: Claim[] = [
    ...stated.conditions.flatMap((each, index) =>
      within(`conditions.${index}`, conditionClaims(each, conditions[index])),
    ),
    ["run_totals.requests_completed", run_totals.requests_completed, status === "complete" ? totals.requests : null],
    ["cost_summary.total_cost", cost.total_cost, totals.costUsd === null ? null : Number(totals.costUsd)],
    ["cost_summary.cost_per_million_output_tokens", cost.cost_per_million_output_tokens, totals.usdPerMillionOutput],
  ];
  const [field] = claims.find(([, a, b]) => typeof a === "number" && typeof b === "number" && !near(a, b)) ?? [];
  if (field !== undefined) throw disagreement(field);
}

function conditionClaims(stated: ProCondition, ours: Condition | undefined): Claim[] {
  const { metrics } = stated;
  return [
    ...stated.blocks.flatMap((block, index) => within(`blocks.${index}`, sharedClaims(block, ours?.blocks[index]))),
    ["measured_wall_seconds", stated.measured_wall_seconds, ours?.seconds],
    ...sharedClaims(stated, ours),
    ...within("metrics", [
      [
        "block_mean_output_tokens_per_second",
        metrics?.block_mean_output_tokens_per_second,
        ours?.outputTokensPerSecond?.mean,
      ],
      ["cost_per_million_output_tokens", metrics?.cost_per_million_output_tokens, ours?.usdPerMillion?.output.mean],
    ]),
  ];
}

function sharedClaims(stated: ProBlock | ProCondition, ours: BlockReport | Condition | undefined): Claim[] {
  const { metrics, request_counts } = stated;
  return [
    ["request_counts.attempted", request_counts.attempted, ours?.requests.sent],
    ["request_counts.valid", request_counts.valid, ours?.requests.valid],
    ...within("metrics", [
      ["valid_response_count", metrics?.valid_response_count, ours?.requests.valid],
      ["prompt_tokens", metrics?.prompt_tokens, ours?.inputTokens],
      ["completion_tokens", metrics?.completion_tokens, ours?.outputTokens],
      ["output_tokens_per_second", metrics?.output_tokens_per_second, ours && ours.outputTokens / ours.seconds],
    ]),
  ];
}

function within(parent: string, claims: readonly Claim[]): Claim[] {
  return claims.map(([field, stated, ours]) => [`${parent}.${field}`, stated, ours]);
}
