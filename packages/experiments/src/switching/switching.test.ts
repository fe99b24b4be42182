import { readFileSync, rmSync } from "node:fs";
import { dirname } from "node:path";
import { PassThrough } from "node:stream";
import { expect, onTestFinished, test } from "vitest";
import { deadUrl, mockServer } from "../../../../fixtures/support/mock-server.ts";
import { serverUrlSchema } from "../../../protocols/src/index.ts";
import { switchByCommand, switchByHand } from "./index.ts";

const NEVER = new AbortController().signal;
const serverAt = (url, readyTimeoutMs) => ({
  target: { url: serverUrlSchema.parse(url), timeoutMs: 5000 },
  readyTimeoutMs,
});

async function switchWith(baseline, url, { readyTimeoutMs = 20_000, signal = NEVER } = {}) {
  const warnings = [];
  const switcher = await switchByCommand({ baseline }, serverAt(url, readyTimeoutMs), (text) => warnings.push(text));
  const { problem, restartUnseen } = (await switcher.switchTo("baseline", "B1", signal)) ?? {};
  await switcher.close();
  const [, log] = problem?.match(/output is in (.*)\.$/) ?? [];
  if (log) onTestFinished(() => rmSync(dirname(log), { recursive: true }));
  return { problem, restartUnseen, warnings, output: log && readFileSync(log, "utf8") };
}

test("a command that fails ends the wait, and its output is kept", async () => {
  expect(await switchWith("echo no GPU >&2; exit 7", await deadUrl())).toMatchObject({
    problem: expect.stringContaining("--baseline-cmd failed (exit 7)"),
    output: "no GPU\n",
  });
});

test("a server that was there before is never taken for the command's", async () => {
  const { problem } = await switchWith("sleep 60", (await mockServer()).url, { readyTimeoutMs: 300 });
  expect(problem).toContain("never went down");
});

test("a script that ends is trusted, and it is recorded if the server never went down", async () => {
  expect(await switchWith("true", (await mockServer()).url)).toMatchObject({
    problem: undefined,
    restartUnseen: true,
    warnings: [expect.stringContaining("never seen down")],
  });
});

test("the wait ends at --ready-timeout, or at once when cancelled", async () => {
  const url = await deadUrl();
  expect((await switchWith("true", url, { readyTimeoutMs: 1 })).problem).toMatch(
    /--ready-timeout.*nothing is listening/,
  );
  expect((await switchWith("sleep 60", url, { signal: AbortSignal.timeout(100) })).problem).toBeUndefined();
});

test("by hand, only the position's own words confirm it", async () => {
  const [input, said] = [new PassThrough(), []];
  const operator = { input, say: (text) => said.push(text) };
  const switcher = switchByHand(
    { baseline: "a=1", candidate: "a=2" },
    serverAt((await mockServer()).url, 5000),
    operator,
  );
  input.end("\nyes\nb1 verified\r\nB1 verified\n");
  expect(await switcher.switchTo("baseline", "B1", NEVER)).toBeUndefined();
  expect(said).toEqual([expect.stringContaining("baseline (a=1)"), ...Array(3).fill('Type "B1 verified" to go on:')]);
  expect((await switcher.switchTo("candidate", "C1", NEVER)).problem).toContain('ended before "C1 verified"');
});
