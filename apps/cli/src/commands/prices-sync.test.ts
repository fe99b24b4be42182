import { once } from "node:events";
import { readdirSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { awsOffer, marketplaceRows } from "../../../../fixtures/support/aws-offer.ts";
import { cli, ROOT } from "../../../../fixtures/support/cli.ts";
import { temporaryFile } from "../../../../fixtures/support/temporary.ts";
import { download, isTrusted } from "../pricing/download.ts";

const FILE = join(ROOT, "fixtures/prices/genai-prices.json");
const DATA = readFileSync(FILE, "utf8");

/** Gives the host and port. */
async function serve(handle) {
  const server = createServer(handle).listen(0, "127.0.0.1");
  await once(server, "listening");
  onTestFinished(() => void server.close().closeAllConnections());
  return `127.0.0.1:${server.address().port}`;
}

test("a sync shows what it changes, can be tried first, and changes nothing twice", async () => {
  const { run, json } = cli();
  const { stdout } = await run("prices", "sync", FILE, "--dry-run");
  for (const row of [
    /1 added, 1 changed/,
    /gpt-4 +input 30.00 -> 25.00/,
    /gpt-next +input 2.00/,
    /audio_hours.*gpt-ear/,
  ]) {
    expect(stdout).toMatch(row);
  }
  expect(await json("prices", "sync", FILE)).toMatchObject({
    added: [{ entry: "gpt-next" }],
    changed: [{ before: { usdPerMillion: { input: "30.00" } }, after: { usdPerMillion: { input: "25.00" } } }],
  });
  const utf16 = temporaryFile("data.json", Buffer.from(`\ufeff${DATA}`, "utf16le"));
  expect(await json("prices", "sync", utf16)).toMatchObject({ added: [], changed: [], unchanged: 2 });
  expect((await json("prices", "show", "gpt-next")).provenance.origin).toBe("genai-prices (genai-prices.json)");
});

test("an AWS offer file gives a region its own price", async () => {
  const { json } = cli();
  const rows = marketplaceRows("Claude Opus 5", { InputTokenCount: "6", OutputTokenCount: "30" });
  await json(
    "prices",
    "sync",
    temporaryFile("index.json", JSON.stringify(awsOffer("AmazonBedrockFoundationModels", rows))),
  );
  expect(await json("prices", "show", "us.anthropic.claude-opus-5", "--region", "us-east-1")).toMatchObject({
    usdPerMillion: { input: "6.00" },
    maxOutput: 128_000,
    provenance: { region: "us-east-1", from: "2026-12-01" },
  });
});

test.each([
  ["cut short", DATA.slice(0, -20), /is not JSON/],
  ["of another kind", '{"gpt-4":{}}', /not a price list/],
  ["empty", "[]", /lists no provider/],
  ["wrong in its last model", DATA.replace("0.36", "-1"), /model "gpt-ear"/],
  ["missing", undefined, /no such file/],
])("a file that is %s changes no price", async (_, text, cause) => {
  const { run, json } = cli();
  expect(await run("prices", "sync", temporaryFile("data.json", text))).toMatchObject({
    code: 2,
    stderr: expect.stringMatching(cause),
  });
  expect((await json("prices", "show", "gpt-4")).usdPerMillion.input).toBe("30.00");
});

test("a URL's credentials reach only its own host, and are neither shown nor stored", async () => {
  const seen = [];
  const answering = (answer) => (request, response) => {
    seen.push(request.headers.authorization);
    answer(response);
  };
  const other = await serve(answering((response) => response.end(DATA)));
  const host = await serve(answering((response) => response.writeHead(302, { location: `http://${other}/` }).end()));
  const { run, home } = cli();
  const { code, stdout, stderr } = await run("prices", "sync", `http://me:CANARY@${host}/CANARY/data.json?key=CANARY`);
  expect([code, seen]).toEqual([0, [`Basic ${btoa("me:CANARY")}`, undefined]]);
  const stored = readdirSync(home, { withFileTypes: true })
    .filter((each) => each.isFile())
    .map(({ name }) => readFileSync(join(home, name), "latin1"))
    .join();
  expect(stored).toContain(`${host}/data.json`);
  expect(stdout + stderr + stored).not.toContain("CANARY");
});

test.each([
  ["status 404", (_, response) => response.writeHead(404).end()],
  ["more than 5 times", (_, response) => response.writeHead(302, { location: "/" }).end()],
  ["not https", ({ headers }, response) => response.writeHead(302, { location: `ftp://${headers.host}/` }).end()],
  ["did not finish in 1 s", (_, response) => response.write("[")],
  ["could not be read", (request) => request.destroy()],
])("a download fails with its cause: %s", async (cause, handle) => {
  const { code, stderr } = await cli().run(
    "prices",
    "sync",
    `http://${await serve(handle)}/?key=CANARY`,
    "--timeout",
    cause.includes("1 s") ? 1 : 20,
  );
  expect([code, stderr, stderr.includes("CANARY")]).toEqual([1, expect.stringContaining(cause), false]);
});

test("a download may be as large as the limit, and no larger", async () => {
  const host = await serve(({ url }, response) => response.end(Buffer.alloc(Number(url.slice(1)))));
  const get = (bytes) => download(new URL(`http://${host}/${bytes}`), { maxMebibytes: 1, timeoutSeconds: 20 });
  expect([(await get(2 ** 20)).kind, (await get(2 ** 20 + 1)).problem]).toEqual([
    "text",
    expect.stringContaining("over the limit"),
  ]);
});

test("plain http is trusted only on loopback", () => {
  const urls = ["https://prices.example", "http://[::1]", "http://prices.example", "http://127.0.0.1.example"];
  expect(urls.map((url) => isTrusted(new URL(url)))).toEqual([true, true, false, false]);
});
