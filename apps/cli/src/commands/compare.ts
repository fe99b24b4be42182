import {
  type Arrangement,
  arrange,
  type ComparisonReport,
  checkFree,
  compareSides,
  comparisonExitCode,
  exitCodeOf,
  type GoldenReport,
  judgeGolden,
  listRuns,
  type NamedRun,
  saveEvidence,
  withHourlyRate,
} from "@throttle/experiments";
import type { Nanos } from "@throttle/pricing";
import { type Context, kebab } from "../context/context.ts";
import { compareFlags, evidencePriceFlags } from "../context/flag-schemas.ts";
import { UsageError } from "../context/usage-error.ts";
import { readUnpriced } from "../measuring/read-evidence.ts";
import { resultFiles } from "../measuring/result-files.ts";
import { renderComparison } from "../render/comparison.ts";
import { renderGolden } from "../render/golden.ts";
import { toJson } from "../terminal/terminal.ts";

const PASS_REPORTS = "Pass the reports that the comparison was made from.";

export async function compare(context: Context): Promise<number> {
  const output = context.path("output");
  if (output === undefined) throw new UsageError("--output is empty. Give it a file's name.");
  if (context.isGiven("output")) await checkFree(output, "--output");
  const result = judge(context, await readArrangement(context));
  const golden = result.format === "throttle-golden";
  context.terminal.print(result, () => (golden ? renderGolden(result) : renderComparison(result)));
  context.terminal.note(`Saved ${await saveEvidence(output, `${toJson(result)}\n`)}`);
  return golden ? exitCodeOf(result) : comparisonExitCode(result);
}

async function readArrangement(context: Context): Promise<Arrangement> {
  const { baseline, candidate } = context.flags(compareFlags);
  const { args } = context;
  if (args.length > 0 && !baseline && !candidate) return arrange(await readGroups(context, await resultFiles(args)));
  if (args.length === 0 && baseline && candidate) {
    const paths = await Promise.all([baseline, candidate].map(async (side) => (await resultFiles(side)).flat()));
    const [before, after] = await readGroups(context, paths);
    if (before && after) return { kind: "sides", sides: { baseline: before, candidate: after } };
    throw new UsageError(`One side has no run. ${PASS_REPORTS}`);
  }
  throw new UsageError(
    'Name the files to compare, as in "throttle compare before.json after.json", or put them all after --baseline and --candidate.',
  );
}

/** The runs of each group of files that has any. `*.json` also matches earlier comparisons, which are passed over. */
async function readGroups(context: Context, groups: readonly string[][]): Promise<NamedRun[][]> {
  const files = await readUnpriced(groups.flat());
  const results = files.flat().filter(({ document }) => document.format !== "throttle-run");
  if (results.length > 0) {
    context.terminal.note(`Left out, as results of comparisons: ${results.map(({ name }) => name).join(", ")}`);
  }
  const runs = groups
    .map(({ length }) => files.splice(0, length).flat())
    .map((read) => read.flatMap(({ name, document: run }) => (run.format === "throttle-run" ? [{ name, run }] : [])))
    .filter(({ length }) => length > 0);
  if (runs.length === 0) throw new UsageError(`There is no run to compare. ${PASS_REPORTS}`);
  return runs;
}

function judge(context: Context, arrangement: Arrangement): ComparisonReport | GoldenReport {
  const { gpuHourlyRate, candidateHourlyRate } = context.flags(evidencePriceFlags);
  const warnUnless = (used: boolean, key: string): void => {
    if (!used && context.isGiven(key)) context.terminal.note(`warning: --${kebab(key)} applies to none of the files.`);
  };
  const { baseline, candidate } =
    arrangement.kind === "list" ? { baseline: arrangement.runs, candidate: [] } : arrangement.sides;
  const otherHardware = candidateHourlyRate !== undefined && candidate.some(isUnpriced);
  warnUnless([...baseline, ...candidate].some(isUnpriced), "gpuHourlyRate");
  warnUnless(otherHardware, "candidateHourlyRate");
  const sides = {
    baseline: priced(baseline, gpuHourlyRate),
    candidate: priced(candidate, candidateHourlyRate ?? gpuHourlyRate),
  };
  switch (arrangement.kind) {
    case "list":
      return listRuns(sides.baseline);
    case "sides":
      return compareSides(sides, otherHardware);
    case "golden":
      return judgeGolden([...sides.baseline, ...sides.candidate].map(({ run }) => run));
  }
}

function isUnpriced({ run }: NamedRun): boolean {
  return run.manifest.cost.model === "unknown";
}

function priced(runs: readonly NamedRun[], rate: Nanos | undefined): NamedRun[] {
  return runs.map(({ name, run }) => ({ name, run: withHourlyRate(run, rate) }));
}
