import { AccessError } from "../access-error.ts";
import type { Change } from "../change.ts";
import { timeOf } from "../fields.ts";
import { budgetsOf, type KeyRow, listIn } from "./key-rows.ts";
import { allowsModel } from "./models.ts";

const MOST_OWN_KEYS = 100;
const MOST_INHERITED = 4;

const READ_KEY = "SELECT * FROM access_keys WHERE id = ?";
const COUNT_MADE = `SELECT COUNT(*) AS count FROM access_keys WHERE team = ? AND person = ? AND parent IS NOT NULL
  AND revoked_ms IS NULL AND (expires_ms IS NULL OR expires_ms > ?)`;

/** The key of a member who is making `count` more for themselves. Undefined for anyone who may make keys freely. */
export async function readParent({ actor, read, nowMs }: Change, count: number): Promise<KeyRow | undefined> {
  if (actor.kind !== "person" || actor.role !== "member") return undefined;
  const [[parent], [made]] = await read<[[KeyRow], [{ count: bigint }]]>(
    { sql: READ_KEY, parameters: [actor.key] },
    { sql: COUNT_MADE, parameters: [actor.team, actor.person, nowMs] },
  );
  if (Number(made.count) + count > MOST_OWN_KEYS) {
    throw new AccessError(
      "conflict",
      `A member may have ${MOST_OWN_KEYS} keys of their own making. Revoke some first.`,
    );
  }
  if (budgetsOf(parent).length > MOST_INHERITED) {
    throw new AccessError(
      "conflict",
      "This key is already inside too many budgets. Use the key that an admin gave you.",
    );
  }
  return parent;
}

/** Keeps a member's new key inside the one that made it. It spends from that one's budget too, so two have no more than one. */
export function narrowed(row: KeyRow, parent: KeyRow): KeyRow {
  const refuse = (problem: string): never => {
    throw new AccessError("forbidden", `${problem} Ask an admin of the team "${parent.team}" for that key.`);
  };
  if (row.person !== parent.person) refuse("A member can make keys only for themselves.");
  const wider = listIn(row.models)?.find((pattern) => !allowsModel(listIn(parent.models), pattern));
  if (wider !== undefined) refuse(`Your key does not allow "${wider}", so one that it makes cannot.`);
  if (parent.expires_ms !== null && (row.expires_ms ?? 0n) > parent.expires_ms) {
    refuse(`Your key expires at ${timeOf(parent.expires_ms)}, and one that it makes cannot outlive it.`);
  }
  return {
    ...row,
    parent: parent.id,
    inherited: JSON.stringify(budgetsOf(parent)),
    highest_role: "member",
    models: row.models ?? parent.models,
    lane: row.lane ?? parent.lane,
    expires_ms: row.expires_ms ?? parent.expires_ms,
  };
}
