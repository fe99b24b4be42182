import { loadName, POSITIONS, type Preview, type RunSpec, UNPRICED, type Variant } from "@throttle/experiments";
import type { Load } from "@throttle/loadgen";
import { formatUsd } from "@throttle/pricing";
import { table } from "../terminal/table.ts";
import { count, decimalUsd, figure, plural } from "./figures.ts";
import { describeCost, describeWorkload } from "./manifest.ts";

export interface ShownPlan {
  command: string;
  spec: RunSpec;
  preview: Preview;
  key: { name: string; named: boolean } | undefined;
  /** Of a golden run, each side's settings. */
  sides?: Record<Variant, string>;
}

/** Blocks that run by time send as much as the server can take, up to the limits. */
function ceilings({ spec: { limits }, preview: { envelope } }: ShownPlan): { requests: number; outputTokens: number } {
  return envelope.exact ? envelope : { requests: limits.maxRequests, outputTokens: limits.maxTotalRequestedTokens };
}

export function planDocument(shown: ShownPlan): object {
  const { command, spec, preview, key } = shown;
  const { envelope, problems, unpriced, mostSpend, reasons, manifest } = preview;
  const { requests, outputTokens } = ceilings(shown);
  return {
    command,
    ready: problems.length === 0 && !unpriced,
    problems: unpriced ? [...problems, UNPRICED] : problems,
    destination: spec.target.url.display,
    keyVariable: key?.name,
    ...(shown.sides && { positions: POSITIONS, ...shown.sides }),
    ...{ requests, warmups: envelope.warmups, outputTokens, exact: envelope.exact },
    leastSeconds: envelope.leastSeconds,
    mostSeconds: spec.limits.maxElapsedSeconds,
    mostSpendUsd: decimalUsd(mostSpend),
    reasons,
    manifest,
  };
}

export function renderPlan(shown: ShownPlan): string {
  const { command, spec, preview, key, sides } = shown;
  const { envelope, mostSpend, manifest, reasons } = preview;
  const { plan, limits } = spec;
  const { requests, outputTokens } = ceilings(shown);
  const length = ({ block }: Load): string => ("count" in block ? count(block.count) : `${block.seconds} s`);
  const lengths = plan.loads.map(length);
  const spend =
    mostSpend === undefined ? "at a cost that is not known" : `for at most ${formatUsd(mostSpend)} [ASSUMED]`;
  const rows = [
    ["Destination", `${spec.target.url.display}, ${spec.model ?? "the only model that it lists"}`],
    [
      "Key",
      key ? `from ${key.name}${key.named ? "" : ", if it is set"}` : "none; name its variable with --api-key-env",
    ],
    ...(sides
      ? [["Positions", `${POSITIONS.join(" ")}, where B is ${sides.baseline} and C is ${sides.candidate}`]]
      : []),
    ["Loads", plan.loads.map(loadName).join(", ")],
    [
      "Blocks",
      `${plan.blocks} at each ${sides ? "position" : "load"}, of ${(new Set(lengths).size > 1 ? lengths : lengths.slice(0, 1)).join(", ")}, after ${plural(plan.warmup, "warm-up")}`,
    ],
    ["Workload", describeWorkload(manifest)],
    ["Output", `at most ${count(outputTokens)} tokens, ${count(envelope.tokensPerRequest)} in one request`],
    [
      "Time",
      `${envelope.leastSeconds > 0 ? `at least ${figure(envelope.leastSeconds)} s, ` : ""}at most ${count(limits.maxElapsedSeconds)} s`,
    ],
    ["Cost", `${describeCost(spec.cost)}${sides ? ", for the baseline" : ""}`],
    [
      "Stops at",
      `${plural(limits.maxErrors, "failure")}, counting a reply over ${count(limits.maxResponseBytes)} bytes or ${spec.target.timeoutMs / 1000} s`,
    ],
  ];
  const gaps =
    command === "smoke" || reasons.length === 0
      ? []
      : ["", "To be decision-grade it still needs these:", ...reasons.map(({ message }) => `  - ${message}.`)];
  return [
    `${command} would send ${envelope.exact ? "" : "up to "}${plural(requests, "request")}, ${spend}. Nothing was sent.`,
    "",
    table([], rows, "  "),
    "",
    "The prompts go to that server. A report keeps no URL, key, prompt or answer.",
    ...gaps,
    ...(preview.unpriced ? ["", `It would be refused. ${UNPRICED}.`] : []),
  ].join("\n");
}
