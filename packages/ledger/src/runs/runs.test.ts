import { expect, test } from "vitest";
import { budget, contract, cost, unknown, usd } from "../test-support/open-ledger.ts";

const inRun = (run, model = "m") => ({ call: { model, labels: { run } } });
const settled = (dollars, outcome = "completed") => ({ outcome, cost: { state: "settled", amount: usd(dollars) } });

contract((open) => {
  test("a receipt counts each attempt once, keeps settled and estimated apart, and has no total while a line is unknown", async () => {
    const { ledger, hold, spend } = await open([budget("a", 10)]);
    await spend("a", 3, inRun("other"));
    const ids = [];
    for (const ending of [settled(0, "not-run"), unknown(1), cost(0.25), settled(0.5)]) {
      ids.push((await hold("a", 1, inRun("r", ending.cost.state))).id);
      await Promise.all([ledger.end(ids.at(-1), ending), ledger.end(ids.at(-1), ending)]);
    }
    await hold("a", 99, inRun("r"));
    const sums = { attempts: 4, notRun: 1, refused: 1, settled: usd(0.5) };
    expect(await ledger.runs.receipt("r")).toMatchObject({
      ...sums,
      estimated: usd(0.25),
      unknownLines: 1,
      unknownHeld: usd(1),
      total: undefined,
    });
    await ledger.end(ids[1], cost(0.125));
    expect(await ledger.runs.receipt("r")).toMatchObject({
      ...sums,
      estimated: usd(0.375),
      unknownLines: 0,
      total: usd(0.875),
    });
    expect(await ledger.runs.receipt("nope")).toBeUndefined();
  });

  test("a call in flight leaves its run without a total", async () => {
    const { ledger, hold } = await open([budget("a", 10)]);
    await hold("a", 1, inRun("r"));
    expect(await ledger.runs.receipt("r")).toMatchObject({ inFlight: 1, unknownLines: 1, total: undefined });
  });

  test("the cost of an accepted outcome includes the runs that were rejected or never marked", async () => {
    const { ledger, hold, spend } = await open([budget("a", 99)]);
    await ledger.runs.fixCohort("c", ["1", "2", "3", "4", "5"]);
    for (const run of ["1", "2", "3", "outside"]) await spend("a", 2, inRun(run));
    await ledger.end((await hold("a", 2, inRun("4"))).id, unknown(2));
    for (const [run, verdict] of [
      ["1", "accepted"],
      ["2", "accepted"],
      ["3", "accepted"],
      ["3", "rejected"],
      ["outside", "accepted"],
    ]) {
      await ledger.runs.mark(run, verdict);
    }
    expect(await ledger.runs.cohort("c")).toMatchObject({
      accepted: 2,
      rejected: 1,
      perAccepted: usd(3),
      total: undefined,
      unknownShare: { ofCost: 0.25, ofLines: 0.25 },
    });
  });

  test("a cohort is fixed before its runs begin, and never changes", async () => {
    const { ledger, spend } = await open([budget("a", 9)]);
    await ledger.runs.fixCohort("c", ["1", "2"]);
    await spend("a", 1, inRun("1"));
    await ledger.runs.fixCohort("c", ["2", "1"]);
    await expect(ledger.runs.fixCohort("c", ["2"])).rejects.toThrow("already fixed");
    await expect(ledger.runs.fixCohort("d", ["1", "3"])).rejects.toThrow('Run "1" has already begun');
    await expect(ledger.runs.mark("3", "accepted")).rejects.toThrow("no run");
  });
});
