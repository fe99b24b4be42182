import { createHistogram } from "node:perf_hooks";

export type Percentile = "p50" | "p90" | "p95" | "p99";

export interface DistributionSummary extends Record<Percentile, number> {
  count: number;
  mean: number;
  /** 95% intervals from the order statistics, which assume no shape. A bound is null where the sample cannot give it. */
  intervals: Record<Percentile, { low: number | null; high: number | null }>;
}

const STEPS_PER_MS = 1000;
const LONGEST_MS = 2 * 86_400_000;
const TAIL = 0.025;
/** A binomial has nothing worth counting beyond this many deviations from its mean. */
const REACH = 10;

/** Durations in milliseconds, in constant memory. A percentile is within 0.1%, or a microsecond, of the exact one. */
export class Distribution {
  readonly #histogram = createHistogram({ lowest: 1, highest: LONGEST_MS * STEPS_PER_MS + 1, figures: 3 });
  #count = 0;
  #sum = 0;
  #least = Infinity;
  #most = 0;

  add(ms: number): void {
    const value = Math.min(Math.max(ms, 0), LONGEST_MS);
    // The histogram takes no zero.
    this.#histogram.record(Math.round(value * STEPS_PER_MS) + 1);
    this.#count++;
    this.#sum += value;
    if (value < this.#least) this.#least = value;
    if (value > this.#most) this.#most = value;
  }

  get mean(): number {
    return this.#sum / Math.max(1, this.#count);
  }

  /** Moves every value into `whole`, and leaves this one empty. */
  drainInto(whole: Distribution): void {
    if (this.#count === 0) return;
    whole.#histogram.add(this.#histogram);
    whole.#count += this.#count;
    whole.#sum += this.#sum;
    whole.#least = Math.min(whole.#least, this.#least);
    whole.#most = Math.max(whole.#most, this.#most);
    this.#histogram.reset();
    [this.#count, this.#sum, this.#least, this.#most] = [0, 0, Infinity, 0];
  }

  /** Null when it is empty. */
  summary(): DistributionSummary | null {
    if (this.#count === 0) return null;
    const each = <Value>(of: (fraction: number) => Value): Record<Percentile, Value> => ({
      p50: of(0.5),
      p90: of(0.9),
      p95: of(0.95),
      p99: of(0.99),
    });
    return {
      count: this.#count,
      mean: this.mean,
      ...each((fraction) => this.#percentile(fraction)),
      intervals: each((fraction) => {
        const [low, high] = boundingRanks(this.#count, fraction);
        return { low: low < 0 ? null : this.#at(low), high: high >= this.#count ? null : this.#at(high) };
      }),
    };
  }

  /** Interpolates as `percentile` does. */
  #percentile(fraction: number): number {
    const rank = (this.#count - 1) * fraction;
    const below = this.#at(Math.floor(rank));
    return below + (this.#at(Math.ceil(rank)) - below) * (rank % 1);
  }

  #at(rank: number): number {
    if (rank === 0) return this.#least;
    if (rank === this.#count - 1) return this.#most;
    const steps = this.#histogram.percentile((100 * (rank + 1)) / this.#count) - 1;
    return Math.min(this.#most, Math.max(this.#least, steps / STEPS_PER_MS));
  }
}

/** How many values lie under the true percentile is binomial. These ranks, from 0, leave at most 2.5% on each side. */
function boundingRanks(count: number, fraction: number): [low: number, high: number] {
  const reach = REACH * (1 + Math.sqrt(count * fraction * (1 - fraction)));
  const [from, to] = [Math.max(0, Math.floor(count * fraction - reach)), Math.min(count, count * fraction + reach)];
  const cumulative: number[] = [];
  let total = 0;
  for (let under = from, weight = 1; under <= to; under++) {
    total += weight;
    cumulative.push(total);
    weight *= ((count - under) * fraction) / ((under + 1) * (1 - fraction));
  }
  return [
    from + cumulative.findLastIndex((weight) => weight <= TAIL * total),
    from + cumulative.findIndex((weight) => weight >= (1 - TAIL) * total),
  ];
}
