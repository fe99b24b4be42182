import { ceilingBudget, definitionSchema } from "@throttle/ledger";
import { expect, test } from "vitest";
import { applyServerBudgets } from "../index.ts";
import { onEachServer, refusal } from "../test-support/open-server.ts";

const team = "default";

onEachServer((open) => {
  async function openTeam() {
    const server = await open();
    await server.operator("team.set", { team, dailyBudget: "10", personBudget: "2", concurrency: 4 });
    const [adam, ana, bot] = await Promise.all(
      [{ person: "adam", role: "admin" }, { person: "ana" }, { machine: "bot", approver: true }].map((spec) =>
        server.holder(spec),
      ),
    );
    return { ...server, adam, ana, bot, limit: async () => (await adam("team.show", { team })).dailyBudgetUsd };
  }

  test("one person's change applies at once, and with two the operator can only tighten", async () => {
    const { operator } = await open();
    const set = async (dailyBudget) => (await operator("team.set", { team, dailyBudget })).request;
    await operator("key.create", { person: "ana" });
    expect([(await set("5")).state, (await set("6")).state]).toEqual(["approved", "approved"]);
    await operator("key.create", { person: "bob" });
    expect(await set("4")).toMatchObject({
      state: "approved",
      decidedBy: "operator",
      effects: [{ from: "$6.00/day", to: "$4.00/day" }],
    });
    const { id, state } = await set("4.000000001");
    expect([state, (await operator("team.show", { team })).dailyBudgetUsd]).toEqual(["pending", "4.00"]);
    await expect(operator("policy.approve", { id })).rejects.toMatchObject(refusal("forbidden", "THROTTLE_KEY"));
  });

  test("a machine approves nothing that loosens, however it is put", async () => {
    const { ana, bot, holder, operator, ledger } = await openTeam();
    await ledger.budgets.define({ id: "stored", amount: 1 });
    const [capped, stored] = [
      await holder({ machine: "a", budget: "$5/month" }),
      await holder({ machine: "b", budget: "stored" }),
    ];
    for (const asked of [
      { dailyBudget: "none" },
      { concurrency: "none" },
      { concurrency: 5 },
      { dailyBudget: "1", personBudget: "3" },
      { person: "ana", budget: "none" },
      { person: "ana", budget: "2" },
      { key: capped.id, budget: "$1/day" },
      { key: capped.id, budget: "none" },
      { key: stored.id, budget: "$0.01/month" },
    ]) {
      const { id, direction } = await bot("policy.request", asked);
      expect(direction, JSON.stringify(asked)).toBe("loosens");
      await expect(bot("policy.approve", { id })).rejects.toMatchObject(refusal("forbidden"));
    }
    const { id } = await ana("policy.request", { dailyBudget: "9", concurrency: 4 });
    await expect(ana("policy.approve", { id })).rejects.toMatchObject(refusal("forbidden"));
    await expect(bot("policy.reject", { id })).rejects.toMatchObject(refusal("forbidden"));
    await bot("policy.approve", { id });
    expect(await operator("policy.show", { id })).toMatchObject({
      direction: "tightens",
      decidedBy: `machine bot of default, key ${bot.id}`,
    });
  });

  test.each([
    ["none", "100000"],
    ["10", "9.99"],
  ])("under a default of %s, an override of %s that no person approved follows a cut", async (personBudget, budget) => {
    const { ana, adam, bot, operator, holder, fits } = await openTeam();
    const cy = await holder({ person: "cy" });
    await adam("team.set", { team, personBudget });
    await bot("policy.approve", { id: (await ana("policy.request", { person: "ana", budget })).id });
    await operator("team.set", { team, person: "cy", budget });
    await adam("team.set", { team, personBudget: "5", dailyBudget: "none" });
    for (const one of [ana, cy]) expect([await fits(one, "5.01"), await fits(one, "5")]).toEqual([false, true]);
    await adam("team.set", { team, personBudget: "none" });
    expect(Number((await ana("team.show", { team })).people[0].dailyBudgetUsd)).toBe(Number(budget));
    expect(await fits(ana, budget)).toBe(false);
  });

  test("only a person's approval puts someone above the default, and a receipt says what applied", async () => {
    const { ana, adam, operator, fits } = await openTeam();
    await adam("team.set", { team, person: "ana", budget: "8" });
    await adam("team.set", { team, personBudget: "1" });
    expect(await fits(ana, "3")).toBe(true);
    const { request } = await operator("team.set", { team, person: "ana", budget: "6" });
    expect(request.effects).toMatchObject([{ from: "$8.00/day", to: "$1.00/day (default)", direction: "tightens" }]);
    expect(await fits(ana, "0.01")).toBe(false);
  });

  test("a request is judged against the limit as it is at approval, and applies once", async () => {
    const { ana, adam, bot, limit } = await openTeam();
    const { id, direction } = await ana("policy.request", { dailyBudget: "8" });
    expect([direction, await limit()]).toEqual(["tightens", "10.00"]);
    await adam("team.set", { team, dailyBudget: "5" });
    expect((await bot("policy.show", { id })).direction).toBe("loosens");
    await expect(bot("policy.approve", { id })).rejects.toMatchObject(
      refusal("forbidden", "from $5.00/day to $8.00/day"),
    );
    const both = await Promise.allSettled([adam("policy.approve", { id }), adam("policy.approve", { id })]);
    expect(both.map(({ reason }) => reason?.kind).sort()).toEqual(["conflict", undefined]);
    expect(await limit()).toBe("8.00");
  });

  test("a member sees, withdraws and asks about only their own", async () => {
    const { ana, adam, limit } = await openTeam();
    const { id } = await ana("policy.request", { dailyBudget: "20", reason: "launch" });
    expect((await ana("policy.list")).requests).toMatchObject([{ id }]);
    await expect(ana("policy.show", { id: 1 })).rejects.toMatchObject(refusal("not-found"));
    for (const asked of [{ person: "adam", budget: "1" }, { key: adam.id, budget: "1" }, { ceiling: "1" }]) {
      await expect(ana("policy.request", asked)).rejects.toMatchObject(refusal("forbidden"));
    }
    await ana("policy.reject", { id });
    await expect(adam("policy.approve", { id })).rejects.toMatchObject(refusal("conflict", "rejected"));
    expect(await limit()).toBe("10.00");
  });

  test("a budget that is put on a key also binds the keys that were made with it", async () => {
    const { ana, adam, holder, fits } = await openTeam();
    const grandchild = await holder({}, await holder({}, ana));
    await adam("team.set", { team, key: ana.id, budget: "$1/day" });
    expect([await fits(grandchild, "1.01"), await fits(grandchild, "1"), await fits(ana, "0.01")]).toEqual([
      false,
      true,
      false,
    ]);
    await adam("team.set", { team, key: ana.id, budget: "none" });
    expect(await fits(grandchild, "0.5")).toBe(true);
  });

  test("a key's budget keeps what it spent when its amount or period changes", async () => {
    const { adam, holder, fits } = await openTeam();
    const ci = await holder({ machine: "ci", budget: "$5/day" });
    await fits(ci, "3");
    await adam("team.set", { team, key: ci.id, budget: "$7.75/month" });
    // The 22 days that are left of March get their share.
    expect([await fits(ci, "2.51"), await fits(ci, "2.50")]).toEqual([false, true]);
    await expect(adam("team.set", { team, key: ci.id, budget: "$9" })).rejects.toMatchObject(refusal("conflict"));
  });

  test("on a shared database the ceiling tightens at once, and loosens only for a server admin", async () => {
    const { services, operator, holder, ledger } = await open();
    const set = (amount, key) => applyServerBudgets(services, key, [ceilingBudget(amount)], { now: true });
    expect([(await set(5n)).receipt, (await set(9n)).receipt]).toEqual([undefined, undefined]);
    const [adam] = [await holder({ person: "adam", role: "owner" }), await holder({ person: "ana" })];
    expect((await set(7n, "not a key")).receipt).toMatchObject({
      team: "server",
      decidedBy: "operator",
      direction: "tightens",
    });
    await expect(set(undefined)).rejects.toMatchObject(refusal("forbidden", "throttle key create --team server"));
    await expect(set(8n, adam.key)).rejects.toMatchObject(refusal("forbidden"));
    const { id } = await operator("policy.request", { ceiling: "1" });
    const root = await holder({ team: "server", person: "root", role: "admin" });
    await expect(operator("policy.approve", { id })).rejects.toMatchObject(refusal("forbidden"));
    expect((await ledger.status("ceiling")).balance.amount).toBe(7n);
    await root("policy.approve", { id });
    expect((await set(undefined, root.key)).receipt.effects).toEqual([
      { limit: "ceiling", from: "$1.00", to: "none", direction: "loosens" },
    ]);
  });

  test("each term of a stored budget is judged, in the running period too", async () => {
    const { services, holder } = await openTeam();
    const base = { id: "main", amount: 50, borrow: "2d", rollover: { mode: "credit", cap: "25%" } };
    const define = (terms, now, key) =>
      applyServerBudgets(services, key, [definitionSchema().parse({ ...base, ...terms })], { now });
    expect((await define({})).receipt).toBeUndefined();
    for (const terms of [
      { amount: 51 },
      { limit: "soft" },
      { counts: "metered" },
      { borrow: "3d" },
      { pacing: "none", borrow: undefined },
      { rollover: "credit" },
      { period: "daily", amount: 49 },
    ]) {
      await expect(define(terms), JSON.stringify(terms)).rejects.toMatchObject(refusal("forbidden"));
    }
    const root = await holder({ team: "server", person: "root", role: "owner" });
    await define({ amount: 100 }, false, root.key);
    await expect(define({ amount: 80 }, true)).rejects.toMatchObject(refusal("forbidden", "in this period"));
    const { receipt } = await define({ amount: 40, borrow: "36h", rollover: { mode: "credit", cap: "5%" } }, true);
    expect(receipt.direction).toBe("tightens");
  });
});
