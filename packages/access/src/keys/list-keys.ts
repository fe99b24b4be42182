import { type Actor, administers, requireRole, SERVER_TEAM, teamOf } from "../actor.ts";
import { pageOf, where } from "../listing.ts";
import type { AccessServices } from "../services.ts";
import { foundTeam, readTeam, type TeamRow } from "../teams/team-rows.ts";
import { describeKey, type KeyDocument, type KeyRow } from "./key-rows.ts";

export interface KeyFilter {
  team?: string;
  person?: string;
  machine?: string;
  state?: KeyDocument["state"];
  limit: number;
  after?: string;
}

/** Newest first. A member sees their own, and those who look after the server see every team's. */
export async function listKeys(
  { store, now }: AccessServices,
  actor: Actor,
  { limit, after, state, machine, ...filter }: KeyFilter,
): Promise<{ keys: KeyDocument[]; next: string | null }> {
  const team = administers(actor, SERVER_TEAM) ? filter.team : teamOf(actor, filter.team);
  let { person } = filter;
  if (team !== undefined) {
    const role = requireRole(actor, team, "member", "Listing keys");
    if (role === "member" && actor.kind === "person") {
      person ??= actor.person;
      if (person !== actor.person) requireRole(actor, team, "admin", "Listing another person's keys");
    }
    foundTeam(await store.query<TeamRow>(readTeam(team)), team);
  }
  const nowMs = now();
  const { sql, parameters } = where([
    ["serial < ?", after === undefined ? Number.MAX_SAFE_INTEGER : BigInt(after)],
    ["team = ?", team],
    ["person = ?", person],
    ["machine = ?", machine],
    ["revoked_ms IS NULL AND (expires_ms IS NULL OR expires_ms > ?)", state === "active" ? nowMs : undefined],
    ["revoked_ms IS NULL AND expires_ms <= ?", state === "expired" ? nowMs : undefined],
    ["revoked_ms >= ?", state === "revoked" ? 0 : undefined],
  ]);
  const found = await store.query<KeyRow>({
    sql: `SELECT * FROM access_keys ${sql} ORDER BY serial DESC LIMIT ?`,
    parameters: [...parameters, limit + 1],
    slow: true,
  });
  const { rows, next } = pageOf(found, limit, ({ serial }) => serial);
  return { keys: rows.map((row) => describeKey(row, nowMs)), next };
}
