import { once } from "node:events";
import { createServer } from "node:http";
import { text } from "node:stream/consumers";
import { expect, onTestFinished, test } from "vitest";
import { webhook } from "../index.ts";
import { budget, contract } from "../test-support/open-ledger.ts";

contract((open) => {
  test("each threshold is sent once a period, however many processes could send it", async () => {
    const sent = [];
    const onAlert = (alert) => void sent.push(alert);
    const first = await open([budget("a", 10)], { onAlert });
    const second = await open([], { database: first.database, onAlert });
    await first.spend("a", "4.999999999");
    await Promise.all([first.spend("a", "0.000000001"), second.spend("a", 3.5)]);
    await second.spend("a", 0.1);
    first.setTime("2027-03-11T00:00Z");
    await first.spend("a", 5);
    await Promise.all([first.ledger.close(), second.ledger.close()]);
    expect(sent.map(({ at, percent }) => `${at.slice(0, 10)} ${percent}`).sort()).toEqual([
      "2027-03-10 50",
      "2027-03-10 80",
      "2027-03-11 50",
    ]);
  });

  test("a hard budget reports 100% when it starts refusing, but not for one outsized call", async () => {
    const sent = [];
    const { ledger, hold, spend } = await open([budget("a", 10, { alerts: [100] })], {
      onAlert: ({ text }) => void sent.push(text),
    });
    await hold("a", 11);
    await spend("a", 9.5);
    await Promise.all([hold("a", 1), hold("a", 1)]);
    await ledger.close();
    expect(sent).toEqual([
      'Budget "a" has reached 100%: $9.50 spent and $0.00 held, of $10.00, until 2027-03-11 00:00 UTC.',
    ]);
  });

  test("an alert that did not arrive is sent again by a later process, with the same id", async () => {
    const ids = [];
    const failing = await open([budget("a", 10)], {
      onAlert: ({ id }) => ids.push(id) && Promise.reject(new Error("down")),
    });
    await failing.spend("a", 5);
    await failing.ledger.close();
    for (const at of ["2027-03-10T12:01Z", "2027-03-10T13:00Z"]) {
      await (await open([], { database: failing.database, at, onAlert: ({ id }) => void ids.push(id) })).ledger.close();
    }
    expect(ids).toEqual([ids[0], ids[0]]);
  });

  test("a raised amount reports its own thresholds", async () => {
    const sent = [];
    const { ledger, spend } = await open([budget("a", 10)], {
      onAlert: (alert) => void sent.push([alert.percent, alert.allocationUsd]),
    });
    await spend("a", 6);
    await ledger.budgets.apply([budget("a", 100)], { now: true });
    await spend("a", 44);
    await ledger.close();
    expect(sent).toEqual([
      [50, "10.00"],
      [50, "100.00"],
    ]);
  });
});

test("a webhook is posted JSON, follows no redirect and keeps its URL out of errors", async () => {
  const seen = [];
  const server = createServer(async (request, response) => {
    seen.push([request.url, request.headers["idempotency-key"], JSON.parse(await text(request))]);
    response.writeHead(request.url === "/SECRET" ? 307 : 204, { location: "/elsewhere" }).end();
  }).listen(0, "127.0.0.1");
  onTestFinished(() => server.close());
  await once(server, "listening");
  const base = `http://127.0.0.1:${server.address().port}`;
  await webhook(`${base}/hook`)({ id: "alert_1" });
  await expect(webhook(`${base}/SECRET`)({ id: "alert_2" })).rejects.toThrow(/^The alert webhook answered 307.$/);
  expect(seen).toEqual([
    ["/hook", "alert_1", { id: "alert_1" }],
    ["/SECRET", "alert_2", { id: "alert_2" }],
  ]);
});
