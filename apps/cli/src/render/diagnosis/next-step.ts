import { type Diagnosis, type Doubt, heavierProbe, type RunSpec } from "@throttle/experiments";
import { shellWord } from "@throttle/protocols";

const WITH_METRICS = "Give --metrics-url if it has metrics, or change one of the settings above and diagnose again.";

const CURES: Record<Exclude<Doubt, "spare-capacity">, string> = {
  errors: 'Mend the failure, and see with "throttle smoke" that every reply is valid.',
  "too-little":
    "Give a --concurrency above 1, and 10 requests or more. On a slow server, lower --max-tokens or raise --max-elapsed-seconds.",
  "no-token-times": "Turn off buffering in any proxy on the way, and ask for longer answers with --ignore-eos.",
  "client-bound": "Run it from a machine with free cores, or lower --concurrency.",
  "other-traffic": "Run it while the server is quiet. If that traffic is on other GPUs, pass --no-metrics.",
  unsteady: "Run it again while the machine is quiet, with more --warmup-requests if the server has just started.",
  "one-slot": "Add slots, and diagnose again.",
  "slots-or-kv-cache": WITH_METRICS,
  "slots-or-front-end": WITH_METRICS,
  unexplained: "Give --metrics-url if it has metrics, and run it from the server's own network, with no proxy between.",
};

/** What the user typed that a suggested command must repeat. */
export interface Typed {
  keyVariable: string | undefined;
  workload: string[];
}

export function nextStep({ doubt, levels }: Diagnosis, spec: RunSpec, { keyVariable, workload }: Typed): string {
  const inFlight = levels.at(-1)?.inFlight ?? 1;
  if (doubt === "spare-capacity") return heavier(inFlight, spec);
  if (doubt !== null) return CURES[doubt];
  const { target, model, cost, overrides, plan } = spec;
  const flags = [
    model && `--model ${shellWord(model)}`,
    keyVariable && `--api-key-env ${shellWord(keyVariable)}`,
    overrides.includes("allow-insecure-http") && "--allow-insecure-http",
    `--gpu-hourly-rate ${cost.model === "dedicated-hourly" ? cost.hourlyUsd : "DOLLARS"}`,
    `--concurrency ${inFlight}`,
    `--max-tokens ${plan.maxTokens}`,
    ...workload,
  ]
    .filter(Boolean)
    .join(" ");
  const url = shellWord(target.url.display);
  return [
    "A diagnosis proves no saving. Start a second server with one change, and compare the two on your workload:",
    `  throttle ab --baseline-url ${url} --candidate-url URL ${flags}${plan.ignoreEos ? " --ignore-eos" : ""}`,
    ...(workload.every((flag) => flag.startsWith("--prompts "))
      ? [
          "With one server, run this three times before the change and once after:",
          `  throttle check --url ${url} ${flags}`,
        ]
      : ["With one server, give ab --url, --baseline-cmd and --candidate-cmd in place of the two URLs."]),
  ].join("\n");
}

function heavier(inFlight: number, { plan, limits }: RunSpec): string {
  const { concurrency, requests } = heavierProbe(inFlight, plan.warmup);
  const flags = [
    `--concurrency 1 ${concurrency}`,
    concurrency > limits.maxConcurrency && `--max-concurrency ${concurrency}`,
    requests > limits.maxRequests && `--max-requests ${requests}`,
  ];
  return [
    "If this is your real load, more traffic or a smaller GPU is what makes its tokens cheaper.",
    `To find the limit, run it again with ${flags.filter(Boolean).join(" ")}`,
  ].join("\n");
}
