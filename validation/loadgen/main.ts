// The load generator benchmark: npm run bench:loadgen -- [--only chunks,ttft] [--tools throttle,aiperf] [--seconds 5] [--rounds 3]
// With --profile FOLDER, each of Throttle's trials leaves a .cpuprofile there.
import { cpus } from "node:os";
import { resolve } from "node:path";
import { parseArgs } from "node:util";
import { rerunIsolated } from "../support/loopback-only.ts";
import { describeMachine } from "../support/machine.ts";
import { installTokenizer } from "../support/peers.ts";
import { isInstalled, runToEnd } from "../support/processes.ts";
import { SIDE_BY_SIDE, THROTTLE_ALONE } from "./experiments.ts";
import { SETTLE_MS } from "./scenarios.ts";
import { TOOLS } from "./tools.ts";
import { MOCK_CORE } from "./trial.ts";

const { values: flags } = parseArgs({
  options: {
    only: { type: "string" },
    tools: { type: "string" },
    seconds: { type: "string", default: "5" },
    rounds: { type: "string", default: "3" },
    profile: { type: "string" },
    isolated: { type: "boolean", default: false },
  },
});

function refuse(problem: string): never {
  console.error(problem);
  process.exit(2);
}

function chosen<Item>(all: Record<string, Item>, flag: "only" | "tools"): Item[] {
  const names = flags[flag]?.split(",") ?? Object.keys(all);
  return names.map((name) => all[name] ?? refuse(`--${flag} takes ${Object.keys(all).join(", ")}.`));
}

const tools = chosen(TOOLS, "tools");
const experiments = chosen({ ...SIDE_BY_SIDE, ...(tools.includes(TOOLS.throttle) && THROTTLE_ALONE) }, "only");
const plan = {
  tools,
  seconds: Number(flags.seconds),
  rounds: Number(flags.rounds),
  profile: flags.profile && resolve(flags.profile),
};
if (!(plan.seconds > SETTLE_MS / 1000 && plan.rounds >= 1))
  refuse(`--seconds must be over ${SETTLE_MS / 1000}, which are not counted, and --rounds at least 1.`);
if (!["taskset", "unshare", "ip"].every(isInstalled) || cpus().length < 2)
  refuse("This needs Linux, two cores, taskset, unshare and ip. On Debian: apt-get install iproute2");

if (flags.isolated) {
  runToEnd(["ip", "link", "set", "lo", "up"]);
  for (const experiment of experiments) console.log(`${await experiment(plan)}\n`);
  console.log(`${describeMachine()}.`);
} else {
  for (const { peer } of tools) peer?.install();
  if (tools.some(({ peer }) => peer)) await installTokenizer();
  // No peer can then reach anything but the mock, which shares this script's core.
  process.exitCode = rerunIsolated(MOCK_CORE);
}
