import { setImmediate } from "node:timers/promises";
import { StoreError } from "@throttle/store";
import { expect, test, vi } from "vitest";
import { Directory } from "../index.ts";
import { newKey } from "../keys/key-text.ts";
import { onEachServer } from "../test-support/open-server.ts";

onEachServer((open) => {
  /** A directory whose queries are counted. `link.after` runs between the database's answer and the directory's. */
  async function watched(options = {}) {
    const server = await open();
    const link = { queries: 0, after: async () => {} };
    const query = async (asked) => {
      link.queries++;
      const rows = await server.store.query(asked);
      await link.after();
      return rows;
    };
    const directory = new Directory({ query, location: "here" }, { now: server.now, elapsed: server.now, ...options });
    return { ...server, link, directory, ana: await server.operator("key.create", { person: "ana" }) };
  }

  test("first uses share their queries, and later ones are answered at once", async () => {
    const { directory, operator, link } = await watched({ gateway: { budget: "proxy-daily" } });
    const { keys } = await operator("key.create-many", { keys: Array(300).fill({ machine: "ci" }) });
    const found = await Promise.all([...keys, ...keys].map(({ key }) => directory.identify(key)));
    expect(found.map(({ caller }) => caller.key)).toEqual([...keys, ...keys].map(({ id }) => id));
    expect(directory.identify(keys[0].key)).toBe(found[0]);
    expect([link.queries, found[0].budget, found[0].also]).toEqual([2, "team:default", ["proxy-daily"]]);
  });

  test("a mistyped key costs no query, and a flood of unknown ones costs few and pushes out nothing", async () => {
    const { directory, link, ana } = await watched({ capacity: 10 });
    const mistyped = `${ana.key.slice(0, 9)}x${ana.key.slice(10)}`;
    expect([directory.identify(mistyped).kind, directory.identify("sk-foreign").kind, link.queries]).toEqual([
      "malformed",
      "malformed",
      0,
    ]);
    await directory.identify(ana.key);
    const flood = await Promise.all(Array.from({ length: 12_000 }, () => directory.identify(newKey())));
    expect(new Set(flood.map(({ kind }) => kind))).toEqual(new Set(["unknown"]));
    expect([link.queries, directory.identify(ana.key).kind]).toEqual([14, "known"]);
  });

  test("with more keys than it can remember, each is still answered rightly", async () => {
    const { directory, operator } = await watched({ capacity: 10 });
    const { keys } = await operator("key.create-many", { keys: Array(40).fill({ machine: "ci" }) });
    const found = await Promise.all(keys.map(({ key }) => directory.identify(key)));
    expect(found.map(({ caller }) => caller.key)).toEqual(keys.map(({ id }) => id));
    const again = keys.map(({ key }) => directory.identify(key));
    expect(again.filter(({ kind }) => kind).length).toBeLessThanOrEqual(10);
    await Promise.all(again);
  });

  test("a setting, a role and a revocation each arrive once memory is 600 ms old", async () => {
    const { directory, operator, clock, ana } = await watched();
    const later = () => {
      clock.ms += 600;
      return directory.identify(ana.key);
    };
    await later();
    await operator("team.set", { team: "default", defaultModel: "small", concurrency: 2, personBudget: "1" });
    expect(await later()).toMatchObject({
      defaultModel: "small",
      maxInFlight: 2,
      budget: "person:default:ana",
      also: ["team:default"],
    });
    await operator("team.role", { team: "default", person: "ana", role: "admin" });
    expect((await later()).actor.role).toBe("admin");
    await operator("key.revoke", { id: ana.id });
    expect((await later()).kind).toBe("revoked");
  });

  test("under traffic it refreshes ahead of time with one query, and no call waits", async () => {
    const { directory, clock, link, ana } = await watched();
    await directory.identify(ana.key);
    for (let round = 1; round <= 3; round++) {
      await setImmediate();
      clock.ms += 300;
      const answered = vi.fn();
      link.after = answered;
      expect([directory.identify(ana.key).kind, directory.identify(ana.key).kind]).toEqual(["known", "known"]);
      await vi.waitFor(() => expect(answered).toHaveBeenCalledOnce());
    }
  });

  test("memory is not trusted for longer while the database is away", async () => {
    const { directory, clock, link, ana } = await watched();
    await directory.identify(ana.key);
    link.after = () => Promise.reject(new StoreError("away"));
    clock.ms += 599;
    expect(directory.identify(ana.key).kind).toBe("known");
    clock.ms += 1;
    await expect(directory.identify(ana.key)).rejects.toThrow("away");
    link.after = async () => {};
    expect((await directory.identify(ana.key)).kind).toBe("known");
  });

  test("a slow answer from before a revocation does not let in a call from after it", async () => {
    const { directory, operator, clock, link, ana } = await watched();
    await directory.identify(ana.key);
    let late: unknown;
    link.after = async () => {
      link.after = async () => {};
      await operator("key.revoke", { id: ana.id });
      clock.ms += 1_000;
      late = directory.identify(ana.key);
    };
    clock.ms += 600;
    await directory.identify(ana.key);
    expect((await late).kind).toBe("revoked");
  });

  test("a newer format stops a running directory", async () => {
    const { directory, store, ana } = await watched();
    await store.query({ sql: "UPDATE formats SET version = 2 WHERE name = 'access'" });
    await expect(directory.identify(ana.key)).rejects.toThrow("Upgrade Throttle");
  });
});
