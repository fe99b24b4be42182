import { html } from "hono/html";
import type { Manifest } from "../../evidence/manifest.ts";
import type { Condition, RunReport } from "../../evidence/run-report.ts";
import type { Tested } from "../loads/tested.ts";
import { alone, usd } from "../parts/figures.ts";
import { type Content, type Source, tag } from "../parts/markup.ts";

/** A run as the page shows it. */
export interface Run {
  file: string;
  /** No other run on the page has it. */
  name: string;
  series: number;
  report: RunReport;
}

export function chosenOf({ conditions, best }: RunReport): Condition | undefined {
  return conditions.find(({ id }) => id === best.conditionId);
}

const DOUBTS: Record<string, string> = {
  "client-bound": "Client-bound",
  "rate-not-kept": "Rate not kept",
  "concurrency-not-reached": "Concurrency not seen",
};

/** Why a valid load's figures may not be those of the server under that load. */
export function doubtOf({ reasons }: Condition): string | undefined {
  return reasons.map(({ code }) => DOUBTS[code]).find((doubt) => typeof doubt === "string");
}

export function sourceOf({ simulated, manifest }: Pick<RunReport, "simulated" | "manifest">): Source {
  return simulated || manifest.provenance.evidenceSource === "synthetic_validation" ? "SIMULATED" : "MEASURED";
}

export function testedOf({ name, series, report }: Run): Tested[] {
  return report.conditions.map((condition) => ({
    ...{ name, series, source: sourceOf(report), load: condition.load, valid: condition.valid },
    values: {
      cost: condition.usdPerMillion?.output,
      throughput: condition.outputTokensPerSecond,
      e2eP95Ms: condition.blockP95Ms.e2e,
      e2eP50Ms: alone(condition.e2eMs?.p50),
      ttftP95Ms: condition.blockP95Ms.ttft,
      ttftP50Ms: alone(condition.ttftMs?.p50),
    },
    chosen: report.conditions.length > 1 && condition.id === report.best.conditionId,
    doubt: doubtOf(condition) ?? (condition.slo === "missed" ? "SLO missed" : undefined),
    slo: report.manifest.slo,
  }));
}

export function priceBasis({ cost }: Manifest): Content {
  if (cost.model === "unknown")
    return html`The cost is unknown. Give <code>throttle report</code> a <code>--gpu-hourly-rate</code>.`;
  if (cost.model === "dedicated-hourly") return html`${tag("ASSUMED")} ${usd(Number(cost.hourlyUsd))} an hour`;
  const price =
    cost.model === "user-supplied"
      ? `${usd(Number(cost.totalUsd))} for the run`
      : `${usd(Number(cost.activeSecondUsd))} an active second`;
  return html`${tag("ASSUMED")} ${price}, which cannot be divided among loads`;
}

export function setupFacts({
  model,
  provenance: { serverName, serverVersion, accelerator },
}: Manifest): (string | null)[] {
  return [model, serverName && `${serverName} ${serverVersion ?? ""}`.trim(), accelerator];
}
