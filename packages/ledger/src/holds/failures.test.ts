import { expect, test } from "vitest";
import { Ledger } from "../index.ts";
import { faultyStore } from "../test-support/faulty-store.ts";
import { budget, contract, cost, usd } from "../test-support/open-ledger.ts";

contract((open, newDatabase) => {
  test.each(["write", "acknowledgement"])("a hold whose %s is lost fails, and leaves nothing held", async (fault) => {
    const store = faultyStore(await newDatabase());
    const { hold, balance } = await open([budget("a", 1)], { database: store });
    store.fault = fault;
    await expect(hold("a", 1)).rejects.toThrow("disk full");
    store.fault = undefined;
    expect((await hold("a", 1)).kind).toBe("admitted");
    expect((await balance("a")).heldLive).toBe(usd(1));
  });

  test.each(["write", "acknowledgement"])(
    "a settlement whose %s is lost is tried again and charged once",
    async (fault) => {
      const store = faultyStore(await newDatabase());
      const { ledger, hold, balance } = await open([budget("a", 1)], { database: store });
      const { id } = await hold("a", 0.3);
      store.fault = fault;
      const settled = ledger.end(id, cost(0.1));
      await expect.poll(() => store.failures).toBeGreaterThan(1);
      store.fault = undefined;
      await settled;
      expect(await balance("a")).toMatchObject({ spent: usd(0.1), heldLive: 0n });
    },
  );

  test("closing says so when a settlement could not be written", async () => {
    const store = faultyStore(await newDatabase());
    const ledger = await Ledger.open(store, { spoolFolder: "/dev/null/unwritable" });
    const { id } = await ledger.hold({
      budget: "unbudgeted",
      call: { protocol: "test", model: "m", streamed: false, controls: [] },
    });
    store.fault = "write";
    const results = await Promise.allSettled([ledger.end(id, cost(0.1)), ledger.close()]);
    expect(results.map(({ reason }) => reason?.message)).toEqual(["disk full", "disk full"]);
  });

  test("closing writes the settlements that nobody waited for", async () => {
    const first = await open([budget("a", 1)]);
    for (const { id } of await Promise.all(Array.from({ length: 10 }, () => first.hold("a", 0.05))))
      first.ledger.end(id, cost(0.01));
    await first.ledger.close();
    const { balance } = await open([], { database: first.database });
    expect(await balance("a")).toMatchObject({ spent: usd(0.1), heldLive: 0n, calls: 10 });
  });

  test("a hold is abandoned only once its lease has run out, and a late settlement still counts", async () => {
    const { ledger, hold, balance, database } = await open([budget("a", 1)]);
    const { id } = await hold("a", 0.3);
    await open([], { database, at: "2027-03-10T12:00:59Z" });
    expect(await balance("a")).toMatchObject({ heldLive: usd(0.3), unknownCalls: 0 });
    await open([], { database, at: "2027-03-10T12:01:01Z" });
    expect(await balance("a")).toMatchObject({ heldLive: 0n, heldUnknown: usd(0.3), unknownCalls: 1 });
    await ledger.end(id, cost(0.1));
    expect(await balance("a")).toMatchObject({ spent: usd(0.1), heldUnknown: 0n, unknownCalls: 0 });
  });
});
