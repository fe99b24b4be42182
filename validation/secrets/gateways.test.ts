import { setTimeout as sleep } from "node:timers/promises";
import { expect, test } from "vitest";
import { chat } from "../../fixtures/support/cli.ts";
import { onEachStore } from "../../fixtures/support/databases.ts";
import { mockServer } from "../../fixtures/support/mock-server.ts";
import { teamServer } from "./test-support/team-server.ts";

/** Every call's 20 tokens of output cost $0.10. */
const PRICES = "prices:\n  m: { input: 0, output: 5000 }\n";
const PROMISED_MS = 1_000;

async function statusAt({ baseUrl }, { key }) {
  const reply = await chat(baseUrl, {}, { headers: { authorization: `Bearer ${key}` } });
  await reply.text();
  return reply.status;
}

onEachStore((newDatabase) => {
  test("across two gateways, a first burst stays in the default budget, and a revocation holds within a second", {
    timeout: 120_000,
  }, async () => {
    const provider = await mockServer();
    const server = await teamServer({ provider, database: await newDatabase(), prices: PRICES });
    const [leaver, ...gateways] = await Promise.all([server.keyFor("leaver"), server.proxy(), server.proxy()]);
    const [busy, idle] = gateways;
    expect(await Promise.all(gateways.map((gateway) => statusAt(gateway, leaver)))).toEqual([200, 200]);

    // One gateway has traffic throughout and the other none. A slow machine only makes the last calls later.
    let revokedMs = Number.POSITIVE_INFINITY;
    const revoking = server.json("key", "revoke", leaver.id).finally(() => {
      revokedMs = performance.now();
    });
    while (performance.now() < revokedMs + PROMISED_MS) await sleep(20, await statusAt(busy, leaver));
    expect(await Promise.all([statusAt(busy, leaver), statusAt(idle, leaver)])).toEqual([401, 401]);
    await revoking;

    await server.json("team", "set", "--person-budget", "$1");
    const newcomer = await server.keyFor("newcomer");
    const before = provider.calls.length;
    const statuses = await Promise.all(
      Array.from({ length: 50 }, (_, index) => statusAt(gateways[index % 2], newcomer)),
    );
    expect(statuses.toSorted()).toEqual([...Array(10).fill(200), ...Array(40).fill(402)]);
    expect(provider.calls.length - before).toBe(10);
  });
});
