// A process that makes one person's calls, as many at once as their limit, and reports when each one ran.
// node limited-caller.mjs DATABASE LIMIT CALLS_EACH [CALL_MS]
import { once } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import { Ledger } from "@throttle/ledger";

const [database, ...numbers] = process.argv.slice(2);
const [maxInFlight, callsEach, callMs = 5] = numbers.map(Number);
const caller = { key: `key-${process.pid}`, person: "ada", team: "t" };
const call = { protocol: "test", model: "m", streamed: false, controls: [], caller };

const ledger = await Ledger.open(database, { waitMs: 30 });
console.log("ready");
await once(process.stdin.resume(), "end");

async function callInTurn() {
  for (let ran = 0; ran < callsEach; ) {
    const { id, kind } = await ledger.hold({ budget: "a", maxInFlight, call, demand: { worstCase: 1n } });
    console.log(kind, id);
    const from = process.hrtime.bigint();
    await sleep(callMs);
    if (kind !== "admitted") continue;
    console.log(`ran ${from} ${process.hrtime.bigint()}`);
    ledger.endLater(id, { outcome: "completed", cost: { state: "estimated", amount: 1n } });
    ran++;
  }
}

await Promise.all(Array.from({ length: maxInFlight }, callInTurn));
await ledger.close();
