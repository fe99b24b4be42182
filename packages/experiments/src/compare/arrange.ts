import { POSITIONS } from "../evidence/manifest.ts";
import type { NamedRun } from "./named-run.ts";
import type { Sides } from "./sides.ts";

export type Arrangement =
  { kind: "golden" | "sides"; sides: Sides<NamedRun> } | { kind: "list"; runs: readonly NamedRun[] };

/** What the user most likely means by these runs, going by what they say of themselves and then by their number. */
export function arrange(runs: readonly NamedRun[]): Arrangement {
  const declared = (variant: string): NamedRun[] =>
    runs.filter(({ run }) => run.manifest.provenance.variant === variant);
  const [baseline, candidate] = [declared("baseline"), declared("candidate")];
  if (runs.length === POSITIONS.length && runs.some(({ run }) => run.manifest.provenance.sequencePosition !== null)) {
    return { kind: "golden", sides: { baseline: runs.filter((each) => !candidate.includes(each)), candidate } };
  }
  if (baseline.length > 0 && candidate.length > 0 && baseline.length + candidate.length === runs.length) {
    return { kind: "sides", sides: { baseline, candidate } };
  }
  if (runs.length === 2 && runs.some(({ run }) => run.mode !== "measure")) {
    return { kind: "sides", sides: { baseline: runs.slice(0, 1), candidate: runs.slice(1) } };
  }
  return { kind: "list", runs };
}
