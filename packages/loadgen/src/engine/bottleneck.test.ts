import { setTimeout as sleep } from "node:timers/promises";
import { expect, onTestFinished, test, vi } from "vitest";
import { mockServer } from "../../../../fixtures/support/mock-server.ts";
import { targetOf } from "../test-support/loads.ts";
import { Crew } from "../threads/crew.ts";
import { watchClient } from "./bottleneck.ts";

vi.mock("node:os", async (original) => ({ ...(await original()), availableParallelism: () => 2 }));

const IDLE = { stopwatch: () => () => 0 };
const stall = (ms) => Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, ms);

test("over 5% of arrivals leaving late is the client's fault", () => {
  expect([5, 6].map((late) => watchClient(IDLE)(100, { count: 100, late }).clientBound)).toEqual([false, true]);
});

test("a thread that is kept from running is the bottleneck, unless the server is slow enough for that not to count", async () => {
  const [fast, slow] = [watchClient(IDLE), watchClient(IDLE)];
  for (let tick = 0; tick < 16; tick++) await sleep(1).then(() => stall(40));
  expect([fast(100).clientBound, slow(100_000).clientBound]).toEqual([true, false]);
  const suspended = watchClient(IDLE);
  await sleep(30).then(() => stall(300));
  await sleep(30);
  expect(suspended(100_000).clientBound).toBe(true);
});

test("a busy thread gets help, up to the number of cores", async () => {
  const crew = await Crew.start(targetOf((await mockServer(() => {})).url), "auto");
  const busy = setInterval(() => stall(20), 1);
  onTestFinished(() => crew.close(clearInterval(busy)));
  for (const _ of [1, 2, 3, 4]) crew.complete({ body: "{}", streamed: true });
  expect(crew.size).toBe(1);
  await expect.poll(() => crew.size).toBe(2);
});
