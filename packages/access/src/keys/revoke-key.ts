import type { Query } from "@throttle/store";
import { AccessError } from "../access-error.ts";
import { type Actor, administers, lowerOf, requireRole } from "../actor.ts";
import { change } from "../change.ts";
import type { AccessServices } from "../services.ts";
import { type PersonRow, readPeople } from "../teams/team-rows.ts";
import { describeKey, type KeyDocument, type KeyRow } from "./key-rows.ts";

const READ_FAMILY = `WITH RECURSIVE family (id) AS (
    SELECT id FROM access_keys WHERE id = ? UNION ALL SELECT k.id FROM family f JOIN access_keys k ON k.parent = f.id
  ) SELECT k.* FROM family f CROSS JOIN access_keys k WHERE k.id = f.id ORDER BY serial`;
const REVOKE = "UPDATE access_keys SET revoked_ms = ?, changed = ? WHERE id IN (?)";

/** A key, then those that a member made with it, each after its parent. */
export function readFamily(id: string): Query {
  return { sql: READ_FAMILY, parameters: [id] };
}

export function holds(actor: Actor, { team, person }: Pick<KeyRow, "team" | "person">): boolean {
  return actor.kind === "person" && actor.team === team && actor.person === person;
}

/** Revoking it again changes nothing. `alsoRevoked` are the keys made with it, which a thief could otherwise keep. */
export function revokeKey(
  services: AccessServices,
  asking: Actor,
  id: string,
): Promise<KeyDocument & { alsoRevoked: string[] }> {
  return change(services, asking, async ({ actor, read, write, nowMs, version }) => {
    if (actor.kind === "machine") requireRole(actor, actor.team, "member", "Revoking a key");
    const [[key, ...made]] = await read<[KeyRow[]]>(readFamily(id));
    if (key === undefined || !(holds(actor, key) || administers(actor, key.team))) {
      throw new AccessError("not-found", `You have no key ${id} to revoke. "throttle key list" shows the ids.`);
    }
    if (actor.kind === "person" && actor.narrowed) {
      const [family] = await read<[KeyRow[]]>(readFamily(actor.key));
      if (!family.some((row) => row.id === id)) {
        throw new AccessError(
          "forbidden",
          "A key that a member made revokes only itself and those made with it. Use the key that you were given.",
        );
      }
    }
    const [[person]] = await read<[PersonRow[]]>(readPeople(key.team, key.person === null ? [] : [key.person]));
    // A holder's key may be one that somebody else has seen, so it cannot take away those above it.
    const needed = holds(actor, key) ? lowerOf(person?.role, key.highest_role) : (person?.role ?? "member");
    if (needed !== "member") requireRole(actor, key.team, needed, `Revoking an ${needed}'s key`);
    const alsoRevoked = made.filter(({ revoked_ms }) => revoked_ms === null).map((row) => row.id);
    if (key.revoked_ms === null) write({ sql: REVOKE, parameters: [nowMs, version, [id, ...alsoRevoked]] });
    return { ...describeKey({ ...key, revoked_ms: key.revoked_ms ?? BigInt(nowMs) }, nowMs), alsoRevoked };
  });
}
