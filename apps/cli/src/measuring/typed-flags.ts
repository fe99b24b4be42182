import { shellWord } from "@throttle/protocols";
import * as z from "zod";
import { type Context, kebab } from "../context/context.ts";
import { sourceFlags } from "../context/source-flags.ts";
import { UNTIMED_SOURCE_FLAGS } from "../program/workload-flags.ts";

/** The flags that chose the workload, as they were typed, to repeat in a command that is suggested. */
export function typedWorkload(context: Context): string[] {
  const untimed = (key: string): boolean =>
    UNTIMED_SOURCE_FLAGS.some(({ syntax }) => syntax.startsWith(`--${kebab(key)} `));
  const keys = Object.keys(sourceFlags.shape).filter((key) => untimed(key) && context.isGiven(key));
  const typed = context.flags(z.object(Object.fromEntries(keys.map((key) => [key, z.string()]))));
  return keys.map((key) => `--${kebab(key)} ${shellWord(typed[key] ?? "")}`);
}
