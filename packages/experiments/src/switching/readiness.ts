import { setTimeout as sleep } from "node:timers/promises";
import { Client, listModels, type Target } from "@throttle/loadgen";
import type { NotReady } from "./switcher.ts";

export interface Server {
  target: Omit<Target, "maxResponseBytes">;
  readyTimeoutMs: number;
}

type Probe = { kind: "ready" } | { kind: "down" | "refused"; problem: string };

const PROBE_EVERY_MS = 250;
const PROBE_LIMITS = { timeoutMs: 5_000, maxResponseBytes: 64 * 1024 * 1024 };

/** Some servers list a model while it is still loading, and only their /health, at 503, says so. */
export async function probe({ target }: Server, signal: AbortSignal): Promise<Probe> {
  const root = { ...target.url, basePath: target.url.basePath.replace(/\/v1$/, "") };
  const [api, health] = [target.url, root].map((url) => new Client({ ...target, ...PROBE_LIMITS, url })) as [
    Client,
    Client,
  ];
  const close = (): Promise<unknown> => Promise.all([api.close(), health.close()]);
  signal.addEventListener("abort", close);
  try {
    const list = await listModels(api);
    if (list.kind === "cancelled") return { kind: "down", problem: "" };
    if (list.kind === "failed") return { kind: list.code === "http-401" ? "refused" : "down", problem: list.problem };
    const answer = await health.request("/health", undefined, "", { push() {}, finish: () => ({ kind: "ready" }) });
    const loading = "code" in answer && answer.code.startsWith("http-5");
    return loading ? { kind: "down", problem: answer.problem } : { kind: "ready" };
  } finally {
    signal.removeEventListener("abort", close);
    await close();
  }
}

/** What a switcher knows besides the probe: that the wait is over, must go on, or has failed. */
export type Doubt = (probe: Probe) => { waitingFor: string } | NotReady;

export async function waitUntilReady(server: Server, signal: AbortSignal, doubt?: Doubt): Promise<NotReady> {
  const untilMs = performance.now() + server.readyTimeoutMs;
  while (!signal.aborted) {
    const seen = await probe(server, signal);
    const doubted = doubt?.(seen);
    if (doubted && "problem" in doubted) return doubted;
    if (seen.kind === "refused") return seen;
    const waitingFor = seen.kind === "ready" ? doubted?.waitingFor : seen.problem;
    if (waitingFor === undefined) break;
    if (performance.now() >= untilMs) {
      const seconds = server.readyTimeoutMs / 1000;
      return { problem: `The server was not ready after ${seconds} s (--ready-timeout). ${waitingFor}` };
    }
    await sleep(PROBE_EVERY_MS);
  }
  return undefined;
}
