import { streamText } from "@throttle/config";
import { timeReader } from "@throttle/ledger/bills";
import {
  type Prompt,
  readPrompts,
  readShareGpt,
  readTrace,
  Trace,
  traceWorkload,
  type Workload,
  WorkloadError,
} from "@throttle/loadgen";
import type { Context } from "../context/context.ts";
import { momentOf } from "../context/moment.ts";
import type { SourceFlags } from "../context/source-flags.ts";
import { UsageError } from "../context/usage-error.ts";
import { noSuchBudget } from "../governing/choose-budget.ts";
import { plural } from "../render/figures.ts";

const MAX_FILE_MEBIBYTES = 4_096;
const MAX_PROMPTS_MEBIBYTES = 128;

export function readPromptsFile(context: Context, flag: "prompts" | "warmupPrompts"): Promise<Prompt[]> {
  const path = context.path(flag) ?? "";
  return readPrompts(streamText(path, MAX_PROMPTS_MEBIBYTES)).catch(naming(path));
}

export function readShareGptFile(
  context: Context,
  flags: SourceFlags,
  warmups: Prompt[] | undefined,
): Promise<Workload> {
  const path = context.path("sharegpt") ?? "";
  return reporting(context, path, ["conversation", "with no first question and answer of a usable length"], () =>
    readShareGpt(streamText(path, MAX_FILE_MEBIBYTES), { ...flags, warmups }),
  );
}

export function readTraceFile(context: Context, flags: SourceFlags): Promise<Workload> {
  const path = context.path("trace") ?? "";
  return reporting(context, path, ["row", "with no input or no output tokens"], async () =>
    traceWorkload(await readTrace(streamText(path, MAX_FILE_MEBIBYTES), timeReader(), flags), flags),
  );
}

export async function readLedgerTraffic(context: Context, flags: SourceFlags): Promise<Workload> {
  const { replayModel: model, replayBudget: budget, replayRun: run, maxRows } = flags;
  // A run has a start of its own.
  const fromMs = run !== undefined && flags.since === undefined ? 0 : momentOf(flags.since ?? "1h", "--since");
  const ledger = await context.ledger({ readOnly: true });
  if (budget !== undefined && (await ledger.status(budget)) === undefined) throw noSuchBudget(context, budget);
  return reporting(
    context,
    "the ledger",
    ["call", "with no known output, such as refusals and embeddings"],
    async () => {
      const trace = new Trace("ledger", flags);
      for await (const call of ledger.traffic({ fromMs, model, budget, run })) {
        trace.add(call);
        if (trace.added === maxRows) break;
      }
      if (trace.length > 0) return traceWorkload(trace, flags);
      const since = fromMs > 0 ? ` since ${new Date(fromMs).toISOString().slice(0, 16)}Z` : "";
      throw new UsageError(
        `The ledger has no ${(model ?? budget ?? run) ? "such " : ""}answered call${since}. "throttle requests" lists what it has, and --since goes further back.`,
      );
    },
  );
}

function naming(source: string): (error: unknown) => never {
  return (error) => {
    throw error instanceof WorkloadError ? new UsageError(`Cannot use ${source}. ${error.message}.`) : error;
  };
}

/** Names the source in a problem, and says what was left out. */
async function reporting(
  { terminal }: Context,
  source: string,
  [unit, reason]: [string, string],
  read: () => Promise<Workload>,
): Promise<Workload> {
  const workload = await read().catch(naming(source));
  const { skipped, clipped } = workload.summary.settings;
  if (skipped) terminal.note(`Skipped ${plural(skipped, unit)} ${reason}.`);
  if (clipped) terminal.note(`Clipped ${plural(clipped, "prompt")} to --max-input-tokens.`);
  return workload;
}
