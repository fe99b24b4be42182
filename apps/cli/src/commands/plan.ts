import { previewRun } from "@throttle/experiments";
import * as z from "zod";
import type { Context } from "../context/context.ts";
import { oneOf } from "../context/values.ts";
import { readSpec } from "../measuring/read-spec.ts";
import { showPlan } from "../measuring/show-plan.ts";

export async function plan(context: Context): Promise<number> {
  const { runMode } = context.flags(z.object({ runMode: oneOf(["smoke", "benchmark"]) }));
  const spec = await readSpec(context, runMode);
  return showPlan(context, runMode, spec, previewRun(spec));
}
