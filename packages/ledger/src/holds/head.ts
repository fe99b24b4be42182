import type { Query } from "@throttle/store";

// Every transaction that changes a budget, a sum or a lease moves the head. So a process that finds the head where it
// left it knows that what it remembers is still true, and can commit without reading first.

export const READ_HEAD: Query = {
  sql: "SELECT version, (SELECT version FROM formats WHERE name = 'ledger') AS format FROM head",
};
export const MOVE_HEAD: Query = { sql: "UPDATE head SET version = version + 1" };

/** Breaks a constraint, and so the whole transaction, if the head is anywhere else. */
export function moveHeadFrom(version: bigint): Query {
  return { sql: "UPDATE head SET version = CASE WHEN version = ? THEN version + 1 END", parameters: [version] };
}
