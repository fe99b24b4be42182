import { dirname } from "node:path";
import type { ComparisonReport } from "../compare/comparison-report.ts";
import { joinSweeps } from "../compare/join-sweeps.ts";
import { POSITIONS } from "../evidence/manifest.ts";
import type { RunReport } from "../evidence/run-report.ts";
import type { GoldenReport } from "../golden/golden-report.ts";
import { judgeGolden } from "../golden/judge-golden.ts";
import type { Evidence } from "../imports/read-evidence.ts";
import type { Run } from "./runs/run.ts";

export interface PageInput<Document extends Evidence = Evidence> {
  /** What the page calls its file. */
  name: string;
  /** It keeps two golden runs' positions apart, and is never shown. */
  path: string;
  document: Document;
}

export interface Arranged {
  goldens: { file: string | null; golden: GoldenReport; runs: RunReport[] }[];
  comparisons: PageInput<ComparisonReport>[];
  runs: Run[];
}

/** Sorts documents by kind, and makes one golden result of each set of six positions. */
export function arrange(inputs: readonly PageInput[]): Arranged {
  const ofFormat = <Format extends Evidence["format"]>(format: Format) =>
    inputs.filter(
      (input): input is PageInput<Extract<Evidence, { format: Format }>> => input.document.format === format,
    );
  let runs = ofFormat("throttle-run");
  const judged: Arranged["goldens"] = [];
  for (const folder of [...new Set(runs.map(({ path }) => dirname(path))), undefined]) {
    const near = runs.filter(({ path }) => folder === undefined || dirname(path) === folder);
    const places = POSITIONS.map((position) =>
      near.filter(({ document }) => document.manifest.provenance.sequencePosition === position),
    );
    if (places.some(({ length }) => length !== 1)) continue;
    const six = places.flat().map(({ document }) => document);
    judged.push({ file: null, golden: judgeGolden(six), runs: six });
    runs = runs.filter(({ document }) => !six.includes(document));
  }
  const starts = ({ positions }: GoldenReport): string => positions.map(({ startedAt }) => startedAt).join();
  const saved = ofFormat("throttle-golden")
    .filter(({ document }) => !judged.some(({ golden }) => starts(golden) === starts(document)))
    .map(({ name, document }) => ({ file: name, golden: document, runs: [] }));
  return { goldens: [...judged, ...saved], comparisons: ofFormat("throttle-comparison"), runs: named(runs) };
}

function named(inputs: readonly PageInput<RunReport>[]): Run[] {
  // Another folder or label is taken for another configuration, whose loads are no part of this sweep.
  const setOf = ({ path, document }: PageInput<RunReport>): string => JSON.stringify([dirname(path), document.label]);
  const runs = [...new Set(inputs.map(setOf))].flatMap((set) =>
    joinSweeps(inputs.filter((input) => setOf(input) === set).map(({ name, document }) => ({ name, run: document }))),
  );
  return runs.map(({ name: file, run: report }, series) => {
    const shared = runs.filter(({ run }) => run.label === report.label).length > 1;
    const name = report.label ? `${report.label}${shared ? ` (${file})` : ""}` : file;
    return { file, name, series, report };
  });
}
