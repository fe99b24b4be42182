import { usdSchema } from "@throttle/pricing";
import { onTestFinished } from "vitest";
import { temporaryFile } from "../../../../fixtures/support/temporary.ts";
import { Ledger } from "../index.ts";

export const usd = (dollars) => usdSchema.parse(String(dollars));

export const budget = (id, dollars, { parent, ...period } = {}) => ({
  id,
  origin: "defined",
  parent,
  amount: usd(dollars),
  period: { recur: "daily", timezone: "UTC", anchor: undefined, ...period },
});

export const cost = (dollars) => ({ outcome: "completed", cost: { state: "estimated", amount: usd(dollars) } });
export const unknown = (dollars) => ({
  outcome: "cut",
  cost: { state: "unknown", reason: "stream-cut", floor: 0n, stillHeld: usd(dollars) },
});

/** A ledger on a clock that the test sets. Calls do not wait unless `waitMs` says so. */
export async function openLedger(
  budgets = [],
  { database = temporaryFile("ledger.db"), waitMs = 0, at = "2027-03-10T12:00Z" } = {},
) {
  let nowMs = Date.parse(at);
  const ledger = await Ledger.open(database, { waitMs, now: () => nowMs });
  onTestFinished(() => ledger.close());
  await ledger.budgets.apply(budgets);
  return {
    ledger,
    database,
    setTime: (time) => {
      nowMs = Date.parse(time);
    },
    hold: (id, dollars, extra = {}) =>
      ledger.hold({
        budget: id,
        call: { protocol: "test", model: "m", streamed: false, controls: [] },
        demand: { worstCase: usd(dollars) },
        ...extra,
      }),
    balance: async (id) => (await ledger.status(id)).balance,
  };
}
