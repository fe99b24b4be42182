import { hostname } from "node:os";
import { sharedSetup } from "@throttle/experiments";
import { type JudgedCheck, renderSummary } from "../render/check-summary.ts";

/** What `--share` prints. */
export function summaryOf(judged: JudgedCheck, apiKey?: string): string {
  const secrets = [hostname().replace(/\..*/, ""), ...(apiKey === undefined ? [] : [apiKey])];
  return renderSummary(judged, sharedSetup(judged.check, judged.comparison, secrets));
}
