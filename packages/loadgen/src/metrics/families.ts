import type { Engine, Source } from "./engines.ts";
import type { MetricSample } from "./exposition.ts";
import type { Scope, Series } from "./reading.ts";

/** One engine's samples, by their names after its prefix. */
export class Families {
  readonly byName: Map<string, MetricSample[]> = new Map();
  readonly #scopes = new Map<string, Scope>();

  constructor(
    readonly engine: Engine,
    samples: readonly MetricSample[],
  ) {
    // Exporters that keep colons for recording rules write an underscore.
    const prefix = new RegExp(`^${engine.prefix}[:_]`);
    for (const sample of samples) {
      if (!prefix.test(sample.name)) continue;
      const name = sample.name.slice(engine.prefix.length + 1);
      const family = this.byName.get(name);
      if (family) family.push(sample);
      else this.byName.set(name, [sample]);
    }
  }

  /** The series of the first source that the scrape has. */
  find(sources: readonly Source[], kind: "gauge" | "cumulative"): Series | undefined {
    const samples = sources.map((source) => this.#samplesOf(source)).find((found) => found !== undefined);
    if (!samples) return undefined;
    const { brokenDownBy = "", repeatedBy = [], engineLabel = "" } = this.engine;
    const totals = kind === "gauge" ? samples.filter(({ labels }) => labels.get(brokenDownBy) === "") : [];
    const series = new Map<string, { scope: string; value: number }>();
    for (const { name, labels, value } of totals.length > 0 ? totals : samples) {
      const key = JSON.stringify([name, [...labels].filter(([label]) => !repeatedBy.includes(label)).sort()]);
      const scope = { model: labels.get("model_name"), engine: labels.get(engineLabel) };
      const scopeKey = JSON.stringify(scope);
      this.#scopes.set(scopeKey, scope);
      series.set(key, {
        scope: scopeKey,
        value: Math.max(value < 0 ? Number.NaN : value, series.get(key)?.value ?? 0),
      });
    }
    return series;
  }

  /** Those of every series found so far. SGLang's front end names no engine, and is no scope beside its engines'. */
  scopes(): Scope[] {
    const all = [...this.#scopes.values()];
    const withEngines = new Set(all.filter(({ engine }) => engine !== undefined).map(({ model }) => model));
    return all.filter(({ model, engine }) => engine !== undefined || !withEngines.has(model));
  }

  #samplesOf(source: Source): MetricSample[] | undefined {
    if (typeof source === "string") return this.byName.get(source);
    if ("sumOf" in source) {
      const parts = source.sumOf.map((name) => this.byName.get(name));
      return parts.every((part) => part !== undefined) ? parts.flat() : undefined;
    }
    const labelled = this.byName.get(source.name)?.filter(({ labels }) => labels.has(source.label));
    if (!labelled?.length) return undefined;
    return labelled.filter(({ labels }) => source.among.includes(labels.get(source.label) ?? ""));
  }
}
