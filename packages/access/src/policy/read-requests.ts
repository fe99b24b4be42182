import type { Query, Transaction } from "@throttle/store";
import { AccessError } from "../access-error.ts";
import { type Actor, administers, requireRole, SERVER_TEAM, teamOf } from "../actor.ts";
import { holds } from "../keys/revoke-key.ts";
import { pageOf, where } from "../listing.ts";
import type { AccessServices } from "../services.ts";
import { foundTeam, readTeam, type TeamRow } from "../teams/team-rows.ts";
import { isApprover } from "./authority.ts";
import { planLimits } from "./plan-limits.ts";
import { describeRequest, type RequestDocument, type RequestRow } from "./request-rows.ts";

/** A request is seen by the team's approvers and by whoever filed it. To anyone else it is not there. */
export async function readRequest({ read }: Pick<Transaction, "read">, actor: Actor, id: number): Promise<RequestRow> {
  if (actor.kind === "machine" && !actor.approver) requireRole(actor, actor.team, "member", "Seeing a request");
  const [[row]] = await read<[RequestRow[]]>({ sql: "SELECT * FROM policy_requests WHERE id = ?", parameters: [id] });
  if (row && (isApprover(actor, row.team) || holds(actor, row))) return row;
  throw new AccessError("not-found", `You have no request ${id}. "throttle policy list" shows those that you can see.`);
}

/** A pending request is shown against the limits as they are now, which is how it would be judged. */
export async function showRequest(
  { store, now }: AccessServices,
  actor: Actor,
  { id }: { id: number },
): Promise<RequestDocument> {
  const read = <Results>(...queries: Query[]) =>
    Promise.all(queries.map((query) => store.query(query))) as Promise<Results>;
  const row = await readRequest({ read }, actor, id);
  if (row.state !== "pending") return describeRequest(row);
  const plan = await planLimits({ read, nowMs: now() }, row.team, JSON.parse(row.change)).catch((error) => {
    // Its person or key has gone, which approving it will say.
    if (!(error instanceof AccessError)) throw error;
  });
  return describeRequest(row, plan?.effects);
}

export async function listRequests(
  { store }: AccessServices,
  actor: Actor,
  { limit, after, state, ...filter }: { team?: string; state?: RequestRow["state"]; limit: number; after?: string },
): Promise<{ requests: RequestDocument[]; next: string | null }> {
  const team = administers(actor, SERVER_TEAM) ? filter.team : teamOf(actor, filter.team);
  const seesAll = team === undefined || isApprover(actor, team);
  if (!seesAll) requireRole(actor, team, "member", "Listing requests");
  if (team !== undefined) foundTeam(await store.query<TeamRow>(readTeam(team)), team);
  const { sql, parameters } = where([
    ["id < ?", BigInt(after ?? Number.MAX_SAFE_INTEGER)],
    ["team = ?", team],
    ["person = ?", !seesAll && actor.kind === "person" ? actor.person : undefined],
    ["state = ?", state],
  ]);
  const found = await store.query<RequestRow>({
    sql: `SELECT * FROM policy_requests ${sql} ORDER BY id DESC LIMIT ?`,
    parameters: [...parameters, limit + 1],
  });
  const { rows, next } = pageOf(found, limit, ({ id }) => id);
  return { requests: rows.map((row) => describeRequest(row)), next };
}
