// A process that spends from budget "a" through the built library, and reports each operation once it is acknowledged.
// node spender.mjs DATABASE NAME CALLERS CALLS_EACH
import { once } from "node:events";
import { writeSync } from "node:fs";
import { Ledger } from "@throttle/ledger";

const [database, name, callers, callsEach] = process.argv.slice(2);
const UNIT = 1_000_000_000n;
const report = (...words) => writeSync(1, `${words.join(" ")}\n`);

report("opening");
const ledger = await Ledger.open(database);
report("ready");
await once(process.stdin.resume(), "end");

async function spend(caller) {
  for (let count = 0; count < Number(callsEach); count++) {
    const tags = `${name}-${caller}-${count}`;
    const call = { protocol: "test", model: "m", streamed: false, controls: [], labels: { tags } };
    const { id, kind } = await ledger.hold({ budget: "a", call, demand: { worstCase: UNIT } });
    report(kind, id);
    if (kind !== "admitted") continue;
    await ledger.end(id, { outcome: "completed", cost: { state: "estimated", amount: UNIT } });
    report("settled", id);
  }
}

await Promise.all(Array.from({ length: Number(callers) }, (_, caller) => spend(caller)));
await ledger.close();
