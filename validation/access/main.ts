// What keys, limits and the vault add to the gateway's CPU time: npm run bench:access -- [--rounds 20] [--drop 4] [--keys 100000]
// --in-use 1,1000 leaves out the rest, and --against path/to/throttle.cjs also runs that build with no keys.
import { cpSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { cpus } from "node:os";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { BENCH_KEY, throttleEnv } from "../gateway/contenders.ts";
import { CONNECTIONS, type Subject, untilIdle, WORKLOADS } from "../gateway/workloads.ts";
import { describeMachine } from "../support/machine.ts";
import { CACHE, freePort, isInstalled, runToEnd, type Service, startService, THROTTLE } from "../support/processes.ts";
import { auditHome, enrolTeam, writeConfig } from "./homes.ts";
import { type Result, report } from "./report.ts";

const WARM_UP_REQUESTS = 20_000;
const [GATEWAY_CORE, LOAD_CORE] = ["0", "1"];

const { values: flags } = parseArgs({
  options: {
    rounds: { type: "string", default: "20" },
    drop: { type: "string", default: "4" },
    keys: { type: "string", default: "100000" },
    "in-use": { type: "string" },
    against: { type: "string" },
  },
});
const [rounds, allKeys] = [Number(flags.rounds), Number(flags.keys)];
const inUseCounts = flags["in-use"]?.split(",").map(Number) ?? [...new Set([1, Math.min(1_000, allKeys), allKeys])];

function refuse(problem: string): never {
  console.error(problem);
  process.exit(2);
}

if (
  ![rounds, allKeys, ...inUseCounts].every((count) => Number.isInteger(count) && count > 0) ||
  Math.max(...inUseCounts) > allKeys
)
  refuse("--rounds, --keys and --in-use take whole numbers from 1, and no more keys can be in use than there are.");
if (!["wrk", "taskset"].every(isInstalled) || cpus().length < 2)
  refuse("This needs Linux, two cores, wrk and taskset. On Debian: apt-get install wrk");

interface Gateway extends Subject, Result {
  home: string;
  keys: { file: string };
  /** Zero for a gateway with no keys. */
  inUse: number;
}

mkdirSync(CACHE, { recursive: true });
// Not the system's temporary folder, which may be in memory, where a disk sync is free.
const folder = mkdtempSync(join(CACHE, "run-"));
const services: Service[] = [];
// Exiting stops the services too, each with a listener of its own.
process.setMaxListeners(0);
for (const signal of ["SIGINT", "SIGTERM"]) process.once(signal, () => process.exit(130));
process.once("exit", () => rmSync(folder, { recursive: true, force: true, maxRetries: 3 }));
const gateways: Gateway[] = [];
const mockPort = await freePort();

async function startGateway(name: string, home: string, keys: string[], inUse: number, cli = THROTTLE): Promise<void> {
  const port = await freePort();
  const file = join(home, "keys.txt");
  writeFileSync(file, keys.join("\n"));
  const command = [process.execPath, cli, "proxy", "--budget", "$1,000,000/month", "--port", `${port}`];
  const env = { ...throttleEnv(home), THROTTLE_CONFIG: join(home, "throttle.yaml") };
  const service = await startService(command, `http://127.0.0.1:${port}/health`, env);
  services.push(service);
  const url = `http://127.0.0.1:${port}/v1/chat/completions`;
  const headers = { "content-type": "application/json" };
  gateways.push({
    name,
    home,
    inUse,
    url,
    headers,
    keys: { file },
    pid: service.child.pid ?? 0,
    answered: 0,
    rounds: [],
  });
}

async function startAll(): Promise<void> {
  const mock = [
    process.execPath,
    ...process.execArgv,
    join(import.meta.dirname, "../gateway/mock-upstream.ts"),
    `${mockPort}`,
  ];
  services.push(await startService(["taskset", "-c", LOAD_CORE, ...mock], `http://127.0.0.1:${mockPort}/`));
  const plain = [
    { name: "No keys", cli: THROTTLE },
    { name: "No keys again, as the noise", cli: THROTTLE },
  ];
  if (flags.against) plain.push({ name: "No keys, the other build", cli: flags.against });
  for (const { name, cli } of plain) {
    const home = join(folder, `plain-${gateways.length}`);
    writeConfig(home, mockPort);
    await startGateway(name, home, [BENCH_KEY], 0, cli);
  }
  for (const personBudgets of [false, true]) {
    const template = join(folder, `team-${personBudgets}`);
    writeConfig(template, mockPort, "vault:mock");
    const keys = await enrolTeam(template, allKeys, personBudgets);
    for (const inUse of inUseCounts) {
      const home = `${template}-${inUse}`;
      cpSync(template, home, { recursive: true });
      const name = `${inUse.toLocaleString("en")} in use${personBudgets ? ", a budget each" : ""}`;
      const spread = Array.from({ length: inUse }, (_, index) => keys[Math.floor((index * allKeys) / inUse)] ?? "");
      await startGateway(name, home, spread, inUse);
    }
  }
}

/** Until the hot code is compiled, and every key in use has called once. */
async function warmUp(gateway: Gateway): Promise<void> {
  for (let from = 0; from < Math.max(WARM_UP_REQUESTS, gateway.inUse); ) {
    const inOrder = { ...gateway, keys: { ...gateway.keys, from: from - 1 }, answered: 0 };
    await WORKLOADS.small(inOrder, { seconds: 5, folder: gateway.home });
    gateway.answered += inOrder.answered;
    // The calls in flight when the load stopped may not have been the last that it sent.
    from += inOrder.answered - 4 * CONNECTIONS;
  }
  await untilIdle(gateway);
}

try {
  await startAll();
  console.error("Warming up");
  await Promise.all(gateways.map(warmUp));
  for (const { pid } of gateways) runToEnd(["taskset", "--all-tasks", "-pc", GATEWAY_CORE, `${pid}`]);
  // A gateway that sat idle while the others warmed up is slow again for a few rounds.
  for (let left = Number(flags.drop); left > 0; left--)
    for (const gateway of gateways) await WORKLOADS.small(gateway, { seconds: 1, folder });
  for (let round = 1; round <= rounds; round++) {
    for (const gateway of round % 2 ? gateways : gateways.toReversed())
      gateway.rounds.push(await WORKLOADS.small(gateway, { seconds: 1, folder }));
    console.error(
      `Round ${round}: ${gateways.map((each) => Math.round(each.rounds.at(-1)?.cpuUs ?? 0)).join(", ")} µs`,
    );
  }
  for (const service of services.splice(0).reverse()) await service.stop();
  console.log(
    `MEASURED with ${allKeys.toLocaleString("en")} keys, over ${rounds} rounds\n\n${report(gateways)}\n\n${describeMachine()}.`,
  );
  for (const { home, answered, inUse } of gateways) if (inUse > 0) await auditHome(home, answered, inUse);
  console.log("Every answered call is in the ledger under its person, and every sum adds up.");
} finally {
  for (const service of services.reverse()) await service.stop();
}
