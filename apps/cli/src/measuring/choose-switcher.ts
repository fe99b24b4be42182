import { type RunSpec, type Switcher, switchByCommand, switchByHand, type Variant } from "@throttle/experiments";
import * as z from "zod";
import type { Context } from "../context/context.ts";
import { UsageError } from "../context/usage-error.ts";
import { seconds, text } from "../context/values.ts";
import type { Watching } from "./watch.ts";

const switchFlags = z.object({ baselineCmd: text.optional(), candidateCmd: text.optional(), readyTimeout: seconds });

export type StartSwitcher = (target: RunSpec["target"], watcher: Watching) => Promise<Switcher>;

/** Checks the flags now, and starts nothing until it is called. */
export function chooseSwitcher(context: Context, configs: Record<Variant, string>): StartSwitcher {
  const { baselineCmd: baseline, candidateCmd: candidate, readyTimeout } = context.flags(switchFlags);
  const readyTimeoutMs = readyTimeout * 1000;
  if (baseline === undefined && candidate === undefined)
    return async (target, { say }) => switchByHand(configs, { target, readyTimeoutMs }, { input: process.stdin, say });
  if (baseline === undefined || candidate === undefined)
    throw new UsageError("--baseline-cmd and --candidate-cmd go together. Give both, or neither to switch by hand.");
  if (process.platform === "win32")
    throw new UsageError("--baseline-cmd needs process groups, which Windows lacks. Use WSL, or switch by hand.");
  return (target, { onWarning }) => switchByCommand({ baseline, candidate }, { target, readyTimeoutMs }, onWarning);
}
