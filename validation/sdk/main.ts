// The CPU that @throttle/sdk adds to a call, over every thread: npm run bench:sdk -- [--calls 1000] [--rounds 5]
import { mkdirSync, mkdtempSync, rmSync } from "node:fs";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { UNBUDGETED } from "@throttle/ledger";
import { nanos } from "@throttle/pricing";
import { Throttle } from "@throttle/sdk";
import { percentile } from "@throttle/stats";
import { markdownTable } from "markdown-table";
import { describeMachine } from "../support/machine.ts";
import { CACHE, freePort, startService } from "../support/processes.ts";
import { type Ask, CLIENTS, openaiWith } from "./clients.ts";

const { values } = parseArgs({
  options: { calls: { type: "string", default: "1000" }, rounds: { type: "string", default: "5" } },
});
const WORKLOADS = [
  { title: "1 KB, one at a time", bytes: 1024, atOnce: 1, share: 1 },
  { title: "1 KB, 16 at once", bytes: 1024, atOnce: 16, share: 1 },
  { title: "200 KB, one at a time", bytes: 200 * 1024, atOnce: 1, share: 0.25 },
];
const WARM_UP_ROUNDS = 2;

mkdirSync(CACHE, { recursive: true });
// Not the system's temporary folder, which may be in memory, where a disk sync is free.
const home = mkdtempSync(join(CACHE, "run-"));
Object.assign(process.env, {
  THROTTLE_HOME: home,
  THROTTLE_CONFIG: "",
  THROTTLE_LEDGER: "",
  AWS_EC2_METADATA_DISABLED: "true",
});
const port = await freePort();
const url = `http://127.0.0.1:${port}`;
const mock = await startService(
  [process.execPath, ...process.execArgv, join(import.meta.dirname, "../protocols/mock-provider.ts"), `${port}`],
  url,
);
const throttle = await Throttle.open({ budget: "$1,000,000" });
let governed = 0;

async function cpuMsEach(ask: Ask, calls: number, atOnce: number): Promise<number> {
  const before = process.cpuUsage();
  let left = calls;
  await Promise.all(
    Array.from({ length: atOnce }, async () => {
      while (left-- > 0) await ask();
    }),
  );
  await throttle.ledger.flush();
  const { user, system } = process.cpuUsage(before);
  return (user + system) / 1000 / calls;
}

/** The two take turns, so drift falls on both alike. */
async function rowOf(name: string, pairOf: (bytes: number) => [plain: Ask, wrapped: Ask]): Promise<string[]> {
  const cells = [name];
  for (const { bytes, atOnce, share } of WORKLOADS) {
    const calls = Math.ceil(Number(values.calls) * share);
    const [plain, wrapped] = pairOf(bytes);
    const [bare, added]: [number[], number[]] = [[], []];
    for (let round = -WARM_UP_ROUNDS; round < Number(values.rounds); round++) {
      const [without, within] = [await cpuMsEach(plain, calls, atOnce), await cpuMsEach(wrapped, calls, atOnce)];
      governed += calls;
      if (round < 0) continue;
      bare.push(without);
      added.push(within - without);
    }
    cells.push(`${percentile(added, 0.5).toFixed(2)} on ${percentile(bare, 0.5).toFixed(2)}`);
  }
  console.error(cells.join(" | "));
  return cells;
}

try {
  const rows = [["ms added, on the client's own", ...WORKLOADS.map(({ title }) => title)]];
  for (const [name, clientOf] of Object.entries(CLIENTS)) {
    rows.push(await rowOf(name, (bytes) => [clientOf(url, undefined, bytes), clientOf(url, throttle, bytes)]));
  }
  const balance = (await throttle.ledger.status("proxy-total"))?.balance;
  if (balance?.calls !== governed || balance.unknownCalls > 0) throw new Error("The ledger does not match the calls.");
  // What any wrapper must pay for a hold that is on disk before the call leaves.
  const held: typeof fetch = async (input, init) => {
    const demand = { worstCase: nanos(1n) };
    const { id } = await throttle.ledger.hold({
      budget: UNBUDGETED,
      demand,
      call: { protocol: "", model: "", streamed: false, controls: [] },
    });
    const reply = await fetch(input, init);
    throttle.ledger.endLater(id, { outcome: "completed", cost: { state: "settled", amount: nanos(1n) } });
    return reply;
  };
  rows.push(
    await rowOf("openai, with only a hold and an ending", (bytes) => [
      openaiWith(url, undefined, bytes),
      openaiWith(url, held, bytes),
    ]),
  );
  console.log(`${markdownTable(rows)}\n\n${describeMachine()}.`);
} finally {
  await throttle.close();
  await mock.stop();
  rmSync(home, { recursive: true });
}
