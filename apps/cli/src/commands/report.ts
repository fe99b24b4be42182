import { resolve } from "node:path";
import { checkFree, saveEvidence } from "@throttle/experiments";
import { MAX_RESULTS, renderPage } from "@throttle/experiments/page";
import type { Context } from "../context/context.ts";
import { UsageError } from "../context/usage-error.ts";
import { readEvidenceFiles } from "../measuring/read-evidence.ts";
import { resultFiles } from "../measuring/result-files.ts";

const MAX_LISTED = 10;

export async function report(context: Context): Promise<number> {
  const out = context.path("out");
  if (out === undefined) throw new UsageError("--out is empty. Name the page, as in --out report.html.");
  if (context.isGiven("out")) await checkFree(out, "--out");
  const named = (await resultFiles(context.args)).flat();
  const paths = [...new Map(named.map((path) => [resolve(path), path])).values()];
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
