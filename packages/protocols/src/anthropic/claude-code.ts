import type { Standing } from "../api.ts";
import { nameOf } from "../json/loose.ts";
import type { Headers } from "../protocol.ts";

const SESSION = "x-claude-code-session-id";
const LIMITS = "anthropic-ratelimit-unified";
const WARNINGS = [0.95, 0.75];

export function labelsIn(asked: Headers): { session: string; tags?: string } | undefined {
  const session = nameOf(asked[SESSION]);
  if (session === undefined) return undefined;
  const agents = ["agent", "parent-agent"].flatMap((role) => {
    const id = nameOf(asked[`x-claude-code-${role}-id`]);
    return id === undefined ? [] : `${role}=${id.slice(0, 200)}`;
  });
  return { session, tags: agents.join() || undefined };
}

/** Claude Code warns of the limit in these headers, so the budget takes the place of the account's own. */
export function showStanding(asked: Headers, reply: Headers, { left, allocation, endMs }: Standing): void {
  if (asked[SESSION] === undefined) return;
  for (const name in reply) if (name.startsWith(LIMITS)) delete reply[name];
  const usedShare = Math.max(0, 1 - Number(left) / Number(allocation)) || 0;
  const passed = WARNINGS.find((share) => usedShare >= share);
  const status = passed === undefined ? "allowed" : "allowed_warning";
  reply[`${LIMITS}-status`] = reply[`${LIMITS}-overage-status`] = status;
  reply[`${LIMITS}-representative-claim`] = "overage";
  reply[`${LIMITS}-overage-utilization`] = (Math.min(99, Math.floor(usedShare * 100)) / 100).toFixed(2);
  if (passed !== undefined) reply[`${LIMITS}-overage-surpassed-threshold`] = String(passed);
  if (endMs !== undefined)
    reply[`${LIMITS}-reset`] = reply[`${LIMITS}-overage-reset`] = String(Math.ceil(endMs / 1000));
}
