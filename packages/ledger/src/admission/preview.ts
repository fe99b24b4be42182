import type { Store } from "@throttle/store";
import { CEILING } from "../budgets/budget.ts";
import { loadTimelines } from "../budgets/budget-rows.ts";
import { InFlight } from "../holds/in-flight.ts";
import { onlyReading } from "../only-reading.ts";
import type { Admitted, HoldRequest, Refusal } from "./admission.ts";
import { Gate } from "./gate.ts";

/** Rules on a call by what is stored now, with no wait. */
export async function preview(store: Store, request: HoldRequest, nowMs: number): Promise<Admitted | Refusal> {
  const timelines = await loadTimelines(store, [request.budget, ...(request.also ?? []), CEILING], nowMs);
  const { read } = onlyReading(store);
  const traffic = { holds: [{ request }], endings: [] };
  const inFlight = new InFlight("");
  await inFlight.catchUp(read, await read(...inFlight.queries(traffic)), traffic, nowMs);
  const gate = new Gate(timelines, inFlight.seats(traffic), nowMs);
  const patience = { settleUntilMs: -Infinity, paceUntilMs: -Infinity, seatUntilMs: undefined };
  return gate.rule(request, request.posture ?? "enforce", patience).verdict as Admitted | Refusal;
}
