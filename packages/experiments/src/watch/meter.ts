import { type EngineName, type Failure, type Gauges, growth, type Reading } from "@throttle/loadgen";
import { type Nanos, toDecimal } from "@throttle/pricing";
import { adviceFor, doubtsAbout, INTERVALS_FOR_ADVICE, type WatchAdvice } from "./advice.ts";
import { type IntervalState, intervalOf, type Moment, type Sighting, secondsBetween } from "./interval.ts";
import { type Basis, type Period, periodOf } from "./period.ts";
import { add, blind, NOTHING, type Tally } from "./tally.ts";

export interface MeterSettings {
  /** The server's name in messages. */
  endpoint: string;
  hourlyRate: Nanos;
  intervalSeconds: number;
  /** For each engine. */
  maxNumSeqs?: number;
}

/** All that is known after one scrape. */
export interface Tick {
  kind: "scrape";
  time: string;
  endpoint: string;
  engine: EngineName;
  models: string[];
  simulated: boolean;
  gpuHourlyRateUsd: string;
  state: IntervalState | "started" | "unreachable";
  problem: string | undefined;
  gauges: Record<keyof Gauges, number | undefined>;
  /** Since the last scrape that succeeded, if this one did too. The intervals add up to the total. */
  interval: Period | undefined;
  window: Period;
  total: Period;
  countsAtEnd: boolean;
  inputOmitsCached: boolean;
  advice: WatchAdvice[];
}

/** An hour, at the default interval. */
export const WINDOW_INTERVALS = 240;
const STARTS_REMEMBERED = 64;
/** A scrape that comes this much after its successor was due had others missed before it. */
const LATE_SECONDS = 5;

/** Turns scrapes into running figures, in constant memory. */
export class Meter {
  #last: Sighting | undefined;
  #missed = false;
  #total = NOTHING;
  readonly #window: Tally[] = [];
  readonly #earlierStarts: number[] = [];

  constructor(private readonly settings: MeterSettings) {}

  /** A failure comes back only when watching is pointless: at the first scrape, or when the URL is several servers'. */
  observe(scraped: Reading | Failure, at: Moment): Tick | Failure {
    const last = this.#last;
    if ("problem" in scraped) return this.#miss(scraped, at);
    const grown = last && growth(last.reading, scraped);
    if (!countsOutput(scraped, grown?.restarted ? undefined : last?.reading)) {
      return this.#miss(
        this.#failure("no-tokens", "gave no count of output tokens. Check that its metrics are on"),
        at,
      );
    }
    if (scraped.startedAt !== undefined && this.#earlierStarts.includes(scraped.startedAt)) {
      const cure = "so the figures so far are wrong. Watch each by its own URL, not through a load balancer";
      return this.#failure("several-servers", `is answered by several servers in turn, ${cure}`);
    }
    const now = { ...at, reading: scraped };
    this.#last = now;
    if (!last || !grown) return this.#tick("started", at, scraped);

    const late = secondsBetween(last, now) > 2 * this.settings.intervalSeconds + LATE_SECONDS;
    const { state, tally } = intervalOf(last, now, grown, this.#missed || late);
    this.#missed = false;
    this.#total = add(this.#total, tally);
    keepLatest(this.#window, tally, WINDOW_INTERVALS);
    const { startedAt } = last.reading;
    if (startedAt !== undefined && scraped.startedAt !== undefined && startedAt !== scraped.startedAt) {
      keepLatest(this.#earlierStarts, startedAt, STARTS_REMEMBERED);
    }
    return { ...this.#tick(state, at, scraped), interval: periodOf(tally, this.#basis(scraped)) };
  }

  /** The time since the last good scrape stays open, as the next one may yet account for its tokens. */
  #miss(failure: Failure, at: Moment): Tick | Failure {
    if (!this.#last) return failure;
    this.#missed = true;
    const open = blind(secondsBetween(this.#last, at));
    return { ...this.#tick("unreachable", at, this.#last.reading, open), problem: failure.problem };
  }

  #tick(state: Tick["state"], at: Moment, reading: Reading, open = NOTHING): Tick {
    const basis = this.#basis(reading);
    const recent = this.#window.reduce(add, open);
    const window = periodOf(recent, basis);
    const observed = this.#window.filter(({ unobservedSeconds }) => unobservedSeconds === 0).length;
    const { running, waiting, swapped, kvUse }: Gauges = state === "unreachable" ? {} : reading.gauges;
    return {
      kind: "scrape",
      time: new Date(at.unixMs).toISOString(),
      endpoint: this.settings.endpoint,
      engine: reading.engine,
      models: [...new Set(reading.scopes.flatMap(({ model }) => model ?? []))],
      simulated: reading.simulated,
      gpuHourlyRateUsd: toDecimal(this.settings.hourlyRate),
      state,
      problem: undefined,
      gauges: { running, waiting, swapped, kvUse },
      interval: undefined,
      window,
      total: periodOf(add(this.#total, open), basis),
      countsAtEnd: reading.countsAtEnd,
      inputOmitsCached: reading.inputOmitsCached,
      advice: [
        ...doubtsAbout(recent, basis),
        ...(observed >= INTERVALS_FOR_ADVICE ? adviceFor(recent, window, basis) : []),
      ],
    };
  }

  #basis(reading: Reading): Basis {
    const { hourlyRate, maxNumSeqs } = this.settings;
    return { hourlyRate, reading, capacity: maxNumSeqs && maxNumSeqs * reading.scopes.length };
  }

  #failure(code: string, whatItDid: string): Failure {
    return { kind: "failed", code, problem: `${this.settings.endpoint} ${whatItDid}.` };
  }
}

/** SGLang has no token counters until its first request ends. Any other gap would be taken for a count from zero. */
function countsOutput({ counters, countsAtEnd, series }: Reading, sameProcess: Reading | undefined): boolean {
  if (counters.outputTokens !== undefined) return true;
  return countsAtEnd && !series.counters.outputTokens && sameProcess?.counters.outputTokens === undefined;
}

function keepLatest<Item>(items: Item[], item: Item, most: number): void {
  if (items.push(item) > most) items.shift();
}
