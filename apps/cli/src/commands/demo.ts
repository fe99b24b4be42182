import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { poolOf } from "@throttle/broker";
import { checkOf, measure, priceFromCheck } from "@throttle/experiments";
import { allowanceBudget, Ledger } from "@throttle/ledger";
import { BUILT_IN_PROMPTS, DEFAULT_LIMITS, promptList } from "@throttle/loadgen";
import { nanos } from "@throttle/pricing";
import { serverUrlSchema } from "@throttle/protocols";
import { startGateway } from "@throttle/proxy";
import { type Simulator, startSimulator } from "@throttle/simulator";
import * as z from "zod";
import type { Context } from "../context/context.ts";
import { switchedOn } from "../context/values.ts";
import { compareServers } from "../demo/compare-servers.ts";
import { playCalls } from "../demo/play-calls.ts";
import { failNotRun } from "../measuring/watch.ts";
import { abDocument, renderAb } from "../render/ab.ts";
import { balanceDocument, renderBalance } from "../render/balance.ts";
import { checkDocument } from "../render/check.ts";
import { renderMeasurement } from "../render/measurement.ts";
import { priceDocument, renderPrice } from "../render/prices.ts";
import { renderRequests, requestDocument } from "../render/requests.ts";
import type { Terminal } from "../terminal/terminal.ts";

const HOURLY_RATE = nanos(2_500_000_000n);
const DAILY_BUDGET = nanos(400_000n);

export async function demo(context: Context): Promise<number> {
  const { lightLoad } = context.flags(z.object({ lightLoad: switchedOn }));
  const folder = await mkdtemp(join(tmpdir(), "throttle-demo-"));
  let simulator: Simulator | undefined;
  let ledger: Ledger | undefined;
  try {
    simulator = await startSimulator();
    ledger = await Ledger.open(join(folder, "ledger.db"));
    return await play(context.terminal, simulator, ledger, lightLoad ? 2 : 8);
  } finally {
    await Promise.all([simulator?.close(), ledger?.close()]);
    await rm(folder, { recursive: true, force: true });
  }
}

async function play(terminal: Terminal, simulator: Simulator, ledger: Ledger, users: number): Promise<number> {
  const step = (title: string, command: string): void =>
    terminal.narrate(`\n${title} [SIMULATED]\n   $ throttle ${command}\n`);
  const show = (text: string): void => terminal.narrate(text.replace(/^(?=.)/gm, "   "));
  const url = serverUrlSchema.parse(simulator.url);
  terminal.narrate("Throttle demo. The server is SIMULATED: no GPU, key or network is used, and nothing is kept.");

  step("1. Measure what its tokens cost", "check --url URL --gpu-hourly-rate 2.50 --concurrency 4 --max-tokens 32");
  const measured = await measure({
    target: { url, timeoutMs: 30_000 },
    hourlyRate: HOURLY_RATE,
    limits: DEFAULT_LIMITS,
    plan: {
      workload: promptList(BUILT_IN_PROMPTS, { kind: "built-in", inTurn: true }),
      promptCache: "cold",
      warmup: 1,
      blocks: 5,
      requestsPerBlock: 8,
      concurrency: 4,
      maxTokens: 32,
      netTags: true,
    },
  });
  if (measured.kind !== "measured") return failNotRun({ terminal }, measured);
  const check = checkOf(measured.measurement, { gpus: 1, config: {} }, new Date());
  show(renderMeasurement(check));

  step("2. Make that the model's price", `prices set ${check.model} --from-check`);
  const price = priceFromCheck(check.model, check);
  await ledger.prices.set(price);
  show(renderPrice(price));

  step("3. Govern calls against a budget", "proxy --backend-url URL --budget '$0.0004/day'");
  const budget = allowanceBudget({ amount: DAILY_BUDGET, recur: "daily" }, "proxy");
  await ledger.budgets.apply([budget]);
  const gateway = await startGateway({ ledger, budget, pools: [poolOf("backend", { url, billing: "self-hosted" })] });
  await playCalls(`${gateway.url}/v1`, check.model, show).finally(() => gateway.close());
  await ledger.flush();

  step("4. See where the money went", "requests; throttle status");
  const records = await ledger.requests({ limit: 100 });
  const [balance] = await ledger.overview();
  show(`${renderRequests(records)}\n\n${balance ? renderBalance(balance) : ""}`);

  step("5. Test a tuned server against the baseline", `ab --baseline-url A --candidate-url B --concurrency ${users}`);
  const compared = await compareServers(users, HOURLY_RATE);
  if (compared.kind !== "judged") return failNotRun({ terminal }, compared);
  show(renderAb(compared, undefined));

  const document = {
    evidence: "SIMULATED",
    check: checkDocument({ check, comparison: undefined, metric: "output", saved: false }),
    price: priceDocument(price),
    status: balance && balanceDocument(balance),
    requests: records.map(requestDocument),
    ab: abDocument(compared, undefined),
  };
  return terminal.print(
    document,
    () => "\nNow on a server of your own:\n   $ throttle check --url http://localhost:8000 --gpu-hourly-rate 1.50",
  );
}
