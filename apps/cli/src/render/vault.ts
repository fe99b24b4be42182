import { durationText, type MasterChange } from "@throttle/vault";
import type { OutputOf } from "../admin/operate.ts";
import { filledTable, table } from "../terminal/table.ts";
import { plural } from "./figures.ts";

type Secret = OutputOf<"vault.show">;
type Lease = OutputOf<"vault.end-lease">;

const day = (time: string): string => time.slice(0, 10);
const moment = (time: string): string => time.slice(0, 19).replace("T", " ");
const span = (seconds: number): string => durationText(seconds * 1_000);
const due = ({ dueAt, overdue }: Secret): string =>
  dueAt === null ? "-" : `${day(dueAt)}${overdue ? " OVERDUE" : ""}`;
const grantees = ({ grants }: Secret): string => grants.map(({ to }) => to).join(", ") || "nobody";

export function renderStored(secret: Secret): string {
  const { name, scope, grants } = secret;
  const use = grants.some(({ to }) => to === "gateway")
    ? `\nIn throttle.yaml, an account can now have  key: vault:${name}`
    : "";
  return `Stored ${name}, with scope ${scope}. It is granted to ${grantees(secret)}.${use}`;
}

export function renderSecrets(secrets: readonly Secret[]): string {
  if (secrets.length === 0) return "No secrets. Store one with: throttle vault set NAME";
  const overdue = secrets.filter((secret) => secret.overdue).length;
  const rows = secrets.map((secret) => [
    secret.name,
    secret.scope,
    String(secret.version),
    day(secret.rotatedAt),
    due(secret),
    grantees(secret),
  ]);
  return [
    `${plural(secrets.length, "secret")}${overdue > 0 ? `, ${overdue} due for rotation` : ""}`,
    filledTable(["Name", "Scope", ">Version", "Rotated", "Due", "Granted to"], rows),
  ].join("\n");
}

export function renderSecret(secret: Secret): string {
  const { name, version, rotateEverySeconds, longestLeaseSeconds, maxLeaseSeconds, grants } = secret;
  const rows = [
    ["Scope", secret.scope],
    ["Owner", secret.owner],
    ["Rotated", `${moment(secret.rotatedAt)} UTC`],
    ["Due", rotateEverySeconds === null ? "no schedule" : `${due(secret)}, every ${span(rotateEverySeconds)}`],
    [
      "Leases",
      `up to ${span(longestLeaseSeconds)}${maxLeaseSeconds === longestLeaseSeconds ? ", the provider's limit" : ""}`,
    ],
    ...grants.map(({ to, by, at }, index) => [index === 0 ? "Granted to" : "", `${to}, by ${by} on ${day(at)}`]),
    ...(grants.length === 0 ? [["Granted to", "nobody"]] : []),
  ];
  return `${name}, version ${version}\n${table([], rows, "  ")}`;
}

export function renderRevocation(revocation: OutputOf<"vault.revoke">, how: "revoked" | "deleted"): string {
  const { name, revoked, stopped, delivered, remaining } = revocation;
  const done = how === "deleted" ? `Deleted ${name}` : `Revoked ${name} from ${revoked.join(", ") || "nobody"}`;
  const lines = [`${done}, which ended ${plural(stopped, "lease")}.`];
  if (remaining.length > 0) lines.push(`It is still granted to ${remaining.join(", ")}.`);
  if (delivered.length === 0)
    return [...lines, `Its present value was never delivered${how === "deleted" ? "" : " under that"}.`].join("\n");
  const rows = delivered.map((lease) => [
    lease.holder,
    processOf(lease),
    moment(lease.deliveredAt ?? ""),
    lease.purpose,
  ]);
  return [
    ...lines,
    "Its present value was already delivered to these, and cannot be taken back:",
    table(["Holder", "Process", "Delivered (UTC)", "Purpose"], rows, "  "),
    how === "deleted" ? "It works until you revoke it at its provider." : rotationAdvice(name),
  ].join("\n");
}

export function renderEndedLease({ id, state, holder, secret, deliveredAt }: Lease): string {
  const ended = `${id} is ${state}. ${holder} can ask for another while it has a grant.`;
  return deliveredAt === null ? ended : `${ended}\nThe value was already delivered. ${rotationAdvice(secret)}`;
}

export function renderLeases(leases: readonly Lease[], { all, limit }: { all: boolean; limit: number }): string {
  if (leases.length === 0) return all ? "No leases." : "No live leases. Add --all for those that have ended.";
  const rows = leases.map((lease) => [
    lease.id,
    lease.secret,
    lease.state,
    lease.holder,
    processOf(lease),
    moment(lease.expiresAt),
    lease.purpose,
  ]);
  const more = leases.length === limit ? "\nThere may be more. Raise --limit, or name a secret." : "";
  return table(["Lease", "Secret", "State", "Holder", "Process", "Until (UTC)", "Purpose"], rows) + more;
}

export function renderAudit(events: OutputOf<"vault.audit">["events"], limit: number): string {
  if (events.length === 0) return "Nothing is on record.";
  const rows = events.map(({ number, at, actor, action, secret, version, detail }) => [
    String(number),
    moment(at),
    actor,
    action,
    secret === null ? "-" : `${secret}${version === null ? "" : ` v${version}`}`,
    detail,
  ]);
  const more = events.length === limit ? `\nFor earlier ones, add --before ${events.at(-1)?.number}` : "";
  return table([">#", "Time (UTC)", "Who", "Did", "Secret", "Detail"], rows) + more;
}

export function renderMasterChange({ fromId, toId, source, secrets }: MasterChange, prepared: boolean): string {
  if (prepared)
    return `Added key ${toId} to ${source}. Nothing is sealed with it yet.\nCopy that file to every host, and then run: throttle vault rotate-master`;
  const renamed = source.replace("THROTTLE_VAULT_NEW_", "THROTTLE_VAULT_");
  return [
    `Sealed ${plural(secrets, "secret")} with key ${toId}, from ${source}.`,
    renamed === source
      ? "Back the new key up."
      : `From now on, set ${renamed} to it, and no other THROTTLE_VAULT_ variable.`,
    `The old key, ${fromId}, was not erased, since earlier backups of the database need it.`,
  ].join("\n");
}

function processOf({ pid, host }: Lease): string {
  return `${pid} on ${host}`;
}

function rotationAdvice(name: string): string {
  return `If that matters, make a new one at its provider and run: throttle vault rotate ${name}`;
}
