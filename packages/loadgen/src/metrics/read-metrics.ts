import { type Failure, failure } from "../client/outcome.ts";
import { ENGINES, HOW_TO_ENABLE, type Source } from "./engines.ts";
import { type MetricSample, parseExposition } from "./exposition.ts";
import { Families } from "./families.ts";
import type { Cumulative, Gauges, Reading } from "./reading.ts";
import { settingsOf } from "./settings.ts";
import { combine, mapDefined, totalsOf } from "./totals.ts";

/**
 * Reads the text of a scrape, which ends with a line break. Tell the results apart with `"problem" in result`.
 * A problem starts with a verb, for the server's name to go before it.
 */
export function readMetrics(text: string): Reading | Failure {
  const samples = parseExposition(text);
  if ("problem" in samples) return samples;
  const readings = ENGINES.map((engine) => readingOf(new Families(engine, samples), samples)).filter(
    ({ scopes }) => scopes.length > 0,
  );
  const [reading, another] = readings;
  if (reading && another) {
    const both = `${reading.engine} and ${another.engine}`;
    return failure("several-engines", `has the metrics of both ${both}. Give the /metrics of one server`);
  }
  if (reading) return reading;
  return samples.some(({ name }) => name.startsWith("throttle_"))
    ? failure("no-engine", "is Throttle's own gateway. Give the /metrics of the model server behind it")
    : failure("no-engine", `has no metrics of a model server that Throttle knows. ${HOW_TO_ENABLE}`);
}

function readingOf(families: Families, samples: readonly MetricSample[]): Reading {
  const { engine } = families;
  const withSuffix = (suffix: string) => (names: string[]) =>
    families.find(
      names.map((name) => name + suffix),
      "cumulative",
    );
  const series: Cumulative = {
    counters: mapDefined(engine.counters, (sources: Source[]) => families.find(sources, "cumulative")),
    sums: mapDefined(engine.histograms, withSuffix("_sum")),
    counts: mapDefined(engine.histograms, withSuffix("_count")),
  };
  const gauges = mapDefined(engine.gauges, (sources: Source[], name: keyof Gauges) =>
    combine(families.find(sources, "gauge"), name === "kvUse" ? highest : undefined),
  );
  const [start] = samples.filter(({ name, value }) => name === "process_start_time_seconds" && value > 0);
  return {
    engine: engine.name,
    ...totalsOf(series),
    gauges,
    settings: settingsOf(families),
    scopes: families.scopes(),
    startedAt: start?.value,
    simulated: samples.some(({ name }) => name === "throttle_simulator"),
    countsAtEnd: engine.countsAtEnd ?? false,
    inputOmitsCached: (engine.countsComputedInput ?? false) && !series.counters.cachedInputTokens,
    series,
  };
}

function highest(values: number[]): number {
  return values.reduce((most, value) => Math.max(most, value));
}
