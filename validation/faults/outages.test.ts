import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { connect, createServer } from "node:net";
import { expect, onTestFinished, test } from "vitest";
import { chat, cli } from "../../fixtures/support/cli.ts";
import { onPostgres } from "../../fixtures/support/databases.ts";
import { answer, mockServer } from "../../fixtures/support/mock-server.ts";
import { postgresFolder, startPostgres } from "../support/postgres.ts";
import { isInstalled } from "../support/processes.ts";

const SLOW = { timeout: 120_000 };

/** A gateway with one call answered and one in flight at the server. Each costs $0.0006. */
async function busyGateway(env) {
  const server = await mockServer((call) => call.json.user === "slow" || answer(call));
  const throttle = cli({ env, yaml: "prices: { m: { input: 3, output: 15 } }" });
  const gateway = await throttle.proxy("--backend-url", server.url, "--budget", "$5");
  expect((await chat(gateway.baseUrl)).status).toBe(200);
  const slow = chat(gateway.baseUrl, { user: "slow" });
  await expect.poll(() => server.calls.length).toBe(2);
  return {
    ...throttle,
    gateway,
    /** The call in flight still gets its answer, and no new one leaves. */
    async expectClosed() {
      answer(server.calls[1]);
      expect((await slow).status).toBe(200);
      const replies = await Promise.all([1, 2, 3].map(() => chat(gateway.baseUrl)));
      expect(replies.map(({ status, headers }) => `${status} ${headers.get("x-throttle-refusal")}`)).toEqual(
        Array(3).fill("503 ledger-unavailable"),
      );
      expect(server.calls).toHaveLength(2);
    },
    async expectRecovered() {
      await expect.poll(async () => (await chat(gateway.baseUrl)).status, { timeout: 30_000 }).toBe(200);
      await expect
        .poll(() => throttle.json("status"))
        .toMatchObject({ spentUsd: "0.0018", heldUsd: "0.00", unknownCount: 0 });
      expect([server.calls.length, (await throttle.json("reconcile")).repaired]).toEqual([3, 0]);
    },
  };
}

test.skipIf(!isInstalled("prlimit"))(
  "while the disk takes no writes no call leaves, and then the gateway recovers (needs prlimit)",
  SLOW,
  async () => {
    const { gateway, expectClosed, expectRecovered } = await busyGateway({});
    const limitFileSize = (bytes) => execFileSync("prlimit", [`--pid=${gateway.child.pid}`, `--fsize=${bytes}:`]);
    limitFileSize(0);
    await expectClosed();
    expect(gateway.output.stderr).toContain("Check the disk and free some space");
    limitFileSize("unlimited");
    await expectRecovered();
  },
);

const withServer = test.skipIf(!postgresFolder());

async function ownPostgres() {
  const postgres = await startPostgres();
  onTestFinished(postgres.remove);
  return postgres;
}

withServer("while PostgreSQL is down no call leaves, and then the gateway recovers", SLOW, async () => {
  const postgres = await ownPostgres();
  const { expectClosed, expectRecovered } = await busyGateway({ THROTTLE_LEDGER: postgres.url });
  await postgres.crash();
  await expectClosed();
  await postgres.start();
  await expectRecovered();
});

withServer("a gateway that is killed while PostgreSQL is down loses no measured usage", SLOW, async () => {
  const postgres = await ownPostgres();
  const { gateway, expectClosed, json } = await busyGateway({ THROTTLE_LEDGER: postgres.url });
  await postgres.crash();
  await expectClosed();
  await chat(gateway.baseUrl);
  gateway.child.kill("SIGKILL");
  await gateway.ended;
  await postgres.start();
  expect(await json("reconcile")).toMatchObject({ replayed: 1, abandoned: 0, unresolved: 0 });
  expect(await json("status")).toMatchObject({ spentUsd: "0.0012", heldUsd: "0.00" });
});

onPostgres((newDatabase) => {
  test("a network that swallows PostgreSQL's replies lets no call leave, and charges none twice", SLOW, async () => {
    const url = new URL(await newDatabase());
    const { hostname: host, port } = url;
    let silent = false;
    const relay = createServer((near) => {
      const far = connect({ host, port: Number(port) || 5432 });
      near.pipe(far).on("data", (bytes) => silent || near.write(bytes));
      for (const socket of [near, far]) socket.on("error", () => {}).on("close", () => [near.destroy(), far.destroy()]);
    }).listen(0, "127.0.0.1");
    onTestFinished(() => void relay.close());
    await once(relay, "listening");
    url.host = `127.0.0.1:${relay.address().port}`;
    const { expectClosed, expectRecovered } = await busyGateway({ THROTTLE_LEDGER: url.href });
    silent = true;
    await expectClosed();
    silent = false;
    await expectRecovered();
  });
});
