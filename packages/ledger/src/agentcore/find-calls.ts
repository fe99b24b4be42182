import type { Store } from "@throttle/store";
import { readRecords } from "../records/read-records.ts";
import type { Compute, RequestRecord } from "../records/record.ts";
import { RUNTIME_CALL, runtimeIdOf, sessionKey, type UsageLogs } from "./session.ts";

const PAGE = 10_000;
/** For clocks that differ, and for a caller that reads a reply after the runtime has stopped. */
const SLACK_MS = 60_000;
/** AgentCore stops a session after this long. */
const LONGEST_CALL_MS = 8 * 3_600_000;

/** The calls of each session in the logs that are not yet billed with it, oldest first. */
export async function findCalls(store: Store, { sessions }: UsageLogs): Promise<Map<string, RequestRecord[]>> {
  const found = new Map<string, RequestRecord[]>();
  let before: string | undefined;
  do {
    const page = await readRecords(store, { protocol: RUNTIME_CALL, limit: PAGE, before });
    for (const record of page) {
      const { detail, model, labels, outcome, billing } = record;
      // A call that its process abandoned has no join keys.
      const key = sessionKey(
        runtimeIdOf(detail?.joinKeys?.runtime ?? model),
        detail?.joinKeys?.session ?? labels?.session ?? "",
      );
      if (!sessions.has(key) || detail?.billedWith || outcome === "refused" || billing === "subscription") continue;
      if (!found.get(key)?.push(record)) found.set(key, [record]);
    }
    before = page[PAGE - 1]?.id;
  } while (before !== undefined);
  for (const calls of found.values()) calls.reverse();
  return found;
}

/** Whether a session's rows have some of a call in them, and whether they have all of it. */
export function coverageOf({ startedMs, lines }: RequestRecord, rows: Compute): "none" | "some" | "all" {
  // Only a completed call's end says when the runtime was working. An operator's later line has the operator's time.
  const endedMs = lines.find(({ outcome }) => outcome === "completed")?.endedMs;
  if (startedMs > rows.lastRowMs || (endedMs ?? startedMs + LONGEST_CALL_MS) < rows.firstRowMs - SLACK_MS)
    return "none";
  return (endedMs ?? startedMs) > rows.lastRowMs + SLACK_MS ? "some" : "all";
}
