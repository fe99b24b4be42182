import { type BudgetChange, describeTerms, type Plan, utcMinute } from "@throttle/ledger";
import { shellWord } from "@throttle/protocols";
import type { Settings } from "../context/settings.ts";
import { table } from "../terminal/table.ts";
import { isoTime, plural } from "./figures.ts";

export interface ConfigResult {
  settings: Settings;
  plan: Plan;
  step: "check" | "diff" | "apply";
  now: boolean;
  /** Stored budgets that the file does not have. */
  unlisted: readonly string[];
}

export function changeDocument(change: BudgetChange): object {
  const { budget, stored, differences, adjustments, problem } = change;
  return {
    id: budget.id,
    change: change.kind,
    differences,
    adjustments,
    effectiveFrom: isoTime(change.fromMs),
    nameDiffers: renamed(change) ? { stored: stored?.name, given: budget.name } : undefined,
    problem,
  };
}

export function configDocument({ settings, plan, step, unlisted }: ConfigResult): object {
  return {
    file: settings.path,
    applied: step === "apply",
    token: plan.token,
    budgets: plan.changes.map(changeDocument),
    notInFile: unlisted,
    pools: settings.sections.pools?.map(({ name }) => name) ?? [],
    prices: settings.sections.prices?.map(({ model }) => model) ?? [],
  };
}

export function renderConfig(result: ConfigResult): string {
  const { settings, plan, step, unlisted } = result;
  const { pools = [], prices = [] } = settings.sections;
  const contents = [
    plural(plan.changes.length, "budget"),
    plural(pools.length, "pool"),
    plural(prices.length, "price"),
  ];
  const blocked = plan.changes.some(({ problem }) => problem);
  const title = step === "apply" ? "Applied" : blocked ? "Cannot be applied:" : "Valid:";
  const detailed = ({ kind, problem, fromMs }: BudgetChange): boolean =>
    problem !== undefined || (step !== "check" && (kind !== "unchanged" || fromMs !== undefined));
  const brief = plan.changes.filter((change) => !detailed(change) && !renamed(change));
  const rows = [
    ...brief.map(({ budget, kind }) => [budget.id, kind === "created" ? "new" : kind]),
    ...unlisted.map((id) => [id, "not in the file, and left as it is"]),
  ];
  return [
    `${title} ${settings.path} (${contents.join(", ")})`,
    ...plan.changes
      .filter((change) => detailed(change) || renamed(change))
      .map((change) => renderChange(change, step === "apply", "file")),
    ...(rows.length > 0 ? [table([], rows)] : []),
    ...(blocked ? [] : nextStep(result)),
  ].join("\n\n");
}

function nextStep({ settings, plan, step, now }: ConfigResult): string[] {
  if (step === "apply") {
    return settings.sections.pools || settings.sections.prices
      ? ["A proxy reads the file's pools and prices when it starts."]
      : [];
  }
  if (plan.changes.every(({ kind }) => kind === "unchanged")) return ["There is nothing to apply."];
  if (step === "check") return ['"throttle config diff" shows the changes, and "throttle config apply" stores them.'];
  return [`To store exactly this: throttle config apply${now ? " --now" : ""} --expect ${plan.token}`];
}

function renamed({ budget, stored }: BudgetChange): boolean {
  return stored !== undefined && budget.name !== undefined && budget.name !== stored.name;
}

/** `from` says where the new terms are written. */
export function renderChange(change: BudgetChange, applied: boolean, from: string): string {
  const { kind, budget, stored, differences, adjustments, fromMs, problem } = change;
  const lines: string[] = [];
  if (kind === "created") {
    const { amount, period, ...rest } = describeTerms(budget.terms);
    const others = Object.entries({ ...rest, parent: budget.parent ?? "none" }).filter(
      ([, text]) => text !== "none" && text !== "all",
    );
    lines.push(
      `${applied ? "created" : "new"}: ${amount} ${period}`,
      `    ${others.map((term) => term.join(" ")).join("; ")}`,
    );
  }
  if (differences.length > 0) lines.push(`changed: ${differences.map(({ field }) => field).join(", ")}`);
  for (const { field, given, stored } of differences)
    lines.push(`    ${field}: ${from} ${given}, ${applied ? "was" : "stored"} ${stored}`);
  if (!applied && stored?.source === "edited" && differences.length > 0)
    lines.push("it was changed outside the file since it was applied");
  for (const { field, given, stored } of adjustments) {
    lines.push(`current period ${applied ? "adjusted" : "would be adjusted"}: ${field} ${stored} to ${given}`);
  }
  if (fromMs !== undefined) {
    lines.push(
      "current period unchanged (--now changes it too)",
      `new definition applies beginning ${utcMinute(fromMs)} UTC`,
    );
  }
  if (renamed(change)) {
    lines.push(`name differs, and is not applied: throttle rename ${budget.id} ${shellWord(budget.name ?? "")}`);
  }
  if (problem) lines.push(`problem: ${problem}`);
  return [budget.id, ...(lines.length > 0 ? lines : ["unchanged"])].join("\n  ");
}
