import { type Labels, Ledger } from "@throttle/ledger";
import { nanos } from "@throttle/pricing";

/** From the top down. */
export const CHAIN = ["company", "team", "agent"] as const;
export const WORST_CASE = nanos(9_000_000n);
export const COST = nanos(2_850_000n);

export interface Subject {
  /** A hold and then its settlement, each on disk before it resolves. */
  pair(): Promise<void>;
  /** In the top budget. */
  spent(): Promise<bigint>;
  close(): Promise<void>;
}

const CALL = { protocol: "openai-chat", model: "bench-model", streamed: true, controls: [] };
const USAGE = { inputUncached: 200, cacheRead: 0, cacheWrite5m: 0, cacheWrite1h: 0, output: 150, reasoning: 0 };

/** A chain of three hard, paced budgets that the load never exhausts. */
export async function openChain(database: string): Promise<Ledger> {
  const ledger = await Ledger.open(database);
  for (const [index, id] of CHAIN.entries()) {
    await ledger.budgets.define({
      id,
      parent: CHAIN[index - 1],
      amount: 1_000_000_000,
      period: { recur: "yearly" },
      borrow: "72h",
    });
  }
  return ledger;
}

export function subjectOf(ledger: Ledger, through: "hold" | "govern", labels?: Labels): Subject {
  const call = { ...CALL, labels };
  const budget = CHAIN[2];
  const pairs = {
    async hold(): Promise<void> {
      const { id } = await ledger.hold({ budget, call, demand: { worstCase: WORST_CASE } });
      await ledger.end(id, { outcome: "completed", usage: USAGE, cost: { state: "estimated", amount: COST } });
    },
    async govern(): Promise<void> {
      await ledger.govern({ budget, maxCost: "0.009", ...labels }, (governed) => governed.cost("0.00285"));
    },
  };
  return {
    pair: pairs[through],
    spent: async () => (await ledger.status(CHAIN[0]))?.balance.spent ?? 0n,
    close: () => ledger.close(),
  };
}

/** Runs callers in a closed loop while `goOn` says so, and gives the pairs done. Fails unless each was charged exactly. */
export async function drive(
  subjects: readonly Subject[],
  callers: number,
  goOn: (started: number) => boolean,
): Promise<number> {
  const before = (await subjects[0]?.spent()) ?? 0n;
  let started = 0;
  const caller = async (_: unknown, index: number): Promise<void> => {
    while (goOn(started)) {
      started++;
      await subjects[index % subjects.length]?.pair();
    }
  };
  await Promise.all(Array.from({ length: callers }, caller));
  if ((await subjects[0]?.spent()) !== before + BigInt(started) * COST)
    throw new Error("The charges do not match the calls.");
  return started;
}
