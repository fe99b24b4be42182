import { html } from "hono/html";
import { loadSchema, type Manifest } from "../../evidence/manifest.ts";
import type { Condition, RunReport } from "../../evidence/run-report.ts";
import { exact, usd } from "../parts/figures.ts";
import { type Content, type Source, tag } from "../parts/markup.ts";

/** A run as the page shows it. */
export interface Run {
  file: string;
  /** No other run on the page has it. */
  name: string;
  series: number;
  report: RunReport;
}

export type Load = Condition["load"];

export const LOAD_KINDS: Record<Load["kind"], { axis: string; name: (value: string) => string }> = {
  closed: { axis: "Concurrency", name: (value) => `concurrency ${value}` },
  constant: { axis: "Requests a second, evenly spaced", name: (value) => `${value} requests/s` },
  poisson: { axis: "Requests a second, Poisson", name: (value) => `${value} requests/s (Poisson)` },
  replay: { axis: "Times the trace's own speed", name: (value) => `replay at ${value}×` },
};

export function loadName({ kind, value }: Load): string {
  return LOAD_KINDS[kind].name(exact(value));
}

/** A comparison keeps only its loads' ids, such as `closed:8`. */
export function loadNameOfId(id: string): string {
  const [kind, value] = id.split(":");
  const { data } = loadSchema.safeParse({ kind, value: Number(value), maxInFlight: null });
  return data ? loadName(data) : id;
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

export function sourceTags(reports: readonly RunReport[]): Content {
  return [...new Set(reports.map(sourceOf))].map(tag);
}

export function priceBasis({ cost }: Manifest): Content {
  if (cost.model === "unknown") return "No price was given, so the cost is unknown.";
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
