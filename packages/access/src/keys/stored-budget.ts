import { AccessError } from "../access-error.ts";
import { administers, SERVER_TEAM } from "../actor.ts";
import type { Change } from "../change.ts";
import type { AccessServices } from "../services.ts";
import { budgetsOf, type KeyRow } from "./key-rows.ts";
import type { KeySpec } from "./key-spec.ts";

/** Each stored budget that the keys name, with its ancestors. The list is empty if there is no such budget. */
export type Chains = ReadonlyMap<string, readonly string[]>;

const READ_IN_USE = "SELECT 1 FROM access_keys WHERE team = ? AND budget IN (?) AND revoked_ms IS NULL LIMIT 1";

export async function readChains({ ledger }: AccessServices, specs: readonly KeySpec[]): Promise<Chains> {
  const chains = new Map<string, string[]>();
  for (const { budget } of specs) {
    if (budget?.kind !== "id" || chains.has(budget.id)) continue;
    const status = await ledger.status(budget.id);
    const chain = status?.balance.budget.origin === "defined" ? [status.balance, ...status.ancestors] : [];
    chains.set(
      budget.id,
      chain.map((balance) => balance.budget.id),
    );
    // The keys will be refused, and a batch of made-up names must not cost a query each.
    if (chain.length === 0) break;
  }
  return chains;
}

/** A stored budget is a team's while one of its keys has it or one above it, and a member's if their own key does. */
export async function checkChains(
  { actor, read }: Change,
  team: string,
  parent: KeyRow | undefined,
  chains: Chains,
): Promise<void> {
  for (const [id, chain] of chains) {
    if (administers(actor, SERVER_TEAM)) {
      if (chain.length > 0) continue;
      throw new AccessError(
        "not-found",
        `There is no stored budget "${id}". Define it, or give an amount such as '$5/day'.`,
      );
    }
    const theirs = parent
      ? chain.includes(budgetsOf(parent)[0] ?? "")
      : (await read<[unknown[]]>({ sql: READ_IN_USE, parameters: [team, chain] }))[0].length > 0;
    if (theirs) continue;
    throw new AccessError(
      "forbidden",
      `"${id}" is not one of your budgets. Give an amount such as '$5/day', or ask an admin of the team "${SERVER_TEAM}" to make the key.`,
    );
  }
}
