import { createHash } from "node:crypto";
import { readdirSync, readFileSync, statSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { cli } from "../../../../fixtures/support/cli.ts";
import { answer, metricsServer, mockServer } from "../../../../fixtures/support/mock-server.ts";
import { dataText, HAS_DATA } from "../../../../fixtures/support/shared-data.ts";

const REPORT = "throttle-report.json";
const ANALYSIS = "throttle-experimental-tuning.json";
const ATTEST = "--attest-same-deployment-exclusive-metrics";
const SETUP = [
  ...["--gpu-hourly-rate", 1, "--concurrency", 16, "--engine-flags-provenance", "runtime_verified"],
  ...["--engine-flag", "max-num-seqs=8", "--engine-flag", "max_num_batched_tokens=2048"],
];
const IDLE = 'vllm:num_requests_running{model_name="private-label"} 0\n';
const idle = (response) => response.end(IDLE);
const never = () => {};

async function tuning(reply, respond, options) {
  const [server, metricsUrl] = await Promise.all([mockServer(reply), metricsServer(respond)]);
  const throttle = cli(options);
  const args = ["experimental-tuning", "--url", server.url, ...SETUP];
  return {
    ...throttle,
    ...{ server, metricsUrl, args },
    tune: (...flags) => throttle.start(...args, "--metrics-url", metricsUrl, ...flags),
    files: () => readdirSync(throttle.home).filter((name) => name.endsWith(".json")),
    read: (name) => JSON.parse(readFileSync(join(throttle.home, name), "utf8")),
  };
}

const failure = (status, failedStage) => ({
  ...{ format: "throttle-tuning-failure", version: 1, mode: "smoke" },
  ...{ status, failedStage, decisionEligible: false },
});

test.skipIf(!HAS_DATA)("throttle-pro's five snapshots give its invariants, in two private files", async () => {
  const scrapes = [];
  let [answered, release] = [0, undefined];
  const longEnough = new Promise((resolve) => {
    release = resolve;
  });
  const reply = async (call) => {
    await longEnough;
    answered++;
    answer(call);
  };
  const respond = (response, { headers }) => {
    response.setHeader("set-cookie", "session=1");
    response.end(dataText(`throttle-pro/tuning/snapshot-${answered === 40 ? 4 : Math.min(3, scrapes.length)}.prom`));
    if (scrapes.push(headers) === 7) release();
  };
  const { tune, read, home, server, metricsUrl } = await tuning(reply, respond, { env: { KEY: "secret-key" } });
  const { code, stdout, stderr } = await tune(ATTEST, "--requests", 37, "--api-key-env", "KEY").ended;
  expect(code, stdout + stderr).toBe(0);
  expect(stdout).toMatch(/^Candidate for another test: max_num_seqs=10, now 8.*throttle golden .* --concurrency 16/s);

  const [report, artifact] = [read(REPORT), read(ANALYSIS)];
  expect(artifact.safetyProjection).toEqual(JSON.parse(dataText("throttle-pro/tuning/expected-invariants.json")));
  expect(report).toMatchObject({ mode: "smoke", decisionEligible: false, conditions: [{ decisionGrade: false }] });
  expect(JSON.stringify(report)).not.toMatch(/tuning|candidate_|scrapes/);
  const sorted = (_, part) =>
    part?.constructor === Object ? Object.fromEntries(Object.entries(part).sort(([a], [b]) => (a < b ? -1 : 1))) : part;
  expect(artifact.smokeReportSha256).toBe(createHash("sha256").update(JSON.stringify(report, sorted)).digest("hex"));
  for (const name of [REPORT, ANALYSIS]) {
    expect(statSync(join(home, name)).mode & 0o777).toBe(0o600);
    for (const secret of [metricsUrl.hostname, "/metrics", "public-fixture", "secret-key"])
      expect(JSON.stringify(read(name))).not.toContain(secret);
  }
  expect(server.calls[0].headers.authorization).toBe("Bearer secret-key");
  expect(scrapes.filter(({ authorization, cookie }) => authorization || cookie)).toEqual([]);
});

test("with no attestation it warns, sends 201 requests and 3 warm-ups, and exits 3 with both files", async () => {
  const { tune, read, server } = await tuning(answer, idle);
  const { code, stdout, stderr } = await tune("--json").ended;
  expect([code, server.calls.length, stderr]).toEqual([3, 204, expect.stringContaining("can give no candidate")]);
  expect(JSON.parse(stdout)).toEqual(read(ANALYSIS));
  expect(read(ANALYSIS).reasons[0].code).toBe("metrics-not-attested");
  expect(read(ANALYSIS).safetyProjection).toMatchObject({
    analysis_status: "insufficient_evidence",
    golden_handoff: null,
  });
});

test.each([
  ["redirects", (response) => response.writeHead(302, { location: "/metrics" }).end(), /Redirects are not followed/],
  ["wants a key", (response) => response.writeHead(401).end(), /tuning sends none/],
  ["is not vLLM's", (response) => response.end("llamacpp:requests_processing 0\n"), /only for vLLM/],
])("an exporter that %s fails the run before any traffic", async (_, respond, problem) => {
  const { tune, read, files, server } = await tuning(answer, respond);
  expect(await tune().ended).toMatchObject({ code: 1, stderr: expect.stringMatching(problem) });
  expect([files(), read(REPORT), server.calls]).toEqual([[REPORT], failure("failed", "metrics"), []]);
});

test("an exporter that breaks in mid-run stops the traffic, and only the fixed artifact is kept", async () => {
  let scrapes = 0;
  const { tune, read, files } = await tuning(never, (response) => response.end(scrapes++ ? "<html>" : IDLE));
  expect([(await tune().ended).code, files(), read(REPORT)]).toEqual([1, [REPORT], failure("failed", "metrics")]);
});

test("one that breaks after the last reply leaves the complete report, and no analysis", async () => {
  let answered = 0;
  const reply = (call) => ++answered && answer(call);
  const { tune, read, files } = await tuning(reply, (response) => response.end(answered === 19 ? "<html>" : IDLE));
  expect([(await tune("--requests", 16).ended).code, files(), read(REPORT).status]).toEqual([1, [REPORT], "complete"]);
});

test("one failed request fails the run, even if --max-errors lets it finish", async () => {
  let calls = 0;
  const reply = (call) => (++calls === 5 ? call.response.writeHead(500).end("private") : answer(call));
  const { tune, read, files } = await tuning(reply, idle);
  const { code } = await tune("--requests", 16, "--max-errors", 9).ended;
  expect([code, files(), read(REPORT)]).toEqual([1, [REPORT], failure("failed", "traffic")]);
});

test("Ctrl-C exits 130 with the fixed artifact", async () => {
  const { tune, read, files, server } = await tuning(never, idle);
  const { child, ended } = tune();
  await expect.poll(() => server.calls.length).toBeGreaterThan(0);
  child.kill("SIGINT");
  expect([(await ended).code, files(), read(REPORT)]).toEqual([130, [REPORT], failure("cancelled", null)]);
});

test("a usage error exits 2 before any scrape, request or file", async () => {
  let scrapes = 0;
  const { tune, run, args, home, files, server, metricsUrl, writeConfig } = await tuning(answer, () => scrapes++);
  writeFileSync(join(home, "old.json"), "earlier");
  symlinkSync(home, join(home, "link"));
  const refused = async (running, problem) =>
    expect(await running).toMatchObject({ code: 2, stderr: expect.stringMatching(problem) });
  await Promise.all(
    [
      [["--experimental-output", "old.json"], /never overwritten/],
      [["--output", "missing/a.json"], /Make that folder/],
      [["--output", "a.json", "--experimental-output", "link/A.json"], /are one file/],
      [["--concurrency", 8], /one closed-loop load/],
      [["--max-requests", 203], /--max-requests/],
      [["--note", metricsUrl.host], /exporter's host/],
    ].map(([flags, problem]) => refused(tune(...flags).ended, problem)),
  );
  writeConfig(`defaults: { metrics-url: "${metricsUrl}" }`);
  await refused(run(...args), /--metrics-url is needed/);
  writeConfig(`defaults: { ${ATTEST.slice(2)}: true }`);
  await refused(tune().ended, /unknown key/);
  expect([scrapes, server.calls, server.gets, files()]).toEqual([0, [], [], ["old.json"]]);
});
