import { openStore } from "@throttle/store";
import fc from "fast-check";
import { expect, onTestFinished, test } from "vitest";
import { accessBudget, applyBudgets, explainRefusal } from "../index.ts";
import { budget, CALL, contract, cost, unknown, usd } from "../test-support/open-ledger.ts";

const ada = { key: "k1", person: "ada", team: "t" };
const bob = { key: "k2", person: "bob", machine: "laptop", team: "t" };
const ci = { key: "k3", machine: "ci", team: "t" };
const by = (caller, more = {}) => ({ call: { caller }, ...more });
const asked = (id, more) => ({ budget: id, demand: { worstCase: usd(1) }, ...more, call: { ...CALL, ...more.call } });
const kinds = async (holds) => (await Promise.all(holds)).map(({ kind }) => kind);

contract((open) => {
  test("a call counts once in each budget of `also` and their ancestors, and must fit them all", async () => {
    const { ledger, hold, spend, balance } = await open([
      budget("top", 9),
      budget("own", 9, { parent: "top" }),
      budget("team", 2, { parent: "top" }),
    ]);
    const also = ["team", "own", "team"];
    // Enough for the ledger to commit from a memory that lacks the team.
    for (let call = 0; call < 3; call++) await spend("own", 0);
    await spend("own", 2, { also });
    for (const id of ["top", "own", "team"]) expect((await balance(id)).spent).toBe(usd(2));
    const spent = { kind: "budget-spent", balance: { budget: { id: "team" } }, retryAtMs: Date.parse("2027-03-11") };
    expect(await ledger.preview(asked("own", { also }))).toMatchObject(spent);
    const together = [hold("own", 1, { also }), hold("own", 1), hold("own", 1, { also: ["gone"] })];
    const [refused, alone, lost] = await Promise.all(together);
    expect([refused, alone.kind]).toMatchObject([spent, "admitted"]);
    expect(explainRefusal(lost, "own")).toMatch(/no budget "gone"/);
    expect(await ledger.requests({ budget: "team" })).toHaveLength(2);
    expect((await ledger.reconcile()).drift).toEqual([]);
  });

  test("`also` and an unbudgeted scope open no other budget to a keyed call", async () => {
    const { hold, balance } = await open([budget("own", 9), budget("other", 9)]);
    const holds = [
      hold("other", 1, by(ada, { scope: { id: "own" }, also: ["own"] })),
      hold("other", 1, by(ada, { scope: { id: "unbudgeted" } })),
    ];
    expect(await kinds(holds)).toEqual(["unknown-budget", "unknown-budget"]);
    expect(await balance("other")).toMatchObject({ calls: 0, refusedCalls: 0 });
  });

  test("budgets written in another's transaction land with it, and the overview lists no person's", async () => {
    const { ledger, database, hold, spend } = await open();
    const store = openStore(database);
    onTestFinished(() => store.close());
    const write = (transaction, dollars) => {
      const budgets = ["team:t", "person:t:ada", "person:t:ada"].map((id) => accessBudget(id, usd(dollars)));
      return applyBudgets(transaction, budgets, Date.parse("2027-03-10T12:00Z"), { now: true });
    };
    const undone = store.transaction((transaction) => write(transaction, 5).then(() => Promise.reject("no")));
    await expect(undone).rejects.toBe("no");
    expect(await ledger.overview()).toEqual([]);
    await store.transaction((transaction) => write(transaction, 5));
    for (let call = 0; call < 3; call++) await spend("person:t:ada", 1, by(ada, { also: ["team:t"] }));
    await store.transaction((transaction) => write(transaction, 3));
    expect((await hold("person:t:ada", 1, by(ada))).kind).toBe("budget-spent");
    expect((await ledger.overview()).map(({ budget }) => budget.id)).toEqual(["team:t"]);
    expect(await ledger.requests({ budget: "person:t:ada" })).toHaveLength(4);
    expect((await ledger.reconcile()).drift).toEqual([]);
  });

  test("people with budgets share one row of dimensions, and another ledger can settle their calls", async () => {
    const people = [ada, bob].map((caller) => [`person:t:${caller.person}`, by(caller, { also: ["team:t"] })]);
    const ids = ["team:t", ...people.map(([id]) => id)];
    const { ledger, database, hold, balance, record } = await open(ids.map((id) => accessBudget(id, usd(9))));
    const held = await Promise.all(people.map(([id, more]) => hold(id, 3, more)));
    const other = await open([], { database, at: "2027-03-10T12:00:30Z" });
    await other.ledger.end(held[1].id, cost(2));
    const standing = (spent, held) => ({ spent: usd(spent), heldLive: usd(held) });
    expect(await Promise.all(ids.map(balance))).toMatchObject([standing(2, 3), standing(0, 3), standing(2, 0)]);
    expect((await record(held[1].id)).budget).toBe("person:t:bob");
    expect((await ledger.reconcile({ dryRun: true })).drift).toEqual([]);
    const store = openStore(database);
    onTestFinished(() => store.close());
    expect(await store.query({ sql: "SELECT id FROM dimensions" })).toHaveLength(1);
  });

  test("usage keeps each kind of cost apart, for each person or machine of one team", async () => {
    const { ledger, hold, spend, setTime } = await open([budget("b", 100)]);
    await spend("b", 50, by(ada));
    setTime("2027-03-11T12:00Z");
    await spend("b", 1, by({ ...ada, key: "k4", machine: "ci" }));
    await ledger.end((await hold("b", 2, by(ada))).id, { ...cost(2), cost: { state: "settled", amount: usd(2) } });
    await ledger.end((await hold("b", 4, by(ada))).id, unknown(3));
    await hold("b", 5, by(ada));
    await hold("b", 500, by(ada));
    await spend("b", 7, { call: { caller: ci, labels: { lane: "nightly" } } });
    await spend("b", 8, by({ ...ada, team: "other" }));
    await spend("b", 9);
    const day = { team: "t", fromMs: Date.parse("2027-03-11"), toMs: Date.parse("2027-03-12") };
    const ofAda = { person: "ada", machine: undefined, calls: 4, refusedCalls: 1, callsInFlight: 1, unknownCalls: 1 };
    const money = { settled: usd(2), estimated: usd(1), held: usd(5), unknownHeld: usd(3) };
    const ofCi = { person: undefined, machine: "ci", calls: 1, estimated: usd(7) };
    expect(await ledger.usageByCaller(day)).toMatchObject([ofCi, { ...ofAda, ...money }]);
    expect(await ledger.usageByCaller({ ...day, person: "ada" })).toMatchObject([ofAda]);
    expect(await ledger.usageByCaller({ ...day, machine: "ci" })).toMatchObject([ofCi]);
    expect(await ledger.requests({ person: "ada", team: "t" })).toHaveLength(6);
    expect(await ledger.requests({ machine: "ci", lane: "nightly" })).toMatchObject([{ caller: ci }]);
  });

  test("a person's calls from every key count to their limit in that team, and a refusal is recorded", async () => {
    const { ledger, hold, record } = await open([budget("b", 100)], { waitMs: 60_000 });
    const limited = (caller, more) => hold("b", 1, by(caller, { maxInFlight: 2, ...more }));
    const first = await hold("b", 1, by(ada));
    const others = [bob, { ...ada, team: "u" }, { key: "k", machine: "ada", team: "t" }];
    const [second, third, ...rest] = await Promise.all(
      [ada, { ...ada, key: "k9" }, ...others].map((who) => limited(who)),
    );
    expect(await kinds([second, ...rest])).toEqual(Array(4).fill("admitted"));
    expect(explainRefusal(third, "b")).toMatch(/"ada" may have 2 calls at a time in team "t"/);
    expect(await record(third.id)).toMatchObject({ caller: { key: "k9" }, cost: { reason: "concurrency-limit" } });
    expect((await ledger.preview(asked("b", by(ada, { maxInFlight: 2 })))).kind).toBe("concurrency-limit");
    ledger.endLater(first.id, unknown(1));
    ledger.endLater(first.id, unknown(1));
    expect(await kinds([limited(ada), limited(ada)])).toEqual(["admitted", "concurrency-limit"]);
    expect((await record((await limited(ada, { posture: "monitor" })).id)).waived).toBe("concurrency-limit");
    expect((await hold("b", 1, by(ci, { maxInFlight: 0 }))).kind).toBe("concurrency-limit");
  });

  test("calls that wait for a budget keep a seat, and do not pass the limit once there is room", async () => {
    const { ledger, hold } = await open([budget("b", 10)], { waitMs: 60_000 });
    const all = await hold("b", 10, by(bob));
    const holds = [1, 2, 3].map(() => hold("b", 1, by(ada, { maxInFlight: 2 })));
    expect((await holds[2]).kind).toBe("concurrency-limit");
    await hold("unbudgeted", 1, by(ada));
    await ledger.end(all.id, cost(0));
    expect(await kinds(holds)).toEqual(["admitted", "concurrency-limit", "concurrency-limit"]);
  });

  test("a call waits a second for the ending of one that may be over, here or in another process", async () => {
    const one = await open([budget("b", 10)], { waitMs: 60_000 });
    const two = await open([], { database: one.database, waitMs: 60_000 });
    const limited = (at, more) => at.hold("b", 1, by(ada, { maxInFlight: 1, ...more }));
    let last = { at: one, ...(await limited(one, { isEnding: () => true })) };
    for (const at of [one, two]) {
      const next = limited(at);
      await at.ledger.flush();
      last.at.ledger.endLater(last.id, cost(1));
      last = { at, ...(await next) };
      expect(last.kind).toBe("admitted");
    }
    const late = limited(one);
    await one.ledger.flush();
    one.setTime("2027-03-10T12:00:01Z");
    expect((await late).kind).toBe("concurrency-limit");
  });

  test("another process's calls stop counting when its lease runs out", async () => {
    const stalled = await open([budget("b", 100)]);
    const { hold, spend, setTime } = await open([], { database: stalled.database });
    await stalled.hold("b", 1, by(ada));
    for (let call = 0; call < 10; call++) await spend("b", 0, by(bob, { maxInFlight: 1 }));
    setTime("2027-03-10T12:01:00Z");
    expect((await hold("b", 1, by(ada, { maxInFlight: 1 }))).kind).toBe("concurrency-limit");
    setTime("2027-03-10T12:01:00.001Z");
    expect((await hold("b", 1, by(ada, { maxInFlight: 1 }))).kind).toBe("admitted");
  });

  test("under any mix of holds and endings on three ledgers, a call is admitted exactly when it has a seat", async () => {
    const first = await open([budget("b", 1_000)]);
    const all = [first, await open([], { database: first.database }), await open([], { database: first.database })];
    const step = fc.record({ ends: fc.option(fc.nat(), { freq: 2 }), who: fc.nat(2), limit: fc.option(fc.nat(3)) });
    // A long turn lets a ledger come to trust its memory.
    const turn = fc.record({ at: fc.nat(2), steps: fc.array(step, { maxLength: 14, size: "max" }) });
    const held = [];
    const property = fc.asyncProperty(turn, async ({ at, steps }) => {
      for (const { ends, who, limit } of steps) {
        const ended = ends === null ? [] : held.splice(ends % (held.length || 1), 2);
        for (const { id } of ended) all[at].ledger.endLater(id, cost(0));
        const { id, kind } = await all[at].hold("b", 0, by([ada, bob, ci][who], { maxInFlight: limit ?? undefined }));
        const fits = held.filter((call) => call.who === who).length < (limit ?? Infinity);
        expect(kind).toBe(fits ? "admitted" : "concurrency-limit");
        if (fits) held.push({ id, who });
      }
    });
    await fc.assert(property, { numRuns: 30, endOnFailure: true });
  });
});
