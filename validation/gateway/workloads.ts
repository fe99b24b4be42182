import { setTimeout as sleep } from "node:timers/promises";
import { percentile } from "@throttle/stats";
import { pacedStreams } from "./paced-streams.ts";
import { chatRequest } from "./payloads.ts";
import { cpuUs, peakMegabytes } from "./process-usage.ts";
import { type Endpoint, wrk } from "./wrk.ts";

export const CONNECTIONS = 64;

export interface Subject extends Endpoint {
  name: string;
  pid: number;
  /** How many answers it has given, over all workloads. */
  answered: number;
}

export interface Settings {
  seconds: number;
  folder: string;
}

export type Figures = Record<"perSecond" | "cpuUs" | "p50Ms" | "p99Ms" | "peakMegabytes", number>;
type Workload = (subject: Subject, settings: Settings) => Promise<Figures>;

function posting(bytes: number, connections: number): Workload {
  const body = chatRequest(bytes);
  return async (subject, { seconds, folder }) => {
    const before = cpuUs(subject.pid);
    const result = await wrk(subject, body, { connections, seconds }, folder);
    const used = cpuUs(subject.pid) - before;
    subject.answered += result.requests;
    return {
      ...result,
      perSecond: result.requests / result.seconds,
      cpuUs: used / result.requests,
      peakMegabytes: peakMegabytes(subject.pid),
    };
  };
}

const streaming: Workload = async (subject) => {
  const [before, startMs] = [cpuUs(subject.pid), performance.now()];
  const delaysMs = await pacedStreams(subject, CONNECTIONS);
  subject.answered += CONNECTIONS;
  return {
    perSecond: delaysMs.length / ((performance.now() - startMs) / 1000),
    cpuUs: (cpuUs(subject.pid) - before) / delaysMs.length,
    p50Ms: percentile(delaysMs, 0.5),
    p99Ms: percentile(delaysMs, 0.99),
    peakMegabytes: peakMegabytes(subject.pid),
  };
};

export const WORKLOADS = {
  small: posting(1024, CONNECTIONS),
  smallAlone: posting(1024, 1),
  large: posting(200 * 1024, CONNECTIONS),
  largeAlone: posting(200 * 1024, 1),
  streams: streaming,
} satisfies Record<string, Workload>;

export type WorkloadName = keyof typeof WORKLOADS;

/** A slow gateway is still working off requests when the load stops, and would take the core from the next. */
export async function untilIdle({ pid }: Subject): Promise<void> {
  for (let before = -Infinity; cpuUs(pid) - before > 10_000; await sleep(200)) before = cpuUs(pid);
}
