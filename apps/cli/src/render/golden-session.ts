import { type PriorResult, type RunReport, type Variant, variantOf } from "@throttle/experiments";
import { dollars, figure } from "./figures.ts";

export function renderSwitch(position: string, configs: Record<Variant, string>): string {
  const variant = variantOf(position);
  return `${position}: switching to the ${variant} (${configs[variant]})`;
}

export function renderPosition({ conditions: [condition] }: RunReport, position: string): string {
  const { outputTokensPerSecond: rate, usdPerMillion, reasons = [] } = condition ?? {};
  if (!rate) return `${position}: not complete`;
  const cost = usdPerMillion ? `, ${dollars(usdPerMillion.output.mean)} per million` : "";
  return [
    `${position}: ${figure(rate.mean)} output tokens a second${cost}`,
    ...reasons.map(({ message }) => `  - ${message}.`),
  ].join("\n");
}

export function renderPrior({ golden, path, sameWorkload }: PriorResult): string {
  const day = golden.positions.at(-1)?.endedAt?.slice(0, 10);
  const what = sameWorkload ? "This test was run" : "These two servers were tested under another workload";
  return `${what} on ${day}: ${path}\n  ${golden.decisionSummary}\n`;
}
