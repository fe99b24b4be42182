import {
  Client,
  exceededLimit,
  type Limits,
  type ListedModel,
  LoadFailure,
  type LoadPlan,
  type Progress,
  promptsDigest,
  runClosedLoop,
  type Target,
} from "@throttle/loadgen";
import type { Nanos } from "@throttle/pricing";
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
  | { kind: "measured"; measurement: Measurement }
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
    if (typeof found === "string") return { kind: "refused", problem: `${target.url.display} ${found}.` };
    const { id: model, ...server } = found;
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
    return { kind: "measured", measurement };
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

async function findModel(client: Client, named: string | undefined): Promise<ListedModel | string> {
  if (named !== undefined) {
    // The list only adds detail here, and some servers have none or answer to names that are not on it.
    const listed = await client.listModels().catch(() => []);
    return listed.find(({ id }) => id === named) ?? { id: named };
  }
  const [only, ...others] = await client.listModels();
  if (only === undefined) return "lists no models. Load one, or name it with --model";
  if (others.length === 0) return only;
  const names = [only, ...others.slice(0, 9)].map(({ id }) => id).join(", ");
  return `lists ${others.length + 1} models (${names}${others.length > 9 ? ", ..." : ""}). Choose one with --model`;
}
