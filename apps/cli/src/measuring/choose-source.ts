import * as z from "zod";
import { type Context, kebab } from "../context/context.ts";
import { type SourceFlags, sourceFlags } from "../context/source-flags.ts";
import { UsageError } from "../context/usage-error.ts";

type Key = keyof SourceFlags;

const LENGTHS = ["inputTokens", "outputTokens", "lengthSpread"] as const;
const PART = ["maxRows", "maxInputTokens"] as const;
const WINDOW = [...PART, "skipSeconds", "windowSeconds"] as const;

/** Any flag in `chosenBy` chooses the source, and those in `shapedBy` may go with it. The first that fits is taken. */
const SOURCES = {
  prompts: { chosenBy: ["prompts"], shapedBy: [] },
  sharegpt: { chosenBy: ["sharegpt"], shapedBy: [...PART, "turns", "thinkMs"] },
  trace: { chosenBy: ["trace"], shapedBy: [...WINDOW] },
  ledger: { chosenBy: ["replayLedger"], shapedBy: [...WINDOW, "since", "replayModel", "replayBudget", "replayRun"] },
  agent: { chosenBy: ["turns"], shapedBy: [...LENGTHS, "thinkMs", "systemTokens"] },
  synthetic: { chosenBy: [...LENGTHS, "sharedPrefix"], shapedBy: [] },
} satisfies Record<string, Record<"chosenBy" | "shapedBy", Key[]>>;

export type Source = keyof typeof SOURCES;

const NAMES = Object.keys(SOURCES) as Source[];
const flagOf = (key: Key): string => `--${kebab(key)}`;
const choosersOf = (source: Source): Key[] => SOURCES[source].chosenBy;
const takes = (source: Source, key: Key): boolean => [...choosersOf(source), ...SOURCES[source].shapedBy].includes(key);

/** What is typed must all fit one source. A default from throttle.yaml that does not fit it is passed over. */
export function chooseSource(context: Context): { source: Source | undefined; flags: SourceFlags } {
  const own = Object.entries(sourceFlags.shape).filter(([key]) => context.takes(key));
  const flags = context.flags(z.object(Object.fromEntries(own))) as SourceFlags;
  const typed = (Object.keys(flags) as Key[]).filter((key) => key !== "warmupPrompts" && context.isGiven(key));
  const chooserOf = (source: Source): Key | undefined => choosersOf(source).find((key) => flags[key] !== undefined);
  const fitting = NAMES.filter((source) => chooserOf(source) && typed.every((key) => takes(source, key)));
  const [source] = fitting;
  if (source === undefined && typed.length > 0) throw new UsageError(explainMisfit(typed));
  const rival = source && fitting.map(chooserOf).find((key) => key && !takes(source, key));
  if (!rival) return { source, flags };
  throw new UsageError(
    `The defaults in throttle.yaml name two workloads, ${kebab(chooserOf(source) ?? "")} and ${kebab(rival)}. Remove one, or choose with a flag.`,
  );
}

function explainMisfit(typed: readonly Key[]): string {
  for (const source of NAMES) {
    const chooser = choosersOf(source).find((key) => typed.includes(key));
    const stray = typed.find((key) => !takes(source, key));
    if (chooser && stray)
      return `${flagOf(stray)} does not go with ${flagOf(chooser)}. A run has one workload, so leave one out.`;
  }
  const [key = "prompts"] = typed;
  const needed = NAMES.filter((source) => takes(source, key)).flatMap((source) => choosersOf(source).slice(0, 1));
  return `${flagOf(key)} needs ${needed.map(flagOf).join(" or ")}.`;
}
