import { loadSchema } from "./manifest.ts";
import type { Condition } from "./run-report.ts";

export type Load = Condition["load"];

export const LOAD_KINDS: Record<Load["kind"], { axis: string; name: (value: string) => string }> = {
  closed: { axis: "Concurrency", name: (value) => `concurrency ${value}` },
  constant: { axis: "Requests a second, evenly spaced", name: (value) => `${value} requests/s` },
  poisson: { axis: "Requests a second, Poisson", name: (value) => `${value} requests/s (Poisson)` },
  replay: { axis: "Times the trace's own speed", name: (value) => `${value}× replay` },
};

export function loadName({ kind, value }: Pick<Load, "kind" | "value">): string {
  return LOAD_KINDS[kind].name(value.toLocaleString("en", { maximumSignificantDigits: 6 }));
}

/** A comparison keeps only its loads' ids, such as `closed:8`. */
export function loadOfId(id: string): Load | undefined {
  const [kind, value] = id.split(":");
  return loadSchema.safeParse({ kind, value: Number(value), maxInFlight: null }).data;
}

export function loadNameOfId(id: string): string {
  const load = loadOfId(id);
  return load ? loadName(load) : id;
}
