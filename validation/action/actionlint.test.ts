import { spawnSync } from "node:child_process";
import { cpSync, mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { stringify } from "yaml";
import { temporaryFolder } from "../../fixtures/support/temporary.ts";
import { ROOT } from "../support/processes.ts";
import { ACTIONLINT, hasLinters, SHELLCHECK } from "./linters.ts";
import { ACTION, ACTION_FOLDER, EXAMPLE_WORKFLOW } from "./sources.ts";

/** The faults in a workflow, in a repository that also holds the action. */
function lint(workflow) {
  const cwd = temporaryFolder();
  cpSync(join(ROOT, ACTION_FOLDER), join(cwd, ACTION_FOLDER), { recursive: true });
  for (const folder of [".git", ".github/workflows"]) mkdirSync(join(cwd, folder));
  writeFileSync(join(cwd, ".github/workflows/cost.yml"), workflow);
  const flags = ["-shellcheck", SHELLCHECK, "-format", "{{json .}}"];
  return JSON.parse(spawnSync(ACTIONLINT, flags, { cwd, encoding: "utf8" }).stdout).map(({ message }) => message);
}

/** actionlint reads only workflows, so the action's steps go into one with the same inputs and outputs. */
function asWorkflow({ inputs, outputs, runs }) {
  const each = (object, value) => Object.fromEntries(Object.entries(object).map(([name, old]) => [name, value(old)]));
  return stringify({
    on: { workflow_call: { inputs: each(inputs, (input) => ({ ...input, type: "string" })) } },
    jobs: { action: { "runs-on": "ubuntu-latest", outputs: each(outputs, ({ value }) => value), steps: runs.steps } },
  });
}

describe.skipIf(!hasLinters() && process.env.CI !== "true")("actionlint (needs: npm run actionlint:install)", () => {
  // Only a local action's inputs and outputs are checked.
  const local = EXAMPLE_WORKFLOW.replace(/uses: \S+\/actions\/check@\S+/, `uses: ./${ACTION_FOLDER}`);

  test("passes the manual's workflow, as it is and against the action's inputs and outputs", () => {
    expect([lint(EXAMPLE_WORKFLOW), lint(local)]).toEqual([[], []]);
    expect(lint(local.replace("label:", "lable:"))).toEqual([expect.stringContaining('"lable" is not defined')]);
  });

  test("passes the action's own steps, and their shell", () => {
    const workflow = asWorkflow(ACTION);
    expect(lint(workflow)).toEqual([]);
    expect(lint(workflow.replace(/node "(.*)"/, "node $1"))).toEqual([expect.stringContaining("SC2086")]);
  });
});

test("no expression is pasted into a script", () => {
  expect(ACTION.runs.steps.filter(({ run }) => run?.includes("${{"))).toEqual([]);
});
