import { setImmediate as tick } from "node:timers/promises";
import { expect, test } from "vitest";
import { Turns } from "./turns.ts";

const LIMITS = { windowMs: 10_000, requests: 100, changingMs: 1_000, open: 3 };
const never = () => new Promise(() => {});
const quick = async () => "ok";
const DONE = { kind: "done", value: "ok" };

function queues(limits) {
  const clock = { ms: 0 };
  const turns = new Turns({ ...LIMITS, ...limits }, () => clock.ms);
  async function take(caller, lane, work = quick) {
    const place = turns.enter(caller);
    return place.kind === "place" ? place.run(lane, work).finally(place.leave) : place;
  }
  return { clock, take };
}

test("a caller past its rate is told when the window ends, and others are not affected", async () => {
  const { clock, take } = queues({ requests: 2 });
  expect([await take("a", "read"), await take("a", "change")]).toEqual([DONE, DONE]);
  clock.ms = 9_999;
  expect([await take("a", "read"), await take("b", "read")]).toEqual([{ kind: "too-many", retryAfterMs: 1 }, DONE]);
  clock.ms = 10_000;
  expect(await take("a", "read")).toEqual(DONE);
});

test("a caller's slow reads take one place, and only so many may wait", async () => {
  const { take } = queues();
  let started = 0;
  for (let read = 0; read < 3; read++) void take("a", "read", () => never(started++));
  expect(await take("a", "read")).toMatchObject({ kind: "too-many" });
  expect([await take("b", "read"), started]).toEqual([DONE, 1]);
});

test("a change goes ahead while every place for a read is taken", async () => {
  const { take } = queues();
  let started = 0;
  for (const caller of ["a", "b", "c"]) void take(caller, "read", () => never(started++));
  await tick();
  expect([await take("a", "change"), started]).toEqual([DONE, 2]);
});

test("long changes use up a caller's time, even those that were already waiting, and long reads do not", async () => {
  const { clock, take } = queues();
  const slow = async () => {
    clock.ms += 500;
    return "ok";
  };
  for (let read = 0; read < 3; read++) await take("a", "read", slow);
  const changes = await Promise.all([1, 2, 3].map(() => take("a", "change", slow)));
  expect(changes).toEqual([DONE, DONE, { kind: "too-many", retryAfterMs: 7_500 }]);
  expect([await take("a", "read"), await take("b", "change")]).toEqual([DONE, DONE]);
});

test("work that fails gives its place back", async () => {
  const { take } = queues({ open: 1 });
  await expect(take("a", "change", () => Promise.reject(new Error("no")))).rejects.toThrow("no");
  expect(await take("a", "change")).toEqual(DONE);
});
