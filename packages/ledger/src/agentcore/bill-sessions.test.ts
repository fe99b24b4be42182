import fc from "fast-check";
import { expect, test } from "vitest";
import { ARN, invoke, RUNTIME, usageRow } from "../../../../fixtures/support/agentcore.ts";
import { faultyStore } from "../test-support/faulty-store.ts";
import { budget, contract, usd } from "../test-support/open-ledger.ts";
import { readUsageLogs } from "./read-usage-logs.ts";

const NOON = Date.parse("2027-03-10T12:00Z");
const MINUTE = 60_000;
/** $0.0895 + 2 x $0.00945 */
const ROW = usageRow("s", NOON, 1, 2);
const BILL = usd(0.1084);

const bill = async (ledger, rows, options) =>
  ledger.billSessions((await readUsageLogs([Buffer.from(rows.join("\n"))])).logs, options);
const drift = async (ledger) => (await ledger.reconcile({ dryRun: true })).drift;

contract((open, newDatabase) => {
  test("a session's bill is one record, and its calls are released with no share of it", async () => {
    const { ledger, balance, record } = await open([budget("top", 9), budget("a", 9, { parent: "top" })]);
    const calls = [
      await invoke(ledger, "a", "s", { labels: { run: "r" } }),
      await invoke(ledger, "a", "s", { runtime: RUNTIME, labels: { run: "r", session: "mine" }, outcome: "cancelled" }),
    ];
    await invoke(ledger, "a", "s", { runtime: `${ARN}2` });
    const [dry] = await bill(ledger, [ROW], { dryRun: true });
    expect([dry.id, (await balance("a")).unknownCalls]).toEqual([undefined, 3]);
    const [{ id, ...billed }] = await bill(ledger, [ROW]);
    expect(billed).toMatchObject({ result: "billed", amount: BILL, added: BILL, releasedCalls: 2, waitingCalls: 0 });
    expect(dry).toEqual(billed);
    expect(await record(id)).toMatchObject({
      protocol: "agentcore-session",
      budget: "a",
      cost: { state: "estimated", amount: BILL },
      priceRevision: "agentcore-vcpu-0.0895-gb-0.00945",
    });
    expect(await record(calls[1])).toMatchObject({
      outcome: "cancelled",
      cost: { amount: 0n, reason: "billed-with-session" },
      detail: { billedWith: id, joinKeys: { trace: "Root=1" } },
    });
    for (const name of ["a", "top", "ceiling"])
      expect(await balance(name)).toMatchObject({ spent: BILL, heldUnknown: usd(1), unknownCalls: 1, calls: 3 });
    expect(await ledger.runs.receipt("r")).toMatchObject({ attempts: 2, total: BILL, billedElsewhere: 0 });
    expect(await ledger.requests({ budget: "top" })).toHaveLength(4);
    expect(await ledger.spendByDay({ fromMs: NOON, toMs: NOON + 1 })).toMatchObject([{ known: BILL }, { known: 0n }]);
    expect(await drift(ledger)).toEqual([]);
  });

  test("however rows are split, repeated and ordered, a session costs their exact sum, rounded up once", async () => {
    const { ledger, record } = await open([]);
    const attoHours = fc.bigInt(0n, 10n ** 15n);
    const files = fc.array(fc.uniqueArray(fc.nat(7), { minLength: 1 }), { minLength: 1, maxLength: 4 });
    let sessions = 0;
    await fc.assert(
      fc.asyncProperty(
        fc.array(fc.tuple(attoHours, attoHours), { minLength: 8, maxLength: 8 }),
        files,
        async (used, files) => {
          const session = `s${sessions++}`;
          await invoke(ledger, "unbudgeted", session);
          const row = (at) => usageRow(session, NOON + at * 1000, `${used[at][0]}e-18`, `${used[at][1]}e-18`);
          const results = [];
          for (const file of files) results.push(...(await bill(ledger, file.map(row))));
          const exact = [...new Set(files.flat())].reduce(
            (sum, at) => sum + used[at][0] * 8950n + used[at][1] * 945n,
            0n,
          );
          const expected = (exact + 10n ** 14n - 1n) / 10n ** 14n;
          expect((await record(results[0].id)).cost.amount).toBe(expected);
          expect(results.reduce((sum, { added }) => sum + added, 0n)).toBe(expected);
        },
      ),
      { numRuns: 25 },
    );
    expect(await drift(ledger)).toEqual([]);
  });

  test("two processes at once charge once, and one that was running sees the charge", async () => {
    const { ledger, database, balance, hold } = await open([budget("a", 1)]);
    await invoke(ledger, "a", "s");
    const others = [await open([], { database }), await open([], { database })];
    const results = await Promise.all(others.map((other) => bill(other.ledger, [ROW])));
    expect(results.map(([{ result }]) => result).sort()).toEqual(["billed", "unchanged"]);
    expect([(await hold("a", 0.8917)).kind, (await hold("a", 0.8916)).kind]).toEqual(["budget-spent", "admitted"]);
    expect((await balance("a")).spent).toBe(BILL);
  });

  test("a write that fails leaves nothing behind, and can be repeated", async () => {
    const store = faultyStore(await newDatabase());
    const { ledger, balance } = await open([budget("a", 9)], { database: store });
    await invoke(ledger, "a", "s");
    store.fault = "write";
    await expect(bill(ledger, [ROW])).rejects.toThrow();
    store.fault = undefined;
    expect(await bill(ledger, [ROW])).toMatchObject([{ result: "billed", releasedCalls: 1 }]);
    expect((await balance("a")).spent).toBe(BILL);
  });

  test("a call after the last row stays unknown until later rows correct the bill, at the session's own rates", async () => {
    const { ledger, balance, record, setTime } = await open([budget("a", 9)]);
    await invoke(ledger, "a", "s");
    setTime("2027-03-10T12:00:00.001Z");
    await invoke(ledger, "a", "s");
    const [{ id, waitingCalls }] = await bill(ledger, [ROW], { vcpuHour: "0.1", gbHour: 0.01 });
    expect([waitingCalls, await balance("a")]).toMatchObject([1, { spent: usd(0.12), heldUnknown: usd(1) }]);
    const later = [ROW, usageRow("s", NOON + 1, 1)];
    expect(await bill(ledger, later)).toMatchObject([{ id, result: "corrected", added: usd(0.1), releasedCalls: 1 }]);
    expect(await bill(ledger, later)).toMatchObject([{ result: "unchanged", added: 0n, releasedCalls: 0 }]);
    expect(await bill(ledger, [ROW], { vcpuHour: "0.05" })).toMatchObject([{ added: -usd(0.1) }]);
    expect((await record(id)).lines.map(({ cost }) => [cost.amount, cost.reason])).toEqual([
      [usd(0.12), "session-bill"],
      [usd(0.22), "later-usage-logs"],
      [usd(0.12), "repriced"],
    ]);
    expect([await balance("a"), await drift(ledger)]).toMatchObject([{ spent: usd(0.12), heldUnknown: 0n }, []]);
  });

  test("a call in flight, or one that ran on past the last row, keeps its hold", async () => {
    const { ledger, balance, setTime } = await open([budget("a", 9)]);
    const [long] = [
      await invoke(ledger, "a", "s", { outcome: "open" }),
      await invoke(ledger, "a", "s", { outcome: "open" }),
    ];
    setTime("2027-03-10T12:01:00.001Z");
    await ledger.end(long, {
      outcome: "completed",
      cost: { state: "unknown", reason: "r", floor: 0n, stillHeld: usd(1) },
    });
    expect(await bill(ledger, [ROW])).toMatchObject([{ result: "billed", releasedCalls: 0, waitingCalls: 2 }]);
    await bill(ledger, [usageRow("s", NOON + 1, 0)]);
    expect(await balance("a")).toMatchObject({ spent: BILL, heldLive: usd(1), heldUnknown: 0n });
  });

  test("rows that no call fits are reported, and charged only once one does", async () => {
    const { ledger, balance } = await open([budget("a", 9)]);
    await invoke(ledger, "a", "old");
    const rows = [ROW, usageRow("old", NOON + MINUTE + 1, 1)];
    expect(await bill(ledger, rows)).toMatchObject([
      { result: "no-call", amount: BILL, added: 0n },
      { result: "no-call", waitingCalls: 1 },
    ]);
    expect(await balance("a")).toMatchObject({ spent: 0n, unknownCalls: 1 });
    await invoke(ledger, "a", "s");
    expect((await bill(ledger, rows))[0]).toMatchObject({ result: "billed", added: BILL });
  });

  test("a call that a crash abandoned is joined by its model and label", async () => {
    const crashed = await open([budget("a", 9)]);
    const id = await invoke(crashed.ledger, "a", "s", { outcome: "open" });
    const { ledger, record } = await open([], { database: crashed.database, at: "2027-03-10T14:00Z" });
    await bill(ledger, [ROW]);
    expect(await record(id)).toMatchObject({ outcome: "abandoned", cost: { reason: "billed-with-session" } });
  });

  test("each budget counts a shared session's whole bill once, in the first period that admitted a call", async () => {
    const budgets = [budget("top", 9), budget("a", 9, { parent: "top" }), budget("b", 9, { parent: "top" })];
    const { ledger, balance, setTime } = await open(budgets);
    const spent = () => Promise.all(["a", "b", "top"].map(async (id) => (await balance(id)).spent));
    await invoke(ledger, "a", "s", { labels: { run: "first" } });
    await bill(ledger, [ROW]);
    setTime("2027-03-11T00:00Z");
    await invoke(ledger, "a", "s");
    await invoke(ledger, "b", "s", { labels: { run: "second" } });
    await bill(ledger, [usageRow("s", Date.parse("2027-03-11T00:01Z"), 1, 2)]);
    expect(await spent()).toEqual([0n, 2n * BILL, 0n]);
    expect((await balance("top")).heldUnknown).toBe(0n);
    setTime("2027-03-10T13:00Z");
    expect(await spent()).toEqual([2n * BILL, 0n, 2n * BILL]);
    expect(await ledger.runs.receipt("second")).toMatchObject({ total: 0n, billedElsewhere: 1 });
    expect(await drift(ledger)).toEqual([]);
  });

  test.each([
    [{ as: "hold" }, "billed", BILL],
    [{ as: "not-run" }, "billed", BILL],
    [{ as: "cost", amount: 0n }, "billed", BILL],
    [{ as: "cost", amount: usd(0.5) }, "stated", usd(0.5)],
  ])("after an operator's %o on its call, a session is %s", async (resolution, result, spent) => {
    const { ledger, balance, record } = await open([budget("a", 9)]);
    await ledger.resolve([await record(await invoke(ledger, "a", "s"))], resolution);
    expect(await bill(ledger, [ROW])).toMatchObject([{ result }]);
    expect([(await balance("a")).spent, await drift(ledger)]).toEqual([spent, []]);
  });

  test("a cost that an operator gives a bill stands", async () => {
    const { ledger, balance, record } = await open([budget("a", 9)]);
    await invoke(ledger, "a", "s");
    const [{ id }] = await bill(ledger, [ROW]);
    await ledger.resolve([await record(id)], { as: "cost", amount: usd(2) });
    expect(await bill(ledger, [usageRow("s", NOON + 1, 1)])).toMatchObject([{ result: "stated", added: 0n }]);
    expect((await balance("a")).spent).toBe(usd(2));
  });

  test("more sessions than one transaction takes are all billed", async () => {
    const { ledger, balance } = await open([budget("a", 999)]);
    const names = Array.from({ length: 600 }, (_, index) => `s${index}`);
    await Promise.all(names.map((name) => invoke(ledger, "a", name)));
    await bill(
      ledger,
      names.map((name) => usageRow(name, NOON, 1, 2)),
    );
    expect([await balance("a"), await drift(ledger)]).toMatchObject([{ spent: 600n * BILL, unknownCalls: 0 }, []]);
  });
});
