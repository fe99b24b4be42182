import { readFile, stat, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { inPrivateFolder, runChild } from "./child.ts";
import { type BatchResult, readResult } from "./result.ts";
import { type Batch, type GuidellmRun, RESULT_FILE, scenarioOf } from "./scenario.ts";

const SCENARIO_FILE = "scenario.json";
/** A request takes about 3 kB of the result. */
const LARGEST_RESULT_BYTES = 400_000_000;
export const LARGEST_BATCH = 100_000;

/** A lost batch may have sent any part of its requests. */
export type Sent = ({ kind: "read" } & BatchResult) | { kind: "lost"; problem: string };

export function sendBatch(run: GuidellmRun, batch: Batch, signal: AbortSignal): Promise<Sent> {
  const { executable, target, workers, slo } = run;
  // Its workers all draw the same Poisson gaps, so that with ten of them each gap comes ten times.
  const processes = workers !== "auto" ? workers : batch.load.kind === "poisson" ? 1 : undefined;
  return inPrivateFolder(async (folder) => {
    await writeFile(join(folder, SCENARIO_FILE), JSON.stringify(scenarioOf(run, batch)), { mode: 0o600 });
    const ending = await runChild({
      ...{ executable, folder, signal },
      args: ["run", "--config", SCENARIO_FILE, "--disable-console"],
      settings: {
        GUIDELLM__SPEC__BACKEND__API_KEY: target.apiKey,
        GUIDELLM__MAX_WORKER_PROCESSES: processes?.toString(),
      },
    });
    if (ending.kind === "not-started" || ending.status !== 0) {
      const how = ending.kind === "ended" ? `ended with status ${ending.status}` : "did not start";
      const cure = `Check that "guidellm run" works offline with the tokenizer ${run.tokenizer}`;
      return { kind: "lost", problem: `GuideLLM ${how}. Its output could hold the key, and is not read. ${cure}.` };
    }
    const result = readResult(await readJson(join(folder, RESULT_FILE)).catch(() => undefined), batch.requests, slo);
    if (result) return { kind: "read", ...result };
    return {
      kind: "lost",
      problem: "GuideLLM's result is missing, or does not fit what it was asked to send. Run again.",
    };
  });
}

async function readJson(path: string): Promise<unknown> {
  return (await stat(path)).size > LARGEST_RESULT_BYTES ? undefined : JSON.parse(await readFile(path, "utf8"));
}
