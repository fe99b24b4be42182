export { type Growth, growth } from "./growth.ts";
export { readMetrics } from "./read-metrics.ts";
export type { Counters, EngineName, Gauges, Histogram, HistogramName, Histograms, Reading, Scope } from "./reading.ts";
export { metricsUrlOf, type Scrape, type ScrapeOptions, scrape } from "./scrape.ts";
