import { type Cause, type Diagnosis, type Doubt, loadName, type RunSpec } from "@throttle/experiments";
import { filledTable, table } from "../../terminal/table.ts";
import { count, figure, plural } from "../figures.ts";
import { evidenceFor } from "./evidence.ts";
import { nextStep, type Typed } from "./next-step.ts";

const CAUSES: Record<Cause, string> = {
  slots: "a slot limit keeps the batch small while requests queue",
  "host-jitter": "the host holds up the steps",
  "front-end": "requests wait before the engine sees them, in its front end or a proxy",
  arithmetic: "arithmetic takes much of each step",
  "kv-cache": "the KV cache is full",
};

const DOUBTS: Record<Doubt, string> = {
  errors: "requests failed",
  "too-little": "too little was measured",
  "no-token-times": "the answers were too short to time, or were not streamed token by token",
  "client-bound": "the load generator could not keep up, so the times are not the server's",
  "other-traffic": "the server had other traffic, which the times include",
  unsteady: "the server's speed changed during the probe",
  "spare-capacity": "this load reached no limit, so the server has capacity to spare",
  "one-slot": "requests queue behind a single slot, and prefill is too slow to show that a batch would pay",
  "slots-or-kv-cache": "requests queue, behind either a slot limit or a full KV cache",
  "slots-or-front-end": "requests queue, behind either a slot limit or work done before their first token",
  unexplained: "requests waited longer under load, and the times do not show for what",
};

const BASIS: Record<Diagnosis["metrics"], string> = {
  used: "timings and the server's metrics",
  none: "timings alone",
  "not-the-probe's": "timings alone",
};

export function renderDiagnosis(diagnosis: Diagnosis, spec: RunSpec, typed: Typed): string {
  const { classification, causes, doubt, levels, metrics, run } = diagnosis;
  const top = levels.at(-1);
  const where = top && levels.length > 1 ? ` at ${loadName(top.load)}` : "";
  const why = doubt ? DOUBTS[doubt] : causes.map((cause) => CAUSES[cause]).join(", and ");
  const lost = run.conditions.filter(({ valid }) => !valid).map(({ load }) => loadName(load));
  return [
    [
      `${classification}${where}: ${why} [${run.simulated ? "SIMULATED" : "MEASURED"}]`,
      ...evidenceFor(diagnosis).map((sentence) => `  - ${sentence}`),
    ].join("\n"),
    levelTable(diagnosis),
    [
      `From ${BASIS[metrics]}, over ${plural(run.totals.requests, "request")} in ${figure(run.totals.seconds)} s.`,
      ...(lost.length > 0 ? [`Left out as unfinished or failed: ${lost.join(", ")}.`] : []),
    ].join("\n"),
    settingsTable(diagnosis),
    run.status !== "cancelled" && nextStep(diagnosis, spec, typed),
  ]
    .filter(Boolean)
    .join("\n\n");
}

function levelTable({ levels }: Diagnosis): string {
  return filledTable(
    ["Load", ">Requests", ">Tokens/s", ">First token, ms", ">Each token, ms", ">Running", ">Slowdown"],
    levels.map(({ load, requests, outputTokensPerSecond, ttftMs, tpotMs, timeline, slowdown }) => [
      loadName(load),
      count(requests),
      ...[outputTokensPerSecond, ttftMs, tpotMs].map(figure),
      timeline?.batch.toFixed(1) ?? "-",
      `${slowdown.toFixed(2)}x`,
    ]),
  );
}

function settingsTable({ settings, engine }: Diagnosis): string {
  if (settings.length === 0) return "";
  const heading = engine
    ? `Settings to try in ${engine}, one at a time, unless they are so already:`
    : "Settings to try. The server did not name its engine, which --server-name does:";
  const rows = settings.map((setting) => [...(engine ? [] : [setting.engine]), setting.change, setting.why]);
  return `${heading}\n${table([], rows, "  ")}`;
}
