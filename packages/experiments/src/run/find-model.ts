import { Client, type Limits, type ListedModel, listModels, type Stop, type Target } from "@throttle/loadgen";

/** A run that sent no load. `refused` is the user's to correct, and `failed` the server's. */
export type NotRun = { kind: "refused" | "failed"; problem: string } | { kind: "cancelled" };

export function notRunBy({ reason, problem }: Stop): NotRun {
  return reason === "cancelled" ? { kind: "cancelled" } : { kind: "failed", problem };
}

export interface FoundModel {
  kind: "found";
  model: ListedModel;
  simulated: boolean;
  warning?: string;
}

export interface Search {
  target: Omit<Target, "maxResponseBytes">;
  /** Left out, it is the only model that the server lists. */
  model?: string;
  limits: Limits;
  signal?: AbortSignal;
}

const NAMES_SHOWN = 10;
const LIST_TIMEOUT_MS = { least: 2_000, most: 15_000 };
const LARGEST_LIST_BYTES = 64 * 1024 * 1024;
const SIMULATOR = "throttle-simulator";

/** The named model, or the only one that the server lists. */
export async function findModel({ target, model: named, limits, signal }: Search): Promise<FoundModel | NotRun> {
  const timeoutMs = Math.min(
    Math.max(target.timeoutMs, LIST_TIMEOUT_MS.least),
    limits.maxElapsedSeconds * 1000,
    LIST_TIMEOUT_MS.most,
  );
  const client = new Client({ ...target, timeoutMs, maxResponseBytes: LARGEST_LIST_BYTES });
  const cancel = (): Promise<void> => client.close();
  signal?.addEventListener("abort", cancel);
  const list = await listModels(client);
  signal?.removeEventListener("abort", cancel);
  await client.close();
  // With a name the list only adds detail, and some servers have none.
  if (list.kind !== "listed" && named === undefined) return list;

  const listed = list.kind === "listed" ? list.models : [];
  const names =
    listed
      .slice(0, NAMES_SHOWN)
      .map(({ id }) => id)
      .join(", ") + (listed.length > NAMES_SHOWN ? ", ..." : "");
  const found = (model: ListedModel, warning?: string): FoundModel => ({
    kind: "found",
    model,
    simulated: model.ownedBy === SIMULATOR,
    warning,
  });
  if (named !== undefined) {
    // Ollama lists a model with its tag, and answers without it.
    const model = listed.find(({ id }) => id === named || id === `${named}:latest`);
    const unlisted = model === undefined && listed.length > 0;
    return found(
      { ...model, id: named },
      unlisted ? `the server lists ${names}, not "${named}". Check --model.` : undefined,
    );
  }
  const [model] = listed;
  if (model && listed.length === 1) return found(model);
  const problem = model
    ? `lists ${listed.length} models (${names}). Choose one with --model`
    : "lists no models. Load one, or name it with --model";
  return { kind: "refused", problem: `${target.url.display} ${problem}.` };
}
