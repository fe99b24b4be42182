import type { Client, ListedModel } from "@throttle/loadgen";

export type FoundModel = { kind: "found"; model: ListedModel; warning?: string } | { kind: "unclear"; problem: string };

const NAMES_SHOWN = 10;

/** The named model, or the only one that the server lists. */
export async function findModel(client: Client, named: string | undefined): Promise<FoundModel> {
  // With a name the list only adds detail, and some servers have none.
  const listed = await (named === undefined ? client.listModels() : client.listModels().catch(() => []));
  const names =
    listed
      .slice(0, NAMES_SHOWN)
      .map(({ id }) => id)
      .join(", ") + (listed.length > NAMES_SHOWN ? ", ..." : "");
  if (named !== undefined) {
    // Ollama lists a model with its tag, and answers without it.
    const model = listed.find(({ id }) => id === named || id === `${named}:latest`);
    const warning =
      model || listed.length === 0 ? undefined : `the server lists ${names}, not "${named}". Check --model.`;
    return { kind: "found", model: { ...model, id: named }, warning };
  }
  const [model] = listed;
  if (model === undefined) return { kind: "unclear", problem: "lists no models. Load one, or name it with --model" };
  if (listed.length === 1) return { kind: "found", model };
  return { kind: "unclear", problem: `lists ${listed.length} models (${names}). Choose one with --model` };
}
