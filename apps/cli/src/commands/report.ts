import { readdir } from "node:fs/promises";
import { basename, dirname, join, resolve } from "node:path";
import { checkFree, POSITIONS, saveEvidence } from "@throttle/experiments";
import { MAX_RESULTS, renderPage } from "@throttle/experiments/page";
import type { Context } from "../context/context.ts";
import { UsageError } from "../context/usage-error.ts";
import { readEvidenceFiles } from "../measuring/read-evidence.ts";

const MAX_LISTED = 10;

export async function report(context: Context): Promise<number> {
  const out = context.path("out");
  if (out === undefined) throw new UsageError("--out is empty. Name the page, as in --out report.html.");
  if (context.isGiven("out")) await checkFree(out, "--out");
  const paths = await filesOf(context.args);
  if (paths.length > MAX_RESULTS)
    throw new UsageError(
      `A page shows at most ${MAX_RESULTS} results, and these are ${paths.length} files. Give fewer.`,
    );
  const { html, results } = renderPage(await readEvidenceFiles(context, paths));
  const path = await saveEvidence(out, html);
  const lines = results.length > MAX_LISTED ? [] : results.map(({ name, headline }) => `  ${name}: ${headline}`);
  return context.terminal.print({ path, bytes: Buffer.byteLength(html), results }, () =>
    [`Wrote ${path}. Open it in a browser.`, ...lines].join("\n"),
  );
}

/** Each file once. A folder stands for the JSON files in it. */
async function filesOf(args: readonly string[]): Promise<string[]> {
  const listed = await Promise.all(
    args.map(async (arg) => {
      // What is not a readable folder is taken for a file, whose reader names the fault.
      const names = await readdir(arg).catch(() => undefined);
      if (names === undefined) return [arg];
      const found = names.filter((name) => /^[^.].*\.json$/i.test(name)).sort();
      if (found.length === 0)
        throw new UsageError(`${arg} has no .json file in it. Give result files, or their folder.`);
      return found.map((name) => join(arg, name));
    }),
  );
  const files = new Map(listed.flat().map((path) => [resolve(path), path]));
  // The six reports are judged afresh, and throttle-pro's summary of them cannot be read.
  const isSummary = (path: string): boolean =>
    basename(path) === "golden.json" &&
    POSITIONS.every((position) => files.has(resolve(dirname(path), `${position}.json`)));
  return [...files.values()].filter((path) => !isSummary(path));
}
