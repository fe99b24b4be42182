import { readFileSync } from "node:fs";
import { join } from "node:path";
import { parse } from "yaml";
import { examplesIn } from "../docs/examples.ts";
import { ROOT } from "../support/processes.ts";

export interface Step {
  id?: string;
  uses?: string;
  run?: string;
  env?: Record<string, string>;
  with?: Record<string, string>;
}

export interface Action {
  inputs: Record<string, { default?: string }>;
  outputs: Record<string, { value: string }>;
  runs: { steps: Step[] };
}

export const ACTION_FOLDER = ".github/actions/check";
export const ACTION: Action = parse(readFileSync(join(ROOT, ACTION_FOLDER, "action.yml"), "utf8"));
export const EXAMPLE_WORKFLOW: string = examplesIn("docs/github-action.md", "yaml")[0] ?? "";
