import { serverUrlSchema } from "@throttle/protocols";
import type { Context } from "../context/context.ts";
import { listFlags } from "../context/flag-schemas.ts";
import { findChecks } from "../measuring/read-history.ts";
import { report } from "../measuring/report-check.ts";
import { renderHistory } from "../render/check-history.ts";

export async function checkHistory(context: Context): Promise<number> {
  const { url, limit } = context.flags(listFlags.extend({ url: serverUrlSchema.optional() }));
  const checks = findChecks(context, { endpoint: url?.display, limit });
  return report(context, checks, () => renderHistory(checks));
}
