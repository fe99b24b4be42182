import { existsSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { CACHE, runToEnd } from "../support/processes.ts";

const PACKAGES = ["openai==3.77.0", "anthropic==2.25.0"];
const FOLDER = join(CACHE, PACKAGES.join("-").replaceAll("==", "-"));
/** Written last, so that an install that was cut short is made again. */
const FINISHED = join(FOLDER, "installed");

export const PYTHON: string = join(FOLDER, "bin/python");

export function hasPythonPackages(): boolean {
  return existsSync(FINISHED) && existsSync(PYTHON);
}

/** Puts the providers' Python clients in a virtual environment of their own, unless they are there already. */
export function installPythonPackages(): void {
  if (hasPythonPackages()) return;
  console.error(`Installing ${PACKAGES.join(" and ")}...`);
  runToEnd(["python3", "-m", "venv", "--clear", FOLDER]);
  runToEnd([PYTHON, "-m", "pip", "install", "--quiet", ...PACKAGES]);
  writeFileSync(FINISHED, "");
}
