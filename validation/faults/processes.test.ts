import { spawn } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { Ledger } from "@throttle/ledger";
import { usdSchema } from "@throttle/pricing";
import fc from "fast-check";
import { expect, onTestFinished, test } from "vitest";
import { onEachStore } from "../../fixtures/support/databases.ts";

const usd = (dollars) => usdSchema.parse(String(dollars));

const spender = (...args) => start("spender.mjs", args);

function start(script, args) {
  const child = spawn(process.execPath, [join(import.meta.dirname, script), ...args.map(String)], {
    stdio: ["pipe", "pipe", "inherit"],
  });
  onTestFinished(() => child.kill("SIGKILL"));
  child.stdin.on("error", () => {});
  const said = [];
  const lines = createInterface(child.stdout).on("line", (line) => said.push(line.split(" ")));
  return { child, lines, said, ended: once(child, "close") };
}

async function budgeted(database, amount) {
  const ledger = await Ledger.open(database, { recover: false });
  onTestFinished(() => ledger.close());
  await ledger.budgets.define({ id: "top", amount, period: { recur: "once" } });
  await ledger.budgets.define({ id: "a", amount: 1_000_000, parent: "top" });
  return ledger;
}

const idsOf = (said, word) => said.filter(([kind]) => kind === word).map(([, id]) => id);

onEachStore((newDatabase) => {
  test("eight processes race for 250 units, and exactly 250 are granted", { timeout: 120_000 }, async () => {
    const database = await newDatabase();
    const ledger = await budgeted(database, 250);
    const racers = Array.from({ length: 8 }, (_, index) => spender(database, index, 4, 25));
    await expect.poll(() => racers.every(({ said }) => said.length === 2), { timeout: 60_000 }).toBe(true);
    for (const { child } of racers) child.stdin.end();
    expect(await Promise.all(racers.map(({ ended }) => ended))).toEqual(Array(8).fill([0, null]));

    const said = racers.flatMap((racer) => racer.said);
    expect([idsOf(said, "admitted").length, idsOf(said, "budget-spent").length]).toEqual([250, 550]);
    expect(racers.filter((racer) => idsOf(racer.said, "admitted").length > 0).length).toBeGreaterThan(1);
    expect((await ledger.status("top")).balance).toMatchObject({
      spent: usd(250),
      heldLive: 0n,
      calls: 250,
      refusedCalls: 550,
    });
  });

  test("four processes never give one person more than three calls at once", { timeout: 120_000 }, async () => {
    const database = await newDatabase();
    const ledger = await budgeted(database, 1_000_000);
    const callers = Array.from({ length: 4 }, () => start("limited-caller.mjs", [database, 3, 20]));
    await expect.poll(() => callers.every(({ said }) => said.length === 1), { timeout: 60_000 }).toBe(true);
    for (const { child } of callers) child.stdin.end();
    expect(await Promise.all(callers.map(({ ended }) => ended))).toEqual(Array(4).fill([0, null]));

    const said = callers.flatMap((caller) => caller.said);
    const spans = said.filter(([word]) => word === "ran").map(([, from, to]) => [BigInt(from), BigInt(to)]);
    const atOnce = spans.map(([start]) => spans.filter(([from, to]) => from <= start && start < to).length);
    expect([spans.length, Math.max(...atOnce)]).toEqual([4 * 3 * 20, 3]);
    const { calls, refusedCalls } = (await ledger.status("top")).balance;
    expect([calls, refusedCalls]).toEqual([spans.length, idsOf(said, "concurrency-limit").length]);
  });

  test("a killed process keeps its person's seats until its lease runs out", { timeout: 60_000 }, async () => {
    const database = await newDatabase();
    await budgeted(database, 1_000_000);
    const doomed = start("limited-caller.mjs", [database, 1, 1, 600_000]);
    doomed.child.stdin.end();
    await expect.poll(() => doomed.said.length, { timeout: 30_000 }).toBe(2);
    doomed.child.kill("SIGKILL");
    await doomed.ended;
    let aheadMs = 0;
    const ledger = await Ledger.open(database, { recover: false, waitMs: 0, now: () => Date.now() + aheadMs });
    onTestFinished(() => ledger.close());
    const caller = { key: "k", person: "ada", team: "t" };
    const call = { protocol: "test", model: "m", streamed: false, controls: [], caller };
    const hold = async () => (await ledger.hold({ budget: "a", maxInFlight: 1, call, demand: { worstCase: 1n } })).kind;
    expect(await hold()).toBe("concurrency-limit");
    aheadMs = 61_000;
    expect([await hold(), await hold()]).toEqual(["admitted", "concurrency-limit"]);
  });

  test("after kill -9 at 200 points, no acknowledged operation is lost or doubled", { timeout: 600_000 }, async () => {
    const database = await newDatabase();
    const ledger = await budgeted(database, 1_000_000);
    // A point is a line of the child's report and a delay after it. The first line comes before its recovery of the last kill.
    const point = fc.record({
      line: fc.oneof(fc.constant(1), ...Array(9).fill(fc.integer({ min: 2, max: 60 }))),
      fraction: fc.nat(1000),
    });
    const points = fc.sample(point, { numRuns: 200, unbiased: true }).entries();
    const said = [];
    const lane = async () => {
      for (const [index, { line, fraction }] of points) {
        const run = spender(database, index, 4, Infinity);
        run.child.stdin.end();
        run.lines.on("line", () => {
          if (run.said.length !== line) return;
          const untilMs = performance.now() + (fraction / 1000) * (line === 1 ? 100 : 3);
          while (performance.now() < untilMs);
          run.child.kill("SIGKILL");
        });
        expect(await run.ended).toEqual([null, "SIGKILL"]);
        said.push(...run.said);
      }
    };
    await Promise.all([lane(), lane()]);

    expect(await ledger.reconcile()).toMatchObject({ drift: [], inFlight: 0 });
    const records = await ledger.requests({ limit: 1_000_000 });
    const byId = new Map(records.map((record) => [record.id, record]));
    const charges = (id) => byId.get(id)?.lines.filter(({ cost }) => cost.amount === usd(1)).length;
    expect(idsOf(said, "admitted").filter((id) => !byId.has(id))).toEqual([]);
    expect(idsOf(said, "settled").filter((id) => charges(id) !== 1)).toEqual([]);
    expect(new Set(records.map(({ labels }) => labels.tags)).size).toBe(records.length);
    const count = (outcome) => records.filter((record) => record.outcome === outcome).length;
    expect([count("completed") + count("abandoned"), count("abandoned") > 100]).toEqual([records.length, true]);
    expect((await ledger.status("top")).balance).toMatchObject({
      spent: usd(count("completed")),
      heldUnknown: usd(count("abandoned")),
      heldLive: 0n,
    });
  });
});
