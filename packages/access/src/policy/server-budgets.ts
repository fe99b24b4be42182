import { type ApplyOptions, applyBudgets, type Budget, type Plan } from "@throttle/ledger";
import { AccessError } from "../access-error.ts";
import { OPERATOR, SERVER_TEAM } from "../actor.ts";
import { change } from "../change.ts";
import { Directory } from "../directory/directory.ts";
import { hasAccessTables } from "../schema.ts";
import type { AccessServices } from "../services.ts";
import { isShared, mayLoosen } from "./authority.ts";
import { budgetEffects } from "./effect.ts";
import { decided, newRequest, type RequestDocument, saveRequest } from "./request-rows.ts";

/**
 * Stores the ceiling or budget definitions, for someone who has the database open. Once a team has two people, a change
 * leaves a receipt, and one that loosens needs `key` to be a server admin's. A bad key never holds up one that tightens.
 */
export async function applyServerBudgets(
  services: AccessServices,
  key: string | undefined,
  budgets: readonly Budget[],
  options: ApplyOptions,
): Promise<{ plan: Plan; receipt?: RequestDocument }> {
  const { store, ledger, now } = services;
  if (!(await hasAccessTables(store))) return { plan: await ledger.budgets.apply(budgets, options) };
  const found = key ? await new Directory(store, { now }).identify(key) : undefined;
  return change(services, found?.kind === "known" ? found.actor : OPERATOR, async (current) => {
    const plan = await applyBudgets(current, budgets, current.nowMs, options);
    const effects = plan.changes.flatMap(budgetEffects);
    if (effects.length === 0 || !(await isShared(current))) return { plan };
    const loosened = effects.find(({ direction }) => direction === "loosens");
    if (loosened && !(await mayLoosen(current, SERVER_TEAM, true))) {
      const held =
        found && (found.kind === "known" ? "The key in THROTTLE_KEY is not one." : `THROTTLE_KEY: ${found.message}`);
      throw new AccessError(
        "forbidden",
        `Nothing was stored. That loosens a limit (${loosened.limit}, from ${loosened.from} to ${loosened.to}) on a database that a team shares. ` +
          `Run it again with the personal key of an owner or admin of the team "${SERVER_TEAM}" in THROTTLE_KEY.\n` +
          (held ?? `To make one: throttle key create --team ${SERVER_TEAM} --person NAME --role owner`),
      );
    }
    const row = await newRequest(current, SERVER_TEAM, {}, effects, undefined);
    return { plan, receipt: saveRequest(current, decided(current, row, "approved")) };
  });
}
