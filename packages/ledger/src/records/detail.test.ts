import { noUsage, revisionOf, termsSchema } from "@throttle/pricing";
import { expect, test } from "vitest";
import { temporaryFolder } from "../../../../fixtures/support/temporary.ts";
import { faultyStore } from "../test-support/faulty-store.ts";
import { budget, contract, cost, unknown, usd } from "../test-support/open-ledger.ts";

const tokens = { ...noUsage(), inputUncached: 1000, output: 100 };
const usage = { ...noUsage(), inputUncached: 2000, output: 200, actionGroups: 3 };
const joinKeys = { session: "s" };
const detail = {
  tier: "batch",
  region: "us",
  joinKeys,
  steps: [
    { kind: "message", usage: { ...tokens, inputAudio: 7 }, revision: "list-1", amount: 2n ** 53n + 1n },
    { kind: "advisor", model: "other", usage: tokens },
  ],
};
const filePrice = (model, input, output) =>
  revisionOf(model, termsSchema.parse({ input, output, tiers: { batch: "0.5" } }), { source: "file" });

contract((open, newDatabase) => {
  test("detail and extra counts come back as they were given", async () => {
    const { ledger, hold, record } = await open([budget("a", 9)]);
    const { id } = await hold("a", 2);
    await ledger.end(id, { ...cost(1), usage, detail });
    const read = await record(id);
    expect([read.usage, read.detail]).toEqual([usage, detail]);
  });

  test("so they do from the spool of unwritten settlements", async () => {
    const [database, spoolFolder] = [await newDatabase(), temporaryFolder()];
    const store = faultyStore(database);
    const first = await open([budget("a", 9)], { database: store, spoolFolder });
    const { id } = await first.hold("a", 2);
    store.fault = "write";
    first.ledger.endLater(id, { ...cost(1), usage, detail });
    await first.ledger.close();
    const read = await (await open([], { database, spoolFolder })).record(id);
    expect([read.usage, read.detail]).toEqual([usage, detail]);
  });

  test.each([
    ["list prices", [], 0.00225, 0.00075, "list"],
    [
      "the file's",
      [filePrice("claude-sonnet-4-5", "6", "30"), filePrice("claude-haiku-4-5", "2", "0")],
      0.0045,
      0.001,
      "file",
    ],
  ])("repricing at %s follows the tier and each step's model", async (_, preferred, own, other, source) => {
    const { ledger, hold, record } = await open([budget("a", 9)]);
    const { id } = await hold("a", 2, { call: { model: "claude-sonnet-4-5", provider: "anthropic" } });
    const steps = [
      { kind: "message", usage: tokens },
      { kind: "advisor", model: "claude-haiku-4-5", usage: tokens },
    ];
    await ledger.end(id, { ...unknown(2), usage, detail: { tier: "batch", steps, joinKeys } });
    ledger.prices.prefer(preferred);
    await ledger.resolve([await record(id)], { as: "price" });
    const read = await record(id);
    expect(read).toMatchObject({
      cost: { state: "estimated", amount: usd(own) + usd(other) },
      detail: { tier: "batch", joinKeys, steps: [{ amount: usd(own) }, { amount: usd(other) }] },
    });
    for (const { revision } of read.detail.steps)
      expect((await ledger.prices.revision(revision)).provenance.source).toBe(source);
  });
});
