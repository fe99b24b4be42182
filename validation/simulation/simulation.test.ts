import { expect, test } from "vitest";
import { onEachStore } from "../../fixtures/support/databases.ts";
import { temporaryFolder } from "../../fixtures/support/temporary.ts";
import { PLANTED_BUGS } from "./planted-bugs.ts";
import { EPISODE_OPERATIONS, simulate } from "./simulate.ts";

const SEED = 20_270_102;

const EVERYTHING = {
  operations: [
    "hold",
    ...["known", "unknown", "not-run", "overrunning", "repeated", "late"].map((kind) => `${kind} ending`),
    ...["forward", "back"].flatMap((way) => [`clock ${way}`, `clock ${way} over a boundary`]),
    ...["apply", "apply now", "ceiling", "resolution", "correction", "skipped resolution", "reconcile"],
    ...["clean restart", "restart after a crash"],
  ],
  admissions: ["metered", "self-hosted", "flat-rate", "waived by monitoring"],
  refusals: [
    ...["budget-spent", "budget-busy", "budget-not-started", "budget-ended"],
    ...["ceiling-reached", "ahead-of-pace", "unpriced-model", "unknown-budget"],
  ],
  faults: ["failed write", "lost acknowledgement", "crash before commit", "crash after commit"],
  commits: ["from memory", "after a read", "in conflict"],
  recovered: ["spooled endings", "abandoned holds"],
};

const run = (options) =>
  simulate({ seed: SEED, operations: EPISODE_OPERATIONS, folder: temporaryFolder(), ...options });

onEachStore((newDatabase) => {
  test(`agrees with the model through every kind of operation, fault and refusal (seed ${SEED})`, async () => {
    const { counts, disagreement } = await run({ operations: 20_000, newDatabase });
    expect(disagreement).toBeUndefined();
    for (const [group, names] of Object.entries(EVERYTHING))
      expect(Object.keys(counts.groups[group]).sort()).toEqual(names.toSorted());
  }, 120_000);
});

// The episode that the bugs are planted in passes without them, so that they alone can be what is caught.
const PLANTING_SEED = 2;

test("a seed gives the same run again, and another seed a different one", async () => {
  const first = await run({ seed: PLANTING_SEED });
  expect(first.disagreement).toBeUndefined();
  expect(await run({ seed: PLANTING_SEED })).toEqual(first);
  expect((await run({ seed: PLANTING_SEED + 1 })).counts).not.toEqual(first.counts);
});

test.each([
  ["unguarded-head", /^(answer to call|spent of|held\w+ of)/],
  ["swallowed-conflict", /^(answer to call|spent of|held\w+ of)/],
  ["carry-off-by-one", /^carry of/],
  ["endless-lease", /^heldLive of/],
  ["forgotten-waiver", /^record of call/],
])("catches the planted bug %s", async (name, problem) => {
  const { disagreement } = await run({ seed: PLANTING_SEED, plant: PLANTED_BUGS[name] });
  expect(disagreement).toMatchObject({ seed: PLANTING_SEED, problem: expect.stringMatching(problem) });
});
