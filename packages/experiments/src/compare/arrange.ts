import { POSITIONS } from "../evidence/manifest.ts";
import type { NamedRun } from "./named-run.ts";
import type { Sides } from "./sides.ts";

export type Arrangement =
  { kind: "golden" | "sides"; sides: Sides<NamedRun> } | { kind: "list"; runs: readonly NamedRun[] };

/** What the user most likely means by the runs of these files or folders, going by what they declare and then by their number. */
export function arrange(files: readonly (readonly NamedRun[])[]): Arrangement {
  const runs = files.flat();
  const declared = (variant: string): NamedRun[] =>
    runs.filter(({ run }) => run.manifest.provenance.variant === variant);
  const [baseline, candidate] = [declared("baseline"), declared("candidate")];
  const twoSides = baseline.length > 0 && candidate.length > 0;
  const positioned = runs.some(({ run }) => run.manifest.provenance.sequencePosition !== null);
  // A golden run with a position left out is refused, and not judged as if the rest had been the plan.
  if (positioned && (runs.length === POSITIONS.length || (twoSides && runs.length > 2))) {
    return { kind: "golden", sides: { baseline: runs.filter((each) => !candidate.includes(each)), candidate } };
  }
  if (twoSides && baseline.length + candidate.length === runs.length) {
    return { kind: "sides", sides: { baseline, candidate } };
  }
  const [first, second] = files;
  if (first && second && files.length === 2 && runs.some(({ run }) => run.mode !== "measure")) {
    return { kind: "sides", sides: { baseline: first, candidate: second } };
  }
  return { kind: "list", runs };
}
