import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { setTimeout as sleep } from "node:timers/promises";
import { expect, test } from "vitest";
import { parse } from "yaml";
import { cli, ROOT } from "../../fixtures/support/cli.ts";
import { answer, JSON_TYPE, mockServer } from "../../fixtures/support/mock-server.ts";
import { temporaryFolder } from "../../fixtures/support/temporary.ts";
import { ACTION, ACTION_FOLDER, EXAMPLE_WORKFLOW } from "./sources.ts";

const STEP = ACTION.runs.steps.find(({ id }) => id === "check");
const EXAMPLE = parse(EXAMPLE_WORKFLOW).jobs.check.steps.find(({ id }) => id === "cost").with;
const KEY = "the-servers-own-key";

/** Runs the action's step as a runner does, with the manual's inputs and then these. */
async function runStep(given, workspace = temporaryFolder()) {
  const inputs = {
    ...EXAMPLE,
    "api-key": KEY,
    concurrency: 1,
    flags: "--blocks 3\n\n--requests-per-block=1",
    ...given,
  };
  const fill = (expression) =>
    expression.replace(/\$\{\{ inputs\.(\S+) }}/, (_, name) => inputs[name] ?? ACTION.inputs[name].default ?? "");
  const temp = temporaryFolder();
  const files = { GITHUB_OUTPUT: join(temp, "output"), GITHUB_STEP_SUMMARY: join(temp, "summary") };
  for (const file of Object.values(files)) writeFileSync(file, "");
  const env = {
    ...{ PATH: process.env.PATH, HOME: temp, RUNNER_TEMP: temp, GITHUB_ACTION_PATH: join(ROOT, ACTION_FOLDER) },
    ...files,
    ...Object.fromEntries(Object.entries(STEP.env).map(([name, value]) => [name, fill(value)])),
  };
  const child = spawn("bash", ["--noprofile", "--norc", "-eo", "pipefail", "-c", STEP.run], { cwd: workspace, env });
  const [log, stderr, [code]] = await Promise.all([text(child.stdout), text(child.stderr), once(child, "close")]);
  expect(stderr).toBe("");
  const written = readFileSync(files.GITHUB_OUTPUT, "utf8").matchAll(/^(.+)<<(.+)\n(.*)\n\2$/gm);
  return {
    code,
    log,
    obeyed: log.replace(/^::stop-commands::(.+)\n[\s\S]*\n::\1::\n/, "").trim(),
    outputs: Object.fromEntries([...written].map(([, name, , value]) => [name, value])),
    summary: readFileSync(files.GITHUB_STEP_SUMMARY, "utf8"),
  };
}

test("a first check passes, sends the key, and sets every output", async () => {
  const { url, calls } = await mockServer();
  const label = "$(touch x) `id` --json <b>";
  const { code, log, obeyed, outputs, summary } = await runStep({ url, label });
  expect([code, obeyed, calls[0].headers.authorization]).toEqual([0, "", `Bearer ${KEY}`]);
  expect(Object.keys(outputs)).toEqual([...Object.keys(ACTION.outputs), "keep"]);
  const result = JSON.parse(readFileSync(outputs["result-file"], "utf8"));
  expect(result).toMatchObject({ label, config: { gpu: "L40S", max_num_seqs: "64" }, blocks: { length: 3 } });
  expect(outputs).toMatchObject({
    ...{ verdict: "", "exit-code": "0", "check-id": result.id, keep: "true" },
    "usd-per-million": String(result.usdPerMillion.output.mean),
  });
  expect([summary, log.includes(KEY)]).toEqual([`${result.share}\n`, false]);
});

test("a change that cannot be judged warns or fails, as chosen, and is kept", async () => {
  const [{ url }, workspace] = [await mockServer(), temporaryFolder()];
  await runStep({ url }, workspace);
  const outputs = { verdict: "not-calibrated", "exit-code": "5", keep: "true" };
  const outcome = (code, command) => ({ code, obeyed: expect.stringMatching(command), outputs });
  expect(await runStep({ url }, workspace)).toMatchObject(outcome(0, /^::warning::/));
  expect(await runStep({ url, "if-not-judged": "fail" }, workspace)).toMatchObject(outcome(1, /^::error::/));
});

test("a dearer server fails the step with its summary written, and fails it again", async () => {
  let delayMs = 5;
  const { url } = await mockServer(async (call) => answer(await sleep(call.json.max_tokens > 1 ? delayMs : 0, call)));
  const flags = ["--concurrency", 1, "--blocks", 3, "--requests-per-block", 1];
  const real = await cli().json("check", "--url", url, "--gpu-hourly-rate", "1.50", ...flags);
  // Steady earlier checks, so that the verdict does not rest on this machine's timing.
  const blocks = real.blocks.map((block) => ({ ...block, seconds: 0.005 }));
  const lines = [3, 2, 1].map((minutes) => {
    const createdAt = new Date(Date.now() - minutes * 60_000).toISOString();
    return JSON.stringify(
      { ...real, id: createdAt, createdAt, blocks, clientBound: false },
      (_, value) => value ?? undefined,
    );
  });
  const workspace = temporaryFolder();
  mkdirSync(join(workspace, ".throttle-history"));
  writeFileSync(join(workspace, ".throttle-history/history.jsonl"), lines.join("\n"));
  const gated = () => runStep({ url, config: "slots=1" }, workspace);
  delayMs = 400;
  expect(await gated()).toMatchObject({
    code: 1,
    obeyed: expect.stringMatching(/^::error::A token costs more/),
    outputs: { verdict: "more-expensive", "exit-code": "4", keep: "true" },
    summary: expect.stringMatching(
      /MORE EXPENSIVE[\s\S]*Before, the mean of 3 checks[\s\S]*`config.slots`: \(not set\) to `1`/,
    ),
  });
  expect((await gated()).outputs["exit-code"]).toBe("4");
});

test("a server's words reach the log only while commands are off, and never the summary", async () => {
  const id = "m\n::notice::from the server ##[notice]too";
  const { url } = await mockServer(({ response }) => response.writeHead(500, JSON_TYPE).end("{}"), {
    models: [{ id }, { id: "other" }],
  });
  const { code, log, obeyed, outputs, summary } = await runStep({ url });
  expect([code, log.includes("from the server"), outputs["exit-code"], outputs.keep]).toEqual([1, true, "2", ""]);
  const failure = /^(::error::)?"throttle check" failed \(exit 2\)[^\n]*\n?$/;
  expect([obeyed, summary]).toEqual([expect.stringMatching(failure), expect.stringMatching(failure)]);
});

test("a wrong input is named, and nothing is sent", async () => {
  const { url, gets } = await mockServer();
  const [choice, flags] = await Promise.all([runStep({ url, "if-not-judged": "no" }), runStep({ url, flags: "8" })]);
  expect([choice.code, choice.obeyed]).toEqual([1, '::error::The input "if-not-judged" must be one of warn, fail.']);
  expect([flags.code, flags.obeyed, gets]).toEqual([1, expect.stringContaining("one flag a line"), []]);
});
