// Stands in for GuideLLM and sends nothing. It logs each launch, and acts as `script.json` beside it says.
const { spawn } = require("node:child_process");
const fs = require("node:fs");
const { join } = require("node:path");

const { version = "0.7.3", launches = [] } = JSON.parse(fs.readFileSync(join(__dirname, "script.json"), "utf8"));
const log = join(__dirname, "launches.jsonl");
const args = process.argv.slice(2);
if (args[0] === "--version") {
  fs.writeFileSync(join(__dirname, "version-env.json"), JSON.stringify(process.env));
  console.log(`guidellm version: ${version}`);
  process.exit();
}

const act = launches[fs.readFileSync(log, "utf8").split("\n").length - 1] ?? {};
const { spec } = JSON.parse(fs.readFileSync(args[2], "utf8"));
const worker = act.worker && spawn("sleep", ["30"], { stdio: "ignore" });
const seen = { args, spec, env: process.env, folder: process.cwd(), mode: fs.statSync(".").mode, worker: worker?.pid };
fs.appendFileSync(log, `${JSON.stringify(seen)}\n`);

const {
  created = spec.constraints[0].count,
  errored = 0,
  incomplete = 0,
  valid = created - errored - incomplete,
} = act;
const successful = Array.from({ length: valid }, (_, at) => ({
  ...{ request_start_time: 100 + at / 100_000, request_end_time: 100 + (at + 1) / 50_000, prompt_tokens: 30 },
  ...{ output_tokens: 10, time_to_first_token_ms: act.ttftMs ?? 1, inter_token_latency_ms: 0.1 },
}));
const failure = { info: { error: `${spec.backend.target} refused ${process.env.GUIDELLM__SPEC__BACKEND__API_KEY}` } };
const benchmark = {
  scheduler_state: { created_requests: created },
  metrics: { request_concurrency: { total: { max: act.peak ?? spec.profile.streams ?? 1 } } },
  requests: { successful, errored: Array(errored).fill(failure), incomplete: Array(incomplete).fill({}) },
};
const result = { metadata: { version: 2, guidellm_version: version }, config: { spec }, benchmarks: [benchmark] };
fs.writeFileSync(spec.outputs[0].path, act.text ?? JSON.stringify(result));
if (!act.hang) process.exit(act.status);
