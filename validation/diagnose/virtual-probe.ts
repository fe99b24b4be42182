import { type Observation, probeLoads } from "@throttle/experiments";
import { type Load, type Reading, readMetrics } from "@throttle/loadgen";
import { type EngineSettings, Machine, VirtualClock } from "@throttle/simulator";
import { sum } from "@throttle/stats";
import { Random } from "../support/random.ts";

/** A simulated server, the way to it, and what it is sent. */
export interface Setup {
  server: Partial<EngineSettings>;
  concurrency?: number[];
  promptTokens?: number;
  outputTokens?: number;
  /** Lengths vary by up to this share, either way. */
  lengthSpread?: number;
  roundTripMs?: number;
  /** Each chunk is held up on the way by up to this long, and none overtakes another. */
  deliveryJitterMs?: number;
  /** Other people who keep the server busy throughout. */
  strangers?: number;
}

type Stream = NonNullable<Observation["streams"]>[number] & { inputTokens: number };

const SCRAPE_EVERY_MS = 250;
const LIMIT_SECONDS = 60;

/** Sends the command's own loads on a virtual clock, and scrapes the server as the command does. */
export async function virtualProbe(setup: Setup): Promise<Observation[]> {
  const { concurrency = [1, 4, 8], promptTokens = 45, outputTokens = 128, lengthSpread = 0 } = setup;
  const { roundTripMs = 0, deliveryJitterMs = 0, strangers = 0 } = setup;
  const clock = new VirtualClock();
  const machine = new Machine({ prefixCaching: false, ...setup.server }, clock);
  const random = new Random(setup.server.seed ?? 1);
  const about = (length: number): number => Math.round(length * (1 + lengthSpread * (2 * random.share() - 1)));
  const scrape = async (): Promise<Reading> => readMetrics(await machine.metrics()) as Reading;

  function send(onEnd: (stream: Stream) => void): void {
    const job = { prompt: "", promptTokens: about(promptTokens), outputTokens: about(outputTokens) };
    const sentMs = clock.nowMs;
    const timesMs: number[] = [];
    const onToken = (): void => {
      const atMs = Math.max(timesMs.at(-1) ?? 0, clock.nowMs + roundTripMs / 2 + deliveryJitterMs * random.share());
      if (timesMs.push(atMs) < job.outputTokens) return;
      const gapsMs = timesMs.slice(1).map((ms, index) => ms - (timesMs[index] ?? 0));
      const lengths = { inputTokens: job.promptTokens, outputTokens: job.outputTokens };
      clock.at(atMs, () => onEnd({ sentMs, firstOutputMs: timesMs[0] ?? 0, gapsMs, ...lengths }));
    };
    clock.at(sentMs + roundTripMs / 2, () => machine.submit({ ...job, onToken }));
  }

  async function observe(load: Load): Promise<Observation> {
    const streams: Stream[] = [];
    const during: Reading[] = [];
    const before = await scrape();
    const fromMs = clock.nowMs;
    const count = "count" in load.block ? load.block.count : Infinity;
    let [started, endedMs] = [0, fromMs];
    const next = (): void => {
      if (started >= count || clock.nowMs >= fromMs + (load.mostSeconds ?? Infinity) * 1000) return;
      started++;
      send((stream) => {
        streams.push(stream);
        endedMs = clock.nowMs;
        next();
      });
    };
    for (let user = 0; user < load.value; user++) next();
    for (
      clock.advance(fromMs + SCRAPE_EVERY_MS);
      streams.length < started;
      clock.advance(clock.nowMs + SCRAPE_EVERY_MS)
    )
      during.push(await scrape());
    const total = (read: (stream: Stream) => number): number => sum(streams.map(read));
    const condition: Observation["condition"] = {
      ...{ load, valid: true, seconds: (endedMs - fromMs) / 1000, peakInFlight: load.value },
      requests: { valid: started, failed: 0 },
      inputTokens: total((stream) => stream.inputTokens),
      outputTokens: total((stream) => stream.outputTokens),
      ttftMs: { mean: total(({ sentMs, firstOutputMs }) => firstOutputMs - sentMs) / started },
      tpotMs: { mean: total(({ gapsMs }) => sum(gapsMs) / gapsMs.length) / started },
      blocks: [{ clientBound: false }],
    };
    return { condition, streams, windows: [{ before, during, after: await scrape() }] };
  }

  const forever = (): void => send(forever);
  for (let stranger = 0; stranger < strangers; stranger++) forever();
  const asked = concurrency.map((value): Load => ({ kind: "closed", value, maxInFlight: value, block: { count: 0 } }));
  const observations: Observation[] = [];
  for (const load of probeLoads(asked, false, LIMIT_SECONDS)) observations.push(await observe(load));
  return observations;
}

export function withoutMetrics(observations: readonly Observation[]): Observation[] {
  return observations.map(({ condition, streams }) => ({ condition, streams }));
}
