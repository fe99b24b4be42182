import type { Budget } from "@throttle/ledger";
import { AccessError } from "../access-error.ts";
import { type Actor, describeActor, lowerOf, type Role, requireRole } from "../actor.ts";
import { allowanceText, keyBudget, keyBudgetId, saveBudgets, teamBudget } from "../budgets.ts";
import { type Change, change } from "../change.ts";
import type { AccessServices } from "../services.ts";
import { enrol } from "../teams/people.ts";
import { foundTeam, readTeam, type TeamRow } from "../teams/team-rows.ts";
import { describeKey, KEYS, type KeyDocument, type KeyRow } from "./key-rows.ts";
import { expiryOf, type KeySpec } from "./key-spec.ts";
import { hashOf, idOfHash, newKey } from "./key-text.ts";
import { narrowed, readParent } from "./narrow.ts";
import { checkChains, readChains } from "./stored-budget.ts";

/** The only time that `key` is known. */
export type CreatedKey = KeyDocument & { key: string };

const READ_SERIAL = { sql: "SELECT COALESCE(MAX(serial), 0) AS serial FROM access_keys" };
const COLUMNS = Object.keys(KEYS.columns) as (keyof KeyRow)[];

/** Makes the keys, their people and their budgets, all or none. */
export async function createKeys(
  services: AccessServices,
  asking: Actor,
  team: string,
  specs: readonly KeySpec[],
): Promise<CreatedKey[]> {
  requireRole(asking, team, "member", "Making a key");
  // Done before the lock is taken, since every call's hold waits for it.
  const chains = await readChains(services, specs);
  const drafts = specs.map((spec) => {
    const key = newKey();
    return { spec, key, hash: hashOf(key) };
  });
  return change(services, asking, async (current) => {
    const role = requireRole(current.actor, team, "member", "Making a key");
    const [teams, [last]] = await current.read<[TeamRow[], [{ serial: bigint }]]>(readTeam(team), READ_SERIAL);
    const settings = foundTeam(teams, team);
    const parent = await readParent(current, specs.length);
    await checkChains(current, team, parent, chains);
    const budgets: Budget[] = [teamBudget(settings)];
    const made = drafts.map(({ spec, key, hash }, index) => {
      const row = rowFor(current, spec, { hash, team, role, serial: last.serial + BigInt(index + 1) });
      if (spec.budget?.kind === "amount") budgets.push(keyBudget(row.id, spec.budget));
      return { key, row: parent ? narrowed(row, parent) : row, role: spec.role };
    });
    const people = made.flatMap(({ row: { person }, role }) => (person === null ? [] : [{ person, role }]));
    const roles = await enrol(current, settings, people);
    if (current.actor.kind !== "operator") {
      for (const { row } of made)
        if (row.person !== null) row.highest_role = lowerOf(roles.get(row.person), row.highest_role);
    }
    await saveBudgets(current, budgets);
    current.write({ into: KEYS, values: made.flatMap(({ row }) => COLUMNS.map((column) => row[column])) });
    return made.map(({ key, row }) => ({ key, ...describeKey(row, current.nowMs) }));
  });
}

function rowFor(
  { actor, nowMs }: Change,
  spec: KeySpec,
  { hash, team, role, serial }: { hash: string; team: string; role: Role; serial: bigint },
): KeyRow {
  const { machine = null, budget, models, lane = null } = spec;
  if (spec.approver) requireRole(actor, team, "admin", "Making an approver");
  const ownByDefault = actor.kind === "person" && (machine === null || role === "member");
  const person = spec.person ?? (ownByDefault ? actor.person : null);
  if (person === null && machine === null) {
    throw new AccessError(
      "invalid",
      "A key is for a person or a machine. Name one, as in --person ana or --machine ci.",
    );
  }
  if (person === null && spec.role)
    throw new AccessError("invalid", "A machine has no role. Name a person, or leave the role out.");
  if (person !== null && spec.approver) {
    throw new AccessError(
      "invalid",
      "Only a machine's key can be made an approver. A person approves as an admin or owner.",
    );
  }
  const id = idOfHash(hash);
  return {
    id,
    hash,
    serial,
    team,
    person,
    machine,
    approver: spec.approver ? 1n : 0n,
    highest_role: role,
    budget: budget === undefined ? null : budget.kind === "id" ? budget.id : keyBudgetId(id),
    allowance: budget?.kind === "amount" ? allowanceText(budget) : null,
    parent: null,
    inherited: null,
    models: models ? JSON.stringify(models) : null,
    lane,
    created_ms: BigInt(nowMs),
    created_by: describeActor(actor),
    expires_ms: expiryOf(spec, nowMs),
    revoked_ms: null,
    changed: 0n,
  };
}
