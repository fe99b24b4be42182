import { readdir } from "node:fs/promises";
import { basename, dirname, join, resolve } from "node:path";
import { POSITIONS } from "@throttle/experiments";
import { UsageError } from "../context/usage-error.ts";

/** The files that each argument stands for. A folder stands for the JSON files in it. */
export async function resultFiles(args: readonly string[]): Promise<string[][]> {
  const groups = await Promise.all(args.map(filesIn));
  const given = new Set(groups.flat().map((path) => resolve(path)));
  // The six reports are judged afresh, and throttle-pro's summary of them cannot be read.
  const isSummary = (path: string): boolean =>
    basename(path) === "golden.json" &&
    POSITIONS.every((position) => given.has(resolve(dirname(path), `${position}.json`)));
  return groups.map((paths) => paths.filter((path) => !isSummary(path)));
}

async function filesIn(arg: string): Promise<string[]> {
  // What is not a readable folder is taken for a file, whose reader names the fault.
  const names = await readdir(arg).catch(() => undefined);
  if (names === undefined) return [arg];
  const found = names.filter((name) => /^[^.].*\.json$/i.test(name)).sort();
  if (found.length === 0) throw new UsageError(`${arg} has no .json file in it. Give result files, or their folder.`);
  return found.map((name) => join(arg, name));
}
