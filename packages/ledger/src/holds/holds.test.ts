import { capToFit, quote, termsSchema } from "@throttle/pricing";
import fc from "fast-check";
import { expect, test } from "vitest";
import { UNBUDGETED } from "../index.ts";
import { budget, contract, cost, unknown, usd } from "../test-support/open-ledger.ts";

const admitted = (admissions) => admissions.filter(({ kind }) => kind === "admitted");

contract((open) => {
  test("admits up to the exact limit and not a nanodollar more", async () => {
    const { hold } = await open([budget("a", 1)]);
    expect((await hold("a", "1.000000001")).kind).toBe("budget-spent");
    expect((await hold("a", 1)).kind).toBe("admitted");
  });

  test("of 50 simultaneous $0.30 holds on $1, exactly 3 are admitted", async () => {
    const { hold, balance } = await open([budget("a", 1)]);
    expect(admitted(await Promise.all(Array.from({ length: 50 }, () => hold("a", 0.3))))).toHaveLength(3);
    expect(await balance("a")).toMatchObject({ heldLive: usd(0.9), calls: 3, refusedCalls: 47 });
  });

  test("two ledgers on one file admit 3 between them", async () => {
    const first = await open([budget("a", 1)]);
    const second = await open([], { database: first.database });
    const holds = [first, second].flatMap(({ hold }) => Array.from({ length: 10 }, () => hold("a", 0.3)));
    expect(admitted(await Promise.all(holds))).toHaveLength(3);
  });

  test("settling twice charges once, in one batch or in two", async () => {
    const { ledger, hold, balance } = await open([budget("a", 1)]);
    const { id } = await hold("a", 0.3);
    await Promise.all([ledger.end(id, cost(0.1)), ledger.end(id, cost(0.1))]);
    await ledger.end(id, cost(0.2));
    expect(await balance("a")).toMatchObject({ spent: usd(0.1), heldLive: 0n });
  });

  test("an unknown call keeps its hold until a late settlement", async () => {
    const { ledger, hold, balance } = await open([budget("a", 1)], { waitMs: 30_000 });
    const { id } = await hold("a", 0.9);
    await ledger.end(id, unknown(0.8));
    expect(await hold("a", 0.3)).toMatchObject({
      kind: "budget-spent",
      balance: { heldUnknown: usd(0.8), unknownCalls: 1 },
    });
    await ledger.end(id, cost(0.1));
    expect(await balance("a")).toMatchObject({ spent: usd(0.1), heldUnknown: 0n, unknownCalls: 0 });
  });

  test("a charge above its hold is recorded in full, as an overrun", async () => {
    const { ledger, hold, balance } = await open([budget("a", 1)]);
    await ledger.end((await hold("a", 0.5)).id, cost(1.2));
    expect((await balance("a")).spent).toBe(usd(1.2));
    expect((await ledger.requests({ limit: 1 }))[0].overrun).toBe(usd(0.7));
  });

  test("a child consumes its parent, and the refusal names the one that is spent", async () => {
    const { ledger, hold, balance } = await open([budget("top", 1), budget("a", 5, { parent: "top" })]);
    await ledger.end((await hold("a", 0.8)).id, cost(0.8));
    expect((await balance("top")).spent).toBe(usd(0.8));
    expect(await hold("a", 0.3)).toMatchObject({ kind: "budget-spent", balance: { budget: { id: "top" } } });
    expect(await ledger.requests({ limit: 9, budget: "top" })).toHaveLength(2);
  });

  test("a caller cannot name a budget outside the one that it is confined to", async () => {
    const { hold, balance } = await open([budget("top", 1), budget("a", 1, { parent: "top" }), budget("other", 9)]);
    const kinds = await Promise.all(
      ["a", "other", UNBUDGETED, "nope"].map((id) => hold(id, 0.1, { scope: { id: "top" } })),
    );
    expect(kinds.map(({ kind }) => kind)).toEqual(["admitted", "unknown-budget", "unknown-budget", "unknown-budget"]);
    expect(await balance("other")).toMatchObject({ calls: 0, refusedCalls: 0 });
  });

  test("a gateway keeps to its own amount when another has raised the stored one", async () => {
    const { hold } = await open([budget("a", 100)]);
    expect(await hold("a", 2, { scope: { id: "a", amounts: new Map([["a", usd(1)]]) } })).toMatchObject({
      kind: "budget-spent",
      balance: { amount: usd(1) },
    });
  });

  test("a call that cannot be priced is refused under a budget, and passes without one", async () => {
    const { hold } = await open([budget("a", 1)]);
    expect((await hold("a", 0, { demand: undefined })).kind).toBe("unpriced-model");
    expect((await hold(UNBUDGETED, 0, { demand: undefined })).kind).toBe("admitted");
  });

  test("calls that fit once others settle wait their turn, and a small one does not jump the queue", async () => {
    const { ledger, hold, balance } = await open([budget("a", 1)], { waitMs: 30_000 });
    const first = await hold("a", 0.8);
    const order = [];
    const waiting = [0.7, 0.1].map((dollars) => hold("a", dollars).then(({ kind }) => order.push([dollars, kind])));
    await ledger.flush();
    expect([order, (await balance("a")).calls]).toEqual([[], 1]);
    await ledger.end(first.id, cost(0.1));
    await Promise.all(waiting);
    expect(order).toEqual([
      [0.7, "admitted"],
      [0.1, "admitted"],
    ]);
  });

  test("a wait ends when the time is up or the caller leaves", async () => {
    const { hold, setTime } = await open([budget("a", 1)], { waitMs: 30_000 });
    await hold("a", 0.8);
    const leaving = new AbortController();
    const [left, late] = [hold("a", 0.5, { signal: leaving.signal }), hold("a", 0.5)];
    leaving.abort();
    expect((await left).kind).toBe("caller-left");
    setTime("2027-03-10T12:00:30Z");
    expect((await late).kind).toBe("budget-busy");
  });

  test("the queue is bounded", async () => {
    const { hold } = await open([budget("a", 1)], { waitMs: 30_000 });
    await hold("a", 0.8);
    const holds = Array.from({ length: 1025 }, (_, index) => hold("a", 0.5).then(({ kind }) => [index, kind]));
    expect(await Promise.race(holds)).toEqual([1024, "budget-busy"]);
  });

  test("a burst of uncapped calls waits rather than take ever smaller caps", async () => {
    const { ledger, hold } = await open([budget("a", 0.03)], { waitMs: 30_000 });
    const quoted = quote(
      { maxInputTokens: 10, outputCap: undefined, answers: 1 },
      termsSchema.parse({ input: "3", output: "15" }),
    );
    const call = async () => {
      const { id, outputCap } = await hold("a", 0, { demand: { capToFit: (left) => capToFit(quoted, left) } });
      await ledger.end(id, cost(0.0001));
      return outputCap;
    };
    expect(Math.min(...(await Promise.all(Array.from({ length: 12 }, call))))).toBeGreaterThan(450);
  });

  test("under any mix of holds and endings, the sums equal the records and stay inside the limit", async () => {
    const { ledger, hold, balance } = await open();
    const call = fc.record({
      cents: fc.integer({ min: 1, max: 60 }),
      used: fc.nat(100),
      end: fc.constantFrom(cost, unknown, undefined),
    });
    let round = 0;
    const property = fc.asyncProperty(fc.array(call, { maxLength: 30 }), async (calls) => {
      const id = `b${round++}`;
      await ledger.budgets.apply([budget(id, 1)]);
      const play = async ({ cents, used, end }) => {
        const admission = await hold(id, (cents / 100).toFixed(2));
        if (end) await ledger.end(admission.id, end(((cents * used) / 10_000).toFixed(4)));
      };
      for (let from = 0; from < calls.length; from += 5) await Promise.all(calls.slice(from, from + 5).map(play));
      const records = await ledger.requests({ limit: 99, budget: id });
      const total = (key) => records.reduce((sum, record) => sum + (record.cost[key] ?? 0n), 0n);
      const { spent, heldLive, heldUnknown } = await balance(id);
      expect([records.length, spent, heldLive + heldUnknown]).toEqual([
        calls.length,
        total("amount"),
        total("stillHeld"),
      ]);
      expect(spent + heldLive + heldUnknown <= usd(1)).toBe(true);
    });
    await fc.assert(property, { numRuns: 40 });
  });
});
