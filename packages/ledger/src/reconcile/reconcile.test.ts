import { readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { openStore } from "@throttle/store";
import { expect, test } from "vitest";
import { temporaryFolder } from "../../../../fixtures/support/temporary.ts";
import { faultyStore } from "../test-support/faulty-store.ts";
import { budget, contract, cost, unknown, usd } from "../test-support/open-ledger.ts";

const usage = { inputUncached: 1000, cacheRead: 0, cacheWrite5m: 0, cacheWrite1h: 0, output: 100, reasoning: 0 };
const LATER = "2027-03-10T12:05Z";

async function tamper(database, sql) {
  const store = openStore(database);
  await store.transaction(({ write }) => write({ sql }));
  await store.close();
}

contract((open, newDatabase) => {
  test("a dry run reports what a crash left, and only the real one repairs it, without inventing a cost", async () => {
    const { hold, spend, database } = await open([budget("a", 9)]);
    await Promise.all([spend("a", 1), hold("a", 2)]);
    const dry = await open([], { database, at: LATER, readOnly: true });
    expect(await dry.ledger.reconcile({ dryRun: true })).toMatchObject({
      scanned: 2,
      abandoned: 1,
      inFlight: 0,
      drift: [],
    });
    expect((await dry.balance("a")).heldLive).toBe(usd(2));
    const { ledger, balance } = await open([], { database, at: LATER, recover: false });
    expect(await ledger.reconcile()).toMatchObject({ abandoned: 1, unresolved: 1, unresolvedHeld: usd(2) });
    expect(await balance("a")).toMatchObject({ spent: usd(1), heldLive: 0n, heldUnknown: usd(2) });
    expect(await ledger.reconcile()).toMatchObject({ abandoned: 0, unresolved: 1 });
  });

  test("a live process's calls are left alone, and a hold that has lost its lease is found", async () => {
    const { ledger, hold, database } = await open([budget("a", 9)]);
    await hold("a", 2);
    expect(await ledger.reconcile()).toMatchObject({ abandoned: 0, inFlight: 1 });
    await tamper(database, "DELETE FROM leases");
    expect(await ledger.reconcile()).toMatchObject({ abandoned: 1, inFlight: 0 });
  });

  test("a sum that its lines do not prove is put right", async () => {
    const { ledger, spend, balance, database } = await open([budget("a", 9)]);
    await spend("a", 1);
    await tamper(database, "UPDATE periods SET spent = 5 WHERE budget_id = 'a'");
    const drift = [{ budget: "a", startMs: Date.parse("2027-03-10"), sum: "spent", stored: 5n, proven: usd(1) }];
    expect([(await ledger.reconcile({ dryRun: true })).drift, (await balance("a")).spent]).toEqual([drift, 5n]);
    expect([(await ledger.reconcile()).drift, (await balance("a")).spent]).toEqual([drift, usd(1)]);
  });

  test("measured usage outlives a process that could not write it", async () => {
    const [database, spoolFolder] = [await newDatabase(), temporaryFolder()];
    const store = faultyStore(database);
    const first = await open([budget("a", 9)], { database: store, spoolFolder });
    const { id } = await first.hold("a", 2);
    store.fault = "write";
    first.ledger.endLater(id, { ...cost(0.5), usage });
    await first.ledger.close();
    const { record, balance } = await open([], { database, spoolFolder, at: LATER });
    expect(await record(id)).toMatchObject({ outcome: "completed", usage, lines: [{ number: 1 }] });
    expect([(await balance("a")).spent, readdirSync(spoolFolder)]).toEqual([usd(0.5), []]);
  });

  test("settlements that cannot be read are reported and kept", async () => {
    const spoolFolder = temporaryFolder();
    writeFileSync(join(spoolFolder, "x.json"), '{"version":2}');
    writeFileSync(join(spoolFolder, "y.json"), "{");
    const { ledger } = await open([], { spoolFolder });
    expect((await ledger.reconcile()).unreadable).toEqual([
      expect.stringMatching(/format 2.*Upgrade/),
      expect.stringContaining("damaged"),
    ]);
    expect(readdirSync(spoolFolder)).toEqual(["x.json", "y.json"]);
  });

  test.each([
    [{ as: "cost", amount: usd(0.3) }, {}, "settled", 0.3],
    [{ as: "not-run" }, {}, "settled", 0],
    [{ as: "hold" }, {}, "estimated", 2],
    [{ as: "price" }, { usage }, "estimated", 0.0045],
  ])("an operator resolves an unknown call %o with a new line", async (resolution, extra, state, dollars) => {
    const { ledger, hold, balance, record } = await open([budget("a", 9)]);
    await ledger.prices.define("m", { input: 3, output: 15 });
    const { id } = await hold("a", 2);
    await ledger.end(id, { ...unknown(2), ...extra });
    const unresolved = await ledger.requests({ unresolved: true, limit: 9 });
    await ledger.resolve(unresolved, resolution, { dryRun: true });
    expect((await balance("a")).unknownCalls).toBe(1);
    for (const _ of [1, 2]) await ledger.resolve(unresolved, resolution);
    expect((await record(id)).lines).toMatchObject([
      { cost: { state: "unknown" } },
      { cost: { state, amount: usd(dollars) } },
    ]);
    expect(await balance("a")).toMatchObject({ spent: usd(dollars), heldUnknown: 0n, unknownCalls: 0 });
    expect(await ledger.reconcile()).toMatchObject({ unresolved: 0, drift: [] });
  });

  test("a correction is a new line, and the old one stays", async () => {
    const { ledger, spend, balance, record } = await open([budget("a", 9)]);
    const id = await spend("a", 2);
    await ledger.resolve([await record(id)], { as: "cost", amount: usd(1.5) });
    expect((await record(id)).lines.map((line) => line.cost.amount)).toEqual([usd(2), usd(1.5)]);
    expect((await balance("a")).spent).toBe(usd(1.5));
  });

  test("a resolution gives way to a late settlement, and leaves calls in flight alone", async () => {
    const { ledger, hold, balance } = await open([budget("a", 9)]);
    const [{ id }] = [await hold("a", 2), await hold("a", 1)];
    await ledger.end(id, unknown(2));
    const stale = await ledger.requests({ limit: 9 });
    await ledger.end(id, cost(0.7));
    expect((await ledger.resolve(stale, { as: "not-run" })).map(({ why }) => why)).toEqual([
      "it is still in flight",
      "it got another line meanwhile",
    ]);
    expect(await balance("a")).toMatchObject({ spent: usd(0.7), heldLive: usd(1) });
  });

  test("spend by day covers metered calls only, with the unknown ones apart", async () => {
    const { ledger, hold, spend, setTime } = await open([budget("a", 9)]);
    const call = { provider: "openai" };
    await Promise.all([
      spend("a", 1, { call }),
      spend("a", 2, { call }),
      spend("a", 4, { call: { billing: "self-hosted" } }),
      hold("a", 99),
    ]);
    setTime("2027-03-11T00:00Z");
    await ledger.end((await hold("a", 2, { call })).id, unknown(1.5));
    expect(await ledger.spendByDay({ fromMs: Date.parse("2027-03-10"), toMs: Date.parse("2027-03-12") })).toMatchObject(
      [
        { day: "2027-03-10", provider: "openai", known: usd(3), calls: 2, unknownCalls: 0 },
        { day: "2027-03-11", known: 0n, calls: 1, unknownCalls: 1, unknownHeld: usd(1.5) },
      ],
    );
  });

  test.each([
    [{ as: "not-run" }, 4],
    [{ as: "hold" }, 4],
    [{ as: "cost", amount: usd(3) }, 3],
  ])("after an operator's %o, the owner's own measurement of $4 leaves $%s", async (resolution, dollars) => {
    const owner = await open([budget("a", 9)]);
    const { id } = await owner.hold("a", 5);
    const { ledger, record, balance } = await open([], { database: owner.database, at: LATER });
    await ledger.resolve([await record(id)], resolution);
    await owner.ledger.end(id, cost(4));
    expect((await balance("a")).spent).toBe(usd(dollars));
  });

  test("a process that is running when the format changes stops writing", async () => {
    const { hold, spend, database } = await open([budget("a", 9)]);
    await spend("a", 1);
    await tamper(database, "UPDATE formats SET version = 2");
    await tamper(database, "UPDATE head SET version = version + 1");
    await expect(hold("a", 1)).rejects.toThrow(/format 2.*Upgrade/);
  });
});
