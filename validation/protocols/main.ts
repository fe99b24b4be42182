// The gateway's CPU in each protocol, beside Chat Completions: npm run bench:protocols -- [--seconds 2] [--rounds 5]
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { API_NAMES } from "@throttle/protocols";
import { percentile } from "@throttle/stats";
import { markdownTable } from "markdown-table";
import { STREAM_CHUNKS } from "../gateway/payloads.ts";
import { cpuUs } from "../gateway/process-usage.ts";
import { CONNECTIONS } from "../gateway/workloads.ts";
import { describeMachine } from "../support/machine.ts";
import { CACHE, freePort, runToEnd, startService, THROTTLE } from "../support/processes.ts";
import { load } from "./load.ts";
import { SIGNED_MODEL, SUBJECTS } from "./subjects.ts";

const { values } = parseArgs({
  options: { seconds: { type: "string", default: "2" }, rounds: { type: "string", default: "5" } },
});
const WORKLOADS = [
  { title: "1 KB request", bytes: 1024, streamed: false },
  { title: "200 KB request", bytes: 200 * 1024, streamed: false },
  { title: "Paced chunk", bytes: 1024, streamed: true },
];
const WARM_UP_ROUNDS = 2;

// The gateway has the first core to itself. The load and the mock share the second.
runToEnd(["taskset", "-apc", "1", `${process.pid}`]);
mkdirSync(CACHE, { recursive: true });
const home = mkdtempSync(join(CACHE, "run-"));
const port = await freePort();
const url = `http://127.0.0.1:${port}`;
const mock = await startService(
  [process.execPath, ...process.execArgv, join(import.meta.dirname, "mock-provider.ts"), `${port}`],
  url,
);
const poolOf = (protocol: string, key: string): object => ({
  protocol,
  paid: true,
  accounts: [{ url, key, region: "us-east-1" }],
});
const pools = {
  ...Object.fromEntries(API_NAMES.map((api) => [api, poolOf(api, "env:PROVIDER_KEY")])),
  signed: { ...poolOf("bedrock", "aws:env"), models: [SIGNED_MODEL] },
};
writeFileSync(join(home, "throttle.yaml"), JSON.stringify({ pools }));
// A run, because only there does the gateway add keys and sign.
const child = ["sh", "-c", 'echo "$ANTHROPIC_BASE_URL $OPENAI_API_KEY"; exec cat'];
const gateway = spawn(
  "taskset",
  ["-c", "0", process.execPath, THROTTLE, "run", "--budget", "$1,000,000", "--", ...child],
  {
    env: {
      PATH: process.env.PATH,
      THROTTLE_HOME: home,
      PROVIDER_KEY: "a-made-up-key-as-long-as-a-real-one-0123456789",
      AWS_ACCESS_KEY_ID: "AKIDEXAMPLE012345678",
      AWS_SECRET_ACCESS_KEY: "a-made-up-secret-as-long-as-a-real-one-0",
    },
    stdio: ["pipe", "pipe", "inherit"],
  },
);

try {
  const [origin = "", key = ""] = String(await once(gateway.stdout, "data"))
    .trim()
    .split(" ");
  const rows = SUBJECTS.map(({ name }) => [name]);
  for (const { title, bytes, streamed } of WORKLOADS) {
    const rounds = SUBJECTS.map((): number[] => []);
    // Protocols take turns in each round, so drift falls on all alike.
    for (let round = -WARM_UP_ROUNDS; round < Number(values.rounds); round++) {
      for (const [index, subject] of SUBJECTS.entries()) {
        const request = subject.request(bytes, streamed, key);
        if (request === undefined) continue;
        const before = cpuUs(gateway.pid ?? 0);
        const answered = await load(origin, subject, request, CONNECTIONS, streamed ? 0 : Number(values.seconds));
        const each = (cpuUs(gateway.pid ?? 0) - before) / answered / (streamed ? STREAM_CHUNKS : 1);
        console.error(`${title}, round ${round}: ${subject.name} ${each.toFixed(1)} µs`);
        if (round >= 0) rounds[index]?.push(each);
      }
    }
    for (const [index, own] of rounds.entries()) {
      const ratios = own.map((each, round) => each / (rounds[0]?.[round] ?? 0));
      rows[index]?.push(
        own.length === 0 ? "" : `${percentile(own, 0.5).toFixed(0)} µs, ${percentile(ratios, 0.5).toFixed(2)}x`,
      );
    }
  }
  console.log(
    `${markdownTable([["Protocol", ...WORKLOADS.map(({ title }) => title)], ...rows])}\n\n${describeMachine()}.`,
  );
} finally {
  gateway.stdin.end();
  await once(gateway, "close");
  await mock.stop();
  rmSync(home, { recursive: true });
}
