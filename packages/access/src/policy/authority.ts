import type { Transaction } from "@throttle/store";
import { type Actor, administers } from "../actor.ts";
import type { Change } from "../change.ts";

const FIND_SECOND = "SELECT 1 FROM people WHERE team = ? LIMIT 1 OFFSET 1";
const FIND_SHARED = "SELECT 1 FROM people GROUP BY team HAVING COUNT(*) > 1 LIMIT 1";

export function isApprover(actor: Actor, team: string): boolean {
  return actor.kind === "machine" ? actor.approver && actor.team === team : administers(actor, team);
}

/** Whether the team, or with none named any team, has more than one person. */
export async function isShared({ read }: Transaction, team?: string): Promise<boolean> {
  const [rows] = await read<[unknown[]]>(
    team === undefined ? { sql: FIND_SHARED } : { sql: FIND_SECOND, parameters: [team] },
  );
  return rows.length > 0;
}

/** Loosening takes a person, unless nobody else is there to be affected. */
export async function mayLoosen(current: Change, team: string, serverWide: boolean): Promise<boolean> {
  const { actor } = current;
  if (actor.kind === "operator") return !(await isShared(current, serverWide ? undefined : team));
  return administers(actor, team);
}
