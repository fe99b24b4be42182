import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { createKeys, OPERATIONS, OPERATOR, type Operation, openAccess, perform } from "@throttle/access";
import { Ledger } from "@throttle/ledger";
import { openStore } from "@throttle/store";
import { throttleEnv } from "../gateway/contenders.ts";
import { MODEL } from "../gateway/payloads.ts";
import { runToEnd, THROTTLE } from "../support/processes.ts";

export const TEAM = "bench";
const KEYS_AT_A_TIME = 10_000;

/** A home whose one pool is the mock. With `key`, the pool has a credential of its own. */
export function writeConfig(home: string, mockPort: number, key?: string): void {
  mkdirSync(home, { recursive: true });
  const pool = { paid: true, accounts: [{ url: `http://127.0.0.1:${mockPort}`, key }] };
  const config = { prices: { [MODEL]: { input: 3, output: 15 } }, pools: { mock: pool } };
  writeFileSync(join(home, "throttle.yaml"), JSON.stringify(config));
}

/** Gives the keys, each of its own person, in a team with a daily budget and a concurrency limit. */
export async function enrolTeam(home: string, people: number, personBudgets: boolean): Promise<string[]> {
  const store = openStore(join(home, "ledger.db"));
  const ledger = await Ledger.open(store);
  const keys: string[] = [];
  try {
    const services = await openAccess(store, ledger);
    const limits = { dailyBudget: "1000000", concurrency: 256, ...(personBudgets && { personBudget: "100000" }) };
    const create = OPERATIONS.find(({ name }) => name === "team.create") as Operation;
    await perform(create, services, OPERATOR, { team: TEAM, ...limits });
    while (keys.length < people) {
      const length = Math.min(KEYS_AT_A_TIME, people - keys.length);
      const specs = Array.from({ length }, (_, index) => ({ person: `person-${keys.length + index}` }));
      for (const { key } of await createKeys(services, OPERATOR, TEAM, specs)) keys.push(key);
    }
  } finally {
    await ledger.close();
  }
  const env = { ...process.env, ...throttleEnv(home), CREDENTIAL: `sk-provider-${"0123456789".repeat(4)}` };
  runToEnd([process.execPath, THROTTLE, "vault", "set", "mock", "--from-env", "CREDENTIAL"], { env });
  return keys;
}

/** Speed counts only if every answered call is in the ledger under a person, and every sum adds up. */
export async function auditHome(home: string, answered: number, inUse: number): Promise<void> {
  const ledger = await Ledger.open(join(home, "ledger.db"), { readOnly: true });
  try {
    const people = await ledger.usageByCaller({ team: TEAM, fromMs: 0, toMs: Date.now() });
    const calls = people.reduce((total, usage) => total + usage.calls, 0);
    const { drift } = await ledger.reconcile({ dryRun: true });
    if (people.length !== inUse || calls < answered || drift.length > 0)
      throw new Error(
        `${home} has ${calls} of ${answered} calls, ${people.length} of ${inUse} people and ${drift.length} wrong sums.`,
      );
  } finally {
    await ledger.close();
  }
}
