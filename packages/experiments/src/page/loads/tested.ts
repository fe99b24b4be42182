import type { Figures } from "../../compare/judgement.ts";
import { type Load, loadOfId } from "../../evidence/load-names.ts";
import type { Slo } from "../../evidence/manifest.ts";
import type { Estimate } from "../../evidence/run-report.ts";
import { alone } from "../parts/figures.ts";
import type { Source } from "../parts/markup.ts";

export type Quantity = "cost" | "throughput" | "e2eP95Ms" | "e2eP50Ms" | "ttftP95Ms" | "ttftP50Ms";

/** One configuration at one load, whether a run, a comparison or a golden result tells of it. */
export interface Tested {
  name: string;
  series: number;
  source: Source;
  load: Load;
  values: Partial<Record<Quantity, Estimate | null>>;
  valid: boolean;
  chosen?: boolean;
  /** Why its figures are no guide to the server, such as a missed SLO. */
  doubt?: string;
  slo?: Slo;
}

/** Nothing, if the id is not that of a load. */
export function testedOfFigures(
  figures: Figures,
  conditionId: string,
  owner: Pick<Tested, "name" | "series" | "source">,
): Tested[] {
  const load = loadOfId(conditionId);
  const values = {
    cost: figures.usdPerMillionOutput,
    throughput: figures.outputTokensPerSecond,
    e2eP95Ms: alone(figures.e2eP95Ms),
    ttftP50Ms: alone(figures.ttftP50Ms),
  };
  return load ? [{ ...owner, load, values, valid: values.throughput !== null }] : [];
}
