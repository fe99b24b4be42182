import type { CreatedKey, KeyDocument } from "@throttle/access";
import { utcMinute } from "@throttle/ledger";
import type { OutputOf } from "../../admin/operate.ts";
import { filledTable, table } from "../../terminal/table.ts";
import { clipped, plural } from "../figures.ts";
import { holderText, withNext } from "./words.ts";

function budgetText({ budget, parent }: KeyDocument): string | undefined {
  return parent === null ? (budget ?? undefined) : `${budget === null ? "" : `${budget}, `}within key ${parent}`;
}

export function renderKeyMade(key: KeyDocument): string {
  const facts = [
    ["budget", budgetText(key) ?? "none of its own"],
    ["models", key.models?.join(", ") ?? "any"],
    ["expires", key.expiresAt === null ? "never" : `${utcMinute(key.expiresAt)} UTC`],
    ...(key.lane === null ? [] : [["lane", key.lane]]),
    ...(key.approver ? [["approves", "changes that tighten a limit"]] : []),
  ];
  return [
    `Made key ${key.id} for ${holderText(key)}, in the team ${key.team}.`,
    table([], facts, "  "),
    "Use it as the API key of any SDK that points at the gateway. It is shown only this once:",
  ].join("\n");
}

export function renderKeysMade(keys: readonly CreatedKey[]): string {
  const rows = keys.map((key) => [key.id, holderText(key), key.key]);
  return `Made ${plural(keys.length, "key")}. They are shown only this once.\n${table(["id", "holder", "key"], rows, "  ")}`;
}

export function renderKeys({ keys, next }: OutputOf<"key.list">): string {
  if (keys.length === 0) return "There are no such keys. To make one: throttle key create --person NAME";
  const rows = keys.map((key) => [
    key.id,
    key.state,
    key.team,
    `${holderText(key)}${key.approver ? " (approver)" : ""}`,
    budgetText(key) ?? "-",
    clipped(key.models?.join(",") ?? "-"),
    clipped(key.lane ?? "-"),
    utcMinute(key.createdAt),
    key.expiresAt === null ? "-" : utcMinute(key.expiresAt),
  ]);
  const headings = ["id", "state", "team", "holder", "budget", "models", "lane", "made (UTC)", "expires (UTC)"];
  return withNext(filledTable(headings, rows), next);
}

export function renderRevoked({ alsoRevoked, ...key }: OutputOf<"key.revoke">): string {
  const also =
    alsoRevoked.length === 0
      ? ""
      : `\nSo ${alsoRevoked.length === 1 ? "is" : "are"} ${plural(alsoRevoked.length, "key")} made with it: ${alsoRevoked.join(", ")}`;
  return `Key ${key.id} of ${holderText(key)} is revoked. Every gateway refuses it within a second, and calls in flight finish.${also}`;
}
