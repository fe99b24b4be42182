import type { OutputOf } from "../../admin/operate.ts";
import { table } from "../../terminal/table.ts";
import { count, plural } from "../figures.ts";
import { holderText, usdText } from "./words.ts";

type Usage = OutputOf<"team.usage">;

function spentText({ spentUsd, unknownCount }: Usage["total"]): string {
  return `${usdText(spentUsd)}${unknownCount > 0 ? "+" : ""}`;
}

export function renderUsage({ team, person, since, total, callers }: Usage): string {
  const whose = person === null ? team : `${person} in ${team}`;
  const span = `since the start of ${since.slice(0, 10)} (UTC)`;
  if (callers.length === 0) return `${whose}: no calls ${span}.`;
  const rows = callers.map((one) => [
    holderText(one),
    spentText(one),
    usdText(one.heldUsd),
    ...[one.calls, one.refusedCalls, one.unknownCount].map(count),
  ]);
  return [
    `${whose}: ${spentText(total)} spent on ${plural(total.calls, "call")} ${span}`,
    table(["who", ">spent", ">held", ">calls", ">refused", ">unknown cost"], rows, "  "),
  ].join("\n");
}
