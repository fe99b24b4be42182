import type { Preview, RunSpec } from "@throttle/experiments";
import type { Context } from "../context/context.ts";
import { planDocument, renderPlan, type ShownPlan } from "../render/plan.ts";
import { keyVariable } from "./read-target.ts";

/** A plan that breaks a limit is shown, and is a usage error. */
export function showPlan(
  context: Context,
  command: string,
  spec: RunSpec,
  preview: Preview,
  sides?: ShownPlan["sides"],
): number {
  const variable = keyVariable(context, true);
  // Someone who pastes a key in place of its variable's name must not see it printed.
  const key = variable && {
    ...variable,
    name: /^[A-Z_][A-Z\d_]*$/.test(variable.name) ? variable.name : "the variable that you named",
  };
  const shown = { command, spec, preview, key, sides };
  context.terminal.print(planDocument(shown), () => renderPlan(shown));
  for (const warning of preview.warnings) context.terminal.note(`warning: ${warning}`);
  for (const problem of preview.problems) context.terminal.fail(`${problem}.`, 2);
  return preview.problems.length > 0 ? 2 : 0;
}
