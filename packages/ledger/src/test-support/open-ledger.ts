import { usdSchema } from "@throttle/pricing";
import { onTestFinished } from "vitest";
import { onEachStore } from "../../../../fixtures/support/databases.ts";
import { temporaryFolder } from "../../../../fixtures/support/temporary.ts";
import { definitionSchema, Ledger } from "../index.ts";

export const usd = (dollars) => usdSchema.parse(String(dollars));

/** A plain daily cap, unless the terms say otherwise. */
export const budget = (id, amount, terms = {}) =>
  definitionSchema().parse({ id, amount, period: { recur: "daily" }, pacing: "none", ...terms });

export const cost = (dollars) => ({ outcome: "completed", cost: { state: "estimated", amount: usd(dollars) } });
export const unknown = (dollars) => ({
  outcome: "cut",
  cost: { state: "unknown", reason: "stream-cut", floor: 0n, stillHeld: usd(dollars) },
});

export const CALL = { protocol: "test", model: "m", streamed: false, controls: [] };

/** The ledger's contract: the suite runs on each store, and is given `open`, and a maker of empty databases. */
export function contract(suite) {
  onEachStore((newDatabase) =>
    suite(
      async (budgets, options = {}) =>
        openLedger(budgets, { ...options, database: options.database ?? (await newDatabase()) }),
      newDatabase,
    ),
  );
}

/** A ledger on a clock that the test sets. Calls do not wait unless `waitMs` says so. */
async function openLedger(budgets = [], { database, at = "2027-03-10T12:00Z", ...options }) {
  let nowMs = Date.parse(at);
  const ledger = await Ledger.open(database, {
    waitMs: 0,
    spoolFolder: temporaryFolder(),
    now: () => nowMs,
    ...options,
  });
  onTestFinished(() => ledger.close().catch(() => {}));
  if (budgets.length > 0) await ledger.budgets.apply(budgets);
  const hold = (id, dollars, { estimate, call, ...extra } = {}) =>
    ledger.hold({
      budget: id,
      call: { ...CALL, ...call },
      demand: { worstCase: usd(dollars), estimate: estimate === undefined ? undefined : usd(estimate) },
      ...extra,
    });
  return {
    ledger,
    database,
    hold,
    setTime: (time) => {
      nowMs = Date.parse(time);
    },
    /** Holds and settles, and fails if the call is refused. */
    async spend(id, dollars, extra) {
      const admission = await hold(id, dollars, extra);
      if (admission.kind !== "admitted") throw new Error(`$${dollars} on ${id}: ${admission.kind}`);
      await ledger.end(admission.id, cost(dollars));
      return admission.id;
    },
    balance: async (id) => (await ledger.status(id)).balance,
    record: async (id) => (await ledger.requests({ ids: [id], limit: 1 }))[0],
  };
}
