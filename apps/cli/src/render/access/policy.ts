import type { RequestDocument } from "@throttle/access";
import { utcMinute } from "@throttle/ledger";
import type { OutputOf } from "../../admin/operate.ts";
import { table } from "../../terminal/table.ts";
import { withNext } from "./words.ts";

const DIRECTIONS = { tightens: "tightens", loosens: "loosens", same: "no change" };
const STATES = {
  pending: "is pending, and nothing has changed",
  approved: "was approved and applied",
  rejected: "was rejected",
};

export function effectsTable({ effects }: RequestDocument): string {
  return table(
    [],
    effects.map(({ limit, from, to, direction }) => [limit, `${from} -> ${to}`, DIRECTIONS[direction]]),
    "  ",
  );
}

export function renderRequest(request: RequestDocument): string {
  const { id, team, state, direction, decidedAt } = request;
  const step = (verb: string, at: string, by: string | null, words: string | null): string =>
    `${verb} ${utcMinute(at)} UTC by ${by}${words === null ? "." : `: ${words}`}`;
  const needs =
    direction === "loosens" ? `With the key of an owner or admin of ${team} in THROTTLE_KEY` : "To apply it";
  return [
    `Request ${id} for the team ${team} ${STATES[state]}.`,
    effectsTable(request),
    step("Filed", request.filedAt, request.filedBy, request.reason),
    decidedAt === null
      ? `${needs}: throttle policy approve ${id}`
      : step(state === "approved" ? "Approved" : "Rejected", decidedAt, request.decidedBy, request.note),
  ]
    .filter(Boolean)
    .join("\n");
}

export function renderRequests({ requests, next }: OutputOf<"policy.list">): string {
  if (requests.length === 0) return "There are no such requests.";
  const rows = requests.map(({ id, state, team, direction, effects: [first, ...others], filedBy, filedAt }) => [
    String(id),
    state,
    team,
    utcMinute(filedAt),
    filedBy.replace(/ of .*/, ""),
    DIRECTIONS[direction],
    first
      ? `${first.limit}: ${first.from} -> ${first.to}${others.length > 0 ? `, and ${others.length} more` : ""}`
      : "-",
  ]);
  return withNext(table([">number", "state", "team", "filed (UTC)", "by", "effect", "change"], rows, "  "), next);
}
