import { AccessError } from "../access-error.ts";
import { type Actor, describeActor, requireRole, SERVER_TEAM, teamOf } from "../actor.ts";
import { type Change, change } from "../change.ts";
import type { KeyRow } from "../keys/key-rows.ts";
import { holds } from "../keys/revoke-key.ts";
import type { AccessServices } from "../services.ts";
import { isApprover, mayLoosen } from "./authority.ts";
import { directionOf } from "./effect.ts";
import type { LimitChange } from "./limits.ts";
import { planLimits } from "./plan-limits.ts";
import { readRequest } from "./read-requests.ts";
import { decided, newRequest, type RequestDocument, type RequestRow, saveRequest } from "./request-rows.ts";

export type Asked = LimitChange & { team?: string; reason?: string };
type Decision = { id: number; note?: string };

const MOST_PENDING = 100;
const COUNT_PENDING = `SELECT COUNT(*) AS count FROM policy_requests
  WHERE team = ? AND state = 'pending' AND (person = ? OR filed_by = ?)`;
const READ_HOLDER = "SELECT team, person FROM access_keys WHERE id = ?";

/** Files a request, and changes nothing. */
export function fileRequest(
  services: AccessServices,
  asking: Actor,
  { team: named, reason, ...asked }: Asked,
): Promise<RequestDocument> {
  return change(services, asking, async (current) => {
    const team = await teamFor(current, named, asked);
    if (!isApprover(current.actor, team)) await checkOwn(current, team, asked);
    const { effects } = await planLimits(current, team, asked);
    return keepPending(current, await newRequest(current, team, asked, effects, reason));
  });
}

/** Files a request and approves it in one step, if the actor may approve it. Otherwise it is left pending. */
export async function setLimits(
  current: Change,
  team: string,
  asked: LimitChange,
  reason?: string,
): Promise<RequestDocument> {
  const may = await mayLoosen(current, team, asked.ceiling !== undefined);
  const { effects, apply } = await planLimits(current, team, asked, may);
  const row = await newRequest(current, team, asked, effects, reason);
  if (directionOf(effects) === "loosens" && !may) {
    return keepPending(current, row);
  }
  await apply(current);
  return saveRequest(current, decided(current, row, "approved"));
}

export function approveRequest(
  services: AccessServices,
  asking: Actor,
  { id, note }: Decision,
): Promise<RequestDocument> {
  return change(services, asking, async (current) => {
    const row = await readRequest(current, current.actor, id);
    if (!isApprover(current.actor, row.team)) requireRole(current.actor, row.team, "admin", "Approving a request");
    checkPending(row);
    const asked: LimitChange = JSON.parse(row.change);
    const may = await mayLoosen(current, row.team, asked.ceiling !== undefined);
    const { effects, apply } = await planLimits(current, row.team, asked, may);
    const loosened = effects.find(({ direction }) => direction === "loosens");
    if (loosened && !may) {
      throw new AccessError(
        "forbidden",
        `Request ${id} loosens a limit (${loosened.limit}, from ${loosened.from} to ${loosened.to}), which only a person can approve. ` +
          `Put the personal key of an owner or admin of the team "${row.team}" in THROTTLE_KEY.`,
      );
    }
    await apply(current);
    return saveRequest(current, decided(current, { ...row, effects: JSON.stringify(effects) }, "approved", note));
  });
}

/** Whoever filed a request may also withdraw it this way. */
export function rejectRequest(
  services: AccessServices,
  asking: Actor,
  { id, note }: Decision,
): Promise<RequestDocument> {
  return change(services, asking, async (current) => {
    const { actor } = current;
    const row = await readRequest(current, actor, id);
    if (!holds(actor, row) && row.filed_by !== describeActor(actor))
      requireRole(actor, row.team, "admin", "Rejecting a request");
    checkPending(row);
    return saveRequest(current, decided(current, row, "rejected", note));
  });
}

/** With no team named, the ceiling is the server's and a key's budget is its own team's. */
async function teamFor(
  { actor, read }: Change,
  named: string | undefined,
  { key, ceiling }: LimitChange,
): Promise<string> {
  if (named !== undefined || ceiling !== undefined) return named ?? SERVER_TEAM;
  const [[row]] = key === undefined ? [[]] : await read<[KeyRow[]]>({ sql: READ_HOLDER, parameters: [key] });
  return row && isApprover(actor, row.team) ? row.team : teamOf(actor);
}

/** A request shows the limit that it would change, so a member may not file one about somebody else's. */
async function checkOwn({ actor, read }: Change, team: string, { person, key }: LimitChange): Promise<void> {
  requireRole(actor, team, "member", "Filing a request");
  const [[row]] = await read<[KeyRow[]]>({ sql: READ_HOLDER, parameters: [key ?? ""] });
  if ((person !== undefined && !holds(actor, { team, person })) || (key !== undefined && !(row && holds(actor, row)))) {
    requireRole(actor, team, "admin", "Asking about somebody else's budget");
  }
}

async function keepPending(current: Change, row: RequestRow): Promise<RequestDocument> {
  const [[{ count }]] = await current.read<[[{ count: bigint }]]>({
    sql: COUNT_PENDING,
    parameters: [row.team, row.person, row.filed_by],
  });
  if (count < MOST_PENDING) return saveRequest(current, row);
  throw new AccessError("conflict", `You have ${count} requests pending. Withdraw some with "throttle policy reject".`);
}

function checkPending({ id, state, decided_by }: RequestRow): void {
  if (state === "pending") return;
  throw new AccessError(
    "conflict",
    `Request ${id} was already ${state} by ${decided_by}. File another to change the limit again.`,
  );
}
