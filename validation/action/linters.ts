import { existsSync } from "node:fs";
import { join } from "node:path";
import { installFromCondaForge } from "../support/downloads.ts";
import { CACHE } from "../support/processes.ts";

const PREFIX = join(CACHE, "actionlint");

export const ACTIONLINT: string = join(PREFIX, "bin/actionlint");
export const SHELLCHECK: string = join(PREFIX, "bin/shellcheck");

export function hasLinters(): boolean {
  return existsSync(ACTIONLINT) && existsSync(SHELLCHECK);
}

export function installLinters(): void {
  if (!hasLinters()) installFromCondaForge(PREFIX, ["actionlint=1.7.12", "shellcheck=0.11.0"]);
}
