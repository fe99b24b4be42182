// The gateway benchmark: npm run bench:gateway -- [--only throttle,nginx] [--seconds 3] [--rounds 5]
import { mkdirSync, mkdtempSync, rmSync } from "node:fs";
import { cpus } from "node:os";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { usdSchema } from "@throttle/pricing";
import { rerunIsolated } from "../support/loopback-only.ts";
import { describeMachine } from "../support/machine.ts";
import { CACHE, freePort, isInstalled, runToEnd, type Service, startService, THROTTLE } from "../support/processes.ts";
import { BENCH_KEY, CONTENDERS, type Contender, throttleEnv } from "./contenders.ts";
import { USAGE } from "./payloads.ts";
import { type Result, report } from "./report.ts";
import { type Figures, type Settings, type Subject, untilIdle, WORKLOADS, type WorkloadName } from "./workloads.ts";

const WARM_UP_SECONDS = 10;
const [GATEWAY_CORE, LOAD_CORE] = ["0", "1"];

const { values: flags } = parseArgs({
  options: {
    only: { type: "string", default: Object.keys(CONTENDERS).join() },
    seconds: { type: "string", default: "3" },
    rounds: { type: "string", default: "5" },
    isolated: { type: "boolean", default: false },
  },
});

const chosen = Object.entries(CONTENDERS).filter(([name]) => flags.only.split(",").includes(name));
const missing = ["wrk", "taskset", "unshare", "ip", "nginx"].filter((program) => !isInstalled(program));
if (missing.length > 0 || cpus().length < 2) {
  console.error(
    `This needs Linux, two cores and ${missing.join(", ")}. On Debian: apt-get install wrk nginx-light iproute2`,
  );
  process.exit(2);
}
const contenders = chosen.map(([, contender]) => ({ ...contender, name: contender.install() }));

if (flags.isolated) {
  runToEnd(["ip", "link", "set", "lo", "up"]);
  mkdirSync(CACHE, { recursive: true });
  // Not the system's temporary folder, which may be in memory, where a disk sync is free.
  const folder = mkdtempSync(join(CACHE, "run-"));
  await benchmark(contenders, { seconds: Number(flags.seconds), folder }).finally(() =>
    rmSync(folder, { recursive: true }),
  );
} else {
  // Portkey listens on every interface, so everything runs where loopback is the only one.
  process.exitCode = rerunIsolated(LOAD_CORE);
}

async function benchmark(named: readonly (Contender & { name: string })[], settings: Settings): Promise<void> {
  const services: Service[] = [];
  const start = async (
    name: string,
    port: number,
    command: string[],
    launch: Partial<ReturnType<Contender["launch"]>>,
  ): Promise<Subject> => {
    const service = await startService(command, `http://127.0.0.1:${port}${launch.readyPath ?? "/"}`, launch.env);
    services.push(service);
    const headers = { "content-type": "application/json", authorization: `Bearer ${BENCH_KEY}`, ...launch.headers };
    return {
      name,
      pid: service.child.pid ?? 0,
      url: `http://127.0.0.1:${port}/v1/chat/completions`,
      headers,
      answered: 0,
    };
  };
  const subjects: Subject[] = [];
  const results: Result[] = [];
  try {
    const mockPort = await freePort();
    const mock = [process.execPath, ...process.execArgv, join(import.meta.dirname, "mock-upstream.ts"), `${mockPort}`];
    subjects.push(await start("mock", mockPort, mock, {}));
    for (const { name, launch } of named) {
      const port = await freePort();
      const launched = launch(port, mockPort, settings.folder);
      subjects.push(await start(name, port, ["taskset", "-c", GATEWAY_CORE, ...launched.command], launched));
    }
    results.push(...(await measure(subjects, settings)));
  } finally {
    for (const service of services.reverse()) await service.stop();
  }
  const [direct, ...others] = results;
  if (direct) console.log(`${report(direct, others)}\n${describeMachine()}.`);
  const ours = subjects.find(({ name }) => name === "Throttle");
  if (ours) auditLedger(ours, settings.folder);
}

/** Subjects take turns in each round, so drift falls on all alike. Each workload's first round is dropped. */
async function measure(subjects: readonly Subject[], settings: Settings): Promise<Result[]> {
  // On one core, Node takes this long to finish compiling a server's hot code.
  for (const subject of subjects) await WORKLOADS.small(subject, { ...settings, seconds: WARM_UP_SECONDS });
  const rounds = subjects.map((): Record<WorkloadName, Figures>[] => []);
  for (const [workload, run] of Object.entries(WORKLOADS)) {
    for (let round = 0; round <= Number(flags.rounds); round++) {
      const title = `${workload}, ${round === 0 ? "warm-up" : `round ${round}`}`;
      for (const [index, subject] of subjects.entries()) {
        const figures = await run(subject, settings);
        console.error(`${title}: ${subject.name} ${Math.round(figures.perSecond)} a second`);
        await untilIdle(subject);
        const own = rounds[index] ?? [];
        own[round] = { ...own[round], [workload]: figures } as Record<WorkloadName, Figures>;
      }
    }
  }
  return subjects.map(({ name }, index) => ({ name, rounds: rounds[index]?.slice(1) ?? [] }));
}

/** Speed counts only if every answered call is in the ledger at its exact cost. */
function auditLedger({ answered }: Subject, folder: string): void {
  const env = { ...process.env, ...throttleEnv(folder) };
  const { spentUsd, unknownCount } = JSON.parse(runToEnd([process.execPath, THROTTLE, "status", "--json"], { env }));
  const nanosPerCall = BigInt(USAGE.prompt_tokens * 3_000 + USAGE.completion_tokens * 15_000);
  const spent = usdSchema.parse(spentUsd);
  const charged = spent / nanosPerCall;
  console.log(
    `Throttle answered ${answered} calls and charged ${charged}; ${unknownCount} were in flight when the load stopped.`,
  );
  if (spent % nanosPerCall !== 0n || charged < answered) throw new Error("The ledger does not match the answers.");
}
