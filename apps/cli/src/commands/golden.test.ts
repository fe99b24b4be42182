import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { cli, ROOT } from "../../../../fixtures/support/cli.ts";
import { answer, deadUrl, mockServer } from "../../../../fixtures/support/mock-server.ts";

const CHANGE = ["--baseline-config", "max_num_seqs=1", "--candidate-config", "max-num-seqs=8"];
const SCRIPTS = ["--baseline-cmd", "true", "--candidate-cmd", "true"];
const golden = (url, ...args) => ["golden", "--url", url, "--gpu-hourly-rate", 1, ...args];
const saved = (home, name) => JSON.parse(readFileSync(join(home, "throttle-golden", `${name}.json`), "utf8"));

test("--dry-run counts all six positions, and sends, starts and writes nothing", async () => {
  const server = await mockServer();
  const { json, home } = cli();
  const commands = ["--baseline-cmd", "touch ran", "--candidate-cmd", "touch ran", "--api-key-env", "UNSET"];
  expect(await json(...golden(server.url, ...CHANGE, ...commands, "--dry-run"))).toMatchObject({
    ...{ requests: 1224, outputTokens: 156_672, mostSeconds: 5400, mostSpendUsd: "1.50" },
    manifest: { traffic: { loads: [{ value: 8 }] } },
  });
  expect([server.calls, server.gets, readdirSync(home)]).toEqual([[], [], []]);
});

test.each([
  [["--baseline-config", "a=1", "--candidate-config", "a=1"], "declared alike"],
  [["--baseline-config", "a=1", "--candidate-config", "b=1"], "one change at a time"],
  [["--baseline-config", "concurrency=4", "--candidate-config", "concurrency=8"], "cannot be the change"],
  [["--baseline-config", "gpus=1", "--candidate-config", "gpus=2"], "hourly price does not"],
  [[...CHANGE, "--concurrency", 4], "Raise --concurrency"],
  [[...CHANGE, "--requests-per-block", 66], "200 requests"],
  [[...CHANGE, "--max-requests", 1223], "1,224 requests"],
  [[...CHANGE, "--baseline-cmd", "true"], "go together"],
  [
    ["--baseline-config", "gpus=1", "--candidate-config", "gpus=2", "--candidate-config", "gpu_hourly_rate=9"],
    "$13.50",
  ],
])("%j is refused before anything is sent", async (args, cause) => {
  const server = await mockServer();
  const { run, home } = cli();
  expect(await run(...golden(server.url, ...args))).toMatchObject({ code: 2, stderr: expect.stringContaining(cause) });
  expect([server.calls, readdirSync(home)]).toEqual([[], []]);
});

test("it starts each server, waits until it has loaded, and stops it before the next", async () => {
  const url = await deadUrl();
  const { run, home } = cli();
  const serve = (name) =>
    `"${process.execPath}" "${ROOT}/fixtures/support/switchable-server.mjs" ${new URL(url).port} ${name} log`;
  const { code, stdout, stderr } = await run(
    ...golden(url, ...CHANGE, "--baseline-cmd", serve("B"), "--candidate-cmd", serve("C"), "--json"),
  );
  expect(code, stderr).toBe(3);
  expect(readFileSync(join(home, "log"), "utf8")).toBe("B up\nB down\nC up\nC down\n".repeat(3));
  expect(JSON.parse(stdout)).toEqual(saved(home, "golden"));
  expect(saved(home, "golden")).toMatchObject({
    ...{ decisionEligible: false, decisionSummary: null, throughputChangePercent: { low: expect.any(Number) } },
    treatment: { name: "max_num_seqs", baseline: "1", candidate: "8" },
  });
  expect(saved(home, "C3").manifest.provenance).toMatchObject({
    variant: "candidate",
    engineFlags: { max_num_seqs: "8" },
  });
  expect(existsSync(join(home, "results"))).toBe(false);
  const files = ["C3", "B1", "C1", "B2", "C2", "B3"].map((name) => `throttle-golden/${name}.json`);
  expect(JSON.parse((await run("compare", ...files, "--json")).stdout)).toEqual(saved(home, "golden"));
});

test("a change of model is sent to the server, and a failure ends the session with its evidence", async () => {
  const server = await mockServer((call) =>
    call.json.model === "old" ? answer(call) : call.response.writeHead(500).end(),
  );
  const { run, home } = cli();
  const change = ["--baseline-config", "model=old", "--candidate-config", "model=new"];
  expect(await run(...golden(server.url, ...change, ...SCRIPTS))).toMatchObject({
    code: 1,
    stderr: expect.stringContaining("answered 500"),
  });
  expect(["B1", "C1"].map((name) => saved(home, name).status)).toEqual(["complete", "stopped"]);
  expect(saved(home, "golden")).toMatchObject({ verdict: null, decisionEligible: false });
});

test("Ctrl-C stops the server that it started", async () => {
  const { start, home } = cli();
  const hang = "trap 'touch stopped; exit' TERM; touch started; sleep 60 & wait";
  const { child, ended } = start(
    ...golden(await deadUrl(), ...CHANGE, "--baseline-cmd", hang, "--candidate-cmd", hang),
  );
  await expect.poll(() => existsSync(join(home, "started"))).toBe(true);
  child.kill("SIGINT");
  expect([(await ended).code, existsSync(join(home, "stopped"))]).toEqual([130, true]);
});
