import { setTimeout as sleep } from "node:timers/promises";
import { type Scrape, scrape } from "@throttle/loadgen";
import type { RunReport } from "../evidence/run-report.ts";
import { previewRun, refusalOf } from "../run/preview.ts";
import { runBenchmark, type Watcher } from "../run/run.ts";
import { artifactOf, failureArtifactOf, type Stage, type TuningArtifact } from "./artifact.ts";
import { audit } from "./audit.ts";
import { namesExporter, type Setup, setupOf, type TuningSpec } from "./setup.ts";
import { setupDoubts } from "./sufficiency.ts";
import { WindowRecorder } from "./window.ts";

const POLL_MS = 1_000;
const SCRAPE_TIMEOUT_MS = 4_000;

/** `kept` is what goes in the smoke report's place: the report if it is complete and valid, or the fixed failure artifact. */
export type TuningResult =
  | { kind: "analysed"; kept: RunReport; artifact: TuningArtifact }
  | { kind: "failed"; kept: object; problem: string }
  | { kind: "cancelled"; kept: object }
  | { kind: "refused"; problem: string };

/** One ordinary smoke run, with the exporter read before, during and after it. Nothing here can change the server. */
export async function runTuning(spec: TuningSpec, watcher: Watcher = {}): Promise<TuningResult> {
  const setup = preflight(spec);
  if (typeof setup === "string") return { kind: "refused", problem: setup };
  for (const { message } of setupDoubts(setup)) watcher.onWarning?.(`this run can give no candidate. ${message}`);
  if (setup.concurrency < setup.maxNumSeqs)
    watcher.onWarning?.("this run can give no candidate, since --concurrency is below max_num_seqs.");

  const read = (signal = watcher.signal): Promise<Scrape> =>
    scrape(spec.metricsUrl, { timeoutMs: SCRAPE_TIMEOUT_MS, signal });
  const first = await read();
  if (first.kind !== "scraped") return unread(first);
  const { engine } = first.reading;
  if (engine !== "vllm") return failed("metrics", `These are ${engine}'s metrics, and tuning has rules only for vLLM.`);
  const recorder = new WindowRecorder(first.reading, performance.now());

  // Whichever of the traffic and the polling ends first ends the other.
  const ended = new AbortController();
  const signal = AbortSignal.any([ended.signal, ...(watcher.signal ? [watcher.signal] : [])]);
  const [run, polled] = await Promise.all([
    runBenchmark(spec.run, { ...watcher, signal }).finally(() => ended.abort()),
    poll(read, recorder, signal).finally(() => ended.abort()),
  ]);
  if (run.kind === "refused") return { kind: "refused", problem: run.problem };
  const report =
    run.kind === "ran" && run.report.status === "complete" && !run.report.totals.failed ? run.report : undefined;
  if (polled.kind === "failed" || watcher.signal?.aborted) return unread(polled, report);
  if (!report) return failed("traffic", ("problem" in run && run.problem) || "The run did not finish.");

  const last = await read();
  if (last.kind !== "scraped") return unread(last, report);
  recorder.add(last.reading, performance.now());
  const audited = audit(artifactOf(report, setup, recorder.window()), report);
  if (audited.kind === "passed") return { kind: "analysed", kept: report, artifact: audited.artifact };
  const broken = audited.broken.join(", ");
  return failed("safety-audit", `The analysis failed its safety audit (${broken}). Please report this.`, report);
}

/** A string is why nothing may be sent. */
function preflight(spec: TuningSpec): Setup | string {
  const preview = previewRun(spec.run);
  const setup = namesExporter(spec)
    ? "A label, note or setting has the exporter's host in it, and a report holds none. Leave that out"
    : setupOf(preview.manifest, spec.exclusiveMetrics);
  if (typeof setup === "string") return `${setup}. Nothing was sent.`;
  const refusal = refusalOf(preview);
  return refusal?.kind === "refused" ? refusal.problem : setup;
}

type Unread = Exclude<Scrape, { kind: "scraped" }>;

async function poll(
  read: (signal: AbortSignal) => Promise<Scrape>,
  recorder: WindowRecorder,
  signal: AbortSignal,
): Promise<Unread> {
  for (let startedMs = performance.now(); ; ) {
    await sleep(Math.max(0, startedMs + POLL_MS - performance.now()), undefined, { signal }).catch(() => {});
    startedMs = performance.now();
    const scraped = await read(signal);
    if (scraped.kind !== "scraped") return scraped;
    recorder.add(scraped.reading, performance.now());
  }
}

function unread(scraped: Unread, report?: RunReport): TuningResult {
  if (scraped.kind === "cancelled") return { kind: "cancelled", kept: report ?? failureArtifactOf("cancelled") };
  // The client's own cure for these is a key, which this path never sends to an exporter.
  const wantsKey = ["http-401", "http-403"].includes(scraped.code);
  const problem = wantsKey
    ? "The exporter wants credentials, and tuning sends none. Give one that needs none."
    : scraped.problem;
  return failed("metrics", problem, report);
}

function failed(stage: Stage, problem: string, report?: RunReport): TuningResult {
  return { kind: "failed", kept: report ?? failureArtifactOf(stage), problem };
}
