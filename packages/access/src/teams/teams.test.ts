import { expect, test } from "vitest";
import { onEachServer, refusal } from "../test-support/open-server.ts";

const team = "research";

onEachServer((open) => {
  test("a new person's default budget holds from their first burst", async () => {
    const { operator, fits } = await open();
    await operator("team.create", { team, personBudget: "$0.50" });
    const ana = await operator("key.create", { team, person: "ana" });
    const burst = await Promise.all(Array.from({ length: 8 }, () => fits(ana, "0.30")));
    expect(burst.filter(Boolean)).toHaveLength(1);
  });

  test("a new default reaches everyone with no override today, and takes nothing back", async () => {
    const { operator, holder, hold, fits, ledger } = await open();
    await operator("team.create", { team, owner: "olga", personBudget: "5" });
    const [olga, ana, bob] = await Promise.all(["olga", "ana", "bob"].map((person) => holder({ team, person })));
    const granted = await hold(ana, "4");
    await olga("team.set", { team, person: "bob", budget: "3" });
    await olga("team.set", { team, personBudget: "1" });
    expect([await fits(ana, "0.01"), await fits(olga, "1.01"), await fits(olga, "1"), await fits(bob, "2")]).toEqual([
      false,
      false,
      true,
      true,
    ]);
    await ledger.end(granted.id, { outcome: "completed", cost: { state: "estimated", amount: 4_000_000_000n } });
    expect((await ana("team.usage", { team })).total).toMatchObject({ spentUsd: "4.00", calls: 1, refusedCalls: 1 });
    await olga("team.set", { team, person: "bob", budget: "default" });
    expect(await fits(bob, "0.01")).toBe(false);
    await olga("team.set", { team, personBudget: "none" });
    expect(await fits(bob, "100")).toBe(true);
  });

  test("the team's budget counts what was spent before it was set, and concurrency refuses by itself", async () => {
    const { operator, hold } = await open();
    const [ana, ci] = [
      await operator("key.create", { person: "ana" }),
      await operator("key.create", { machine: "ci" }),
    ];
    await hold(ana, "3");
    await operator("team.set", { team: "default", dailyBudget: "$5/day", concurrency: 1 });
    expect((await hold(ana, "0.01")).kind).toBe("concurrency-limit");
    expect((await hold(ci, "2.01")).balance.budget.id).toBe("team:default");
    expect((await hold(ci, "2")).kind).toBe("admitted");
  });

  test("a member sees only themselves, and nobody sees another team", async () => {
    const { operator, holder, hold } = await open();
    await operator("team.create", { team });
    const [ana, adam] = [await holder({ team, person: "ana" }), await holder({ team, person: "adam", role: "admin" })];
    for (const one of [ana, adam]) await hold(one, "1");
    expect((await ana("team.usage", { team })).callers).toMatchObject([{ person: "ana", heldUsd: "1.00" }]);
    expect((await adam("team.usage", { team })).callers).toHaveLength(2);
    expect((await ana("team.show", { team })).people).toMatchObject([{ person: "ana" }]);
    expect(await adam("team.show", { team, limit: 1 })).toMatchObject({ people: [{ person: "adam" }], next: "adam" });
    expect((await adam("team.list")).teams).toMatchObject([{ team, people: 2 }]);
    await expect(ana("team.usage", { team, person: "adam" })).rejects.toMatchObject(refusal("forbidden"));
    await expect(ana("team.set", { team, defaultModel: "m" })).rejects.toMatchObject(
      refusal("forbidden", "policy request"),
    );
    for (const name of ["team.show", "team.usage", "team.create"]) {
      await expect(adam(name, { team: "default" })).rejects.toMatchObject(refusal("forbidden"));
    }
  });

  test("removing a person revokes their keys for good, and a team keeps its last owner", async () => {
    const { operator, holder, identify } = await open();
    await operator("team.create", { team, owner: "olga" });
    const [ana, adam] = [await holder({ team, person: "ana" }), await holder({ team, person: "adam", role: "admin" })];
    expect((await adam("team.remove", { team, person: "ana" })).revoked).toEqual([ana.id]);
    await adam("team.role", { team, person: "ana", role: "member" });
    expect((await identify(ana)).kind).toBe("revoked");
    await expect(adam("team.remove", { team, person: "olga" })).rejects.toMatchObject(refusal("forbidden"));
    const lastOwner = refusal("conflict", "no owner");
    await expect(operator("team.remove", { team, person: "olga" })).rejects.toMatchObject(lastOwner);
    await expect(operator("team.role", { team, person: "olga", role: "admin" })).rejects.toMatchObject(lastOwner);
    await operator("team.role", { team, person: "adam", role: "member" });
    await expect(adam("team.remove", { team, person: "ana" })).rejects.toMatchObject(refusal("forbidden"));
  });

  test.each(["50", "none"])("under a default of %s, a lower override outlasts removal", async (personBudget) => {
    const { operator, holder, fits } = await open();
    await operator("team.create", { team, owner: "olga", personBudget });
    const olga = await holder({ team, person: "olga" });
    const rejoin = async () => {
      await operator("team.remove", { team, person: "cy" });
      return holder({ team, person: "cy" });
    };
    await holder({ team, person: "cy" });
    await olga("team.set", { team, person: "cy", budget: "1" });
    await rejoin();
    const cy = await rejoin();
    expect([await fits(cy, "1.01"), await fits(cy, "1")]).toEqual([false, true]);
    await olga("team.set", { team, person: "cy", budget: "default" });
    expect(await fits(await rejoin(), "2")).toBe(true);
    await olga("team.set", { team, personBudget: "50", person: "cy", budget: "100" });
    expect(await fits(await rejoin(), "51")).toBe(false);
  });

  test("a server admin sets up a team, and a key with no team is not put in the server's", async () => {
    const { holder } = await open();
    const root = await holder({ team: "server", person: "root", role: "admin" });
    await root("team.create", { team, owner: "olga" });
    expect((await holder({ team, person: "olga" }, root)).actor.role).toBe("owner");
    expect((await root("key.create", { person: "bob" })).team).toBe("default");
    await expect(root("team.create", { team })).rejects.toMatchObject(refusal("conflict"));
  });
});
