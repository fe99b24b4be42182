import {
  Client,
  exceededLimit,
  type Limits,
  LoadFailure,
  type LoadPlan,
  type Progress,
  promptsDigest,
  runClosedLoop,
  type Target,
} from "@throttle/loadgen";
import type { Nanos } from "@throttle/pricing";
import { findModel } from "./find-model.ts";
import type { Measurement } from "./measurement.ts";
import { summarise } from "./summarise.ts";

export interface MeasureRequest {
  target: Target;
  /** Left out, it is the only model that the server lists. */
  model?: string;
  hourlyRate: Nanos;
  plan: LoadPlan;
  limits: Limits;
  signal?: AbortSignal;
  onProgress?: (progress: Progress & { model: string }) => void;
}

export type MeasureResult =
  | { kind: "measured"; measurement: Measurement; warning: string | undefined }
  /** No load was sent. */
  | { kind: "refused"; problem: string }
  | { kind: "failed"; problem: string }
  | { kind: "cancelled" };

const SIMULATOR = "throttle-simulator";

/** Measures dollars per million tokens on a live server, within limits that are checked before any traffic. */
export async function measure(request: MeasureRequest): Promise<MeasureResult> {
  const { target, plan, limits, hourlyRate, signal, onProgress } = request;
  const exceeded = exceededLimit(plan, hourlyRate, limits);
  if (exceeded) return { kind: "refused", problem: `${exceeded}. Nothing was sent.` };

  const client = new Client(target);
  const tooLong = `The measurement passed its limit of ${limits.maxElapsedSeconds} s. Plan less, or raise --max-elapsed-seconds.`;
  const deadline = setTimeout(() => client.close(new LoadFailure(tooLong)), limits.maxElapsedSeconds * 1000);
  const cancel = (): Promise<void> => client.close();
  signal?.addEventListener("abort", cancel);
  try {
    const found = await findModel(client, request.model);
    if (found.kind === "unclear") return { kind: "refused", problem: `${target.url.display} ${found.problem}.` };
    const { id: model, ...server } = found.model;
    const blocks = await runClosedLoop(client, model, plan, (progress) => onProgress?.({ ...progress, model }));
    const { promptCache, requestsPerBlock, concurrency, maxTokens } = plan;
    const promptsSha256 = promptsDigest(plan.prompts.slice(0, plan.blocks * requestsPerBlock));
    const measurement: Measurement = {
      endpoint: target.url.display,
      model,
      simulated: server.ownedBy === SIMULATOR,
      server,
      workload: { promptsSha256, promptCache, requestsPerBlock, concurrency, maxTokens },
      ...summarise(blocks, hourlyRate),
    };
    return { kind: "measured", measurement, warning: found.warning };
  } catch (error) {
    if (signal?.aborted) return { kind: "cancelled" };
    if (error instanceof LoadFailure) return { kind: "failed", problem: error.message };
    throw error;
  } finally {
    clearTimeout(deadline);
    signal?.removeEventListener("abort", cancel);
    await client.close();
  }
}
