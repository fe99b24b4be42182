import { AB_COMMAND } from "./ab-command.ts";
import { ACCESS_COMMANDS } from "./access-commands.ts";
import { BENCHMARK_COMMANDS } from "./benchmark-commands.ts";
import { BREAKEVEN_COMMAND } from "./breakeven-command.ts";
import { BUDGET_COMMANDS } from "./budget-commands.ts";
import type { CommandSpec } from "./command-spec.ts";
import { COMPARE_COMMAND } from "./compare-command.ts";
import { DIAGNOSE_COMMAND } from "./diagnose-command.ts";
import {
  API_KEY_FLAG,
  GATEWAY_FLAGS,
  HISTORY_FLAG,
  LISTED_CHECKS,
  limitFlags,
  TARGET_FLAGS,
  VERDICT_FLAGS,
  WORKLOAD_FLAGS,
} from "./flags.ts";
import { PRICE_COMMANDS } from "./price-commands.ts";
import { REPORT_COMMAND } from "./report-command.ts";
import { TUNING_COMMAND } from "./tuning-command.ts";
import { VAULT_COMMAND } from "./vault-command.ts";
import { WATCH_COMMAND } from "./watch-command.ts";

export const COMMANDS: readonly CommandSpec[] = [
  {
    group: "Measure",
    syntax: "demo",
    summary: "play the whole path on a simulated server, with no GPU or key",
    flags: [{ syntax: "--light-load", help: "test the tuned server with too few users to gain from it" }],
    action: "demo",
    // The demo shows the same thing to everyone, whatever their file says.
    needs: { file: "none", ledger: "later" },
  },
  {
    group: "Measure",
    syntax: "cost",
    summary: "dollars per million tokens of a server, one request at a time",
    example: "throttle cost --url http://localhost:8000 --gpu-hourly-rate 1.50",
    flags: [
      ...TARGET_FLAGS,
      { syntax: "--num-requests <n>", help: "measured requests", default: "20" },
      ...WORKLOAD_FLAGS,
      API_KEY_FLAG,
      ...limitFlags("300"),
    ],
    action: "cost",
    needs: { ledger: "later" },
  },
  {
    group: "Measure",
    syntax: "check",
    summary: "the same under load, saved and compared with earlier checks",
    example: "throttle check --url http://localhost:8000 --gpu-hourly-rate 1.50 --concurrency 8",
    flags: [
      ...TARGET_FLAGS,
      { syntax: "--concurrency <n>", help: "requests at once; use your real load", default: "2" },
      { syntax: "--blocks <n>", help: "repeats that the interval comes from", default: "5" },
      { syntax: "--requests-per-block <n>", help: "by default twice the concurrency, and at least 4" },
      { syntax: "--label <text>", help: "a name for this configuration" },
      { syntax: "--config <key=value>", help: "record a server setting; repeat for more", repeatable: true },
      { syntax: "--gpus <n>", help: "record how many GPUs the hourly rate covers", default: "1" },
      { syntax: "--restarted", help: "record a restart since the last check, if /metrics cannot show it" },
      { syntax: "--metrics-url <url>", help: "where the server's settings are read (its /metrics)" },
      { syntax: "--no-metrics", help: "do not read them" },
      { syntax: "--metric <name>", help: "compare output, input or blended", default: "output" },
      { syntax: "--against <id>", help: "compare with this check, not the latest" },
      ...VERDICT_FLAGS,
      { syntax: "--no-save", help: "leave the history as it is" },
      { syntax: "--share", help: "add a Markdown summary with no address or key; with --history, of the latest" },
      { syntax: "--share-id <id>", help: "print that of a past check and send nothing", action: "shareCheck" },
      { syntax: "--history", help: "list past checks and send nothing", action: "checkHistory" },
      { syntax: "--limit <n>", help: "how many --history lists", default: String(LISTED_CHECKS) },
      ...WORKLOAD_FLAGS,
      ...limitFlags("300"),
      HISTORY_FLAG,
      { syntax: "--json [path]", help: "print one JSON document, or write it to a file" },
    ],
    action: "check",
    needs: { ledger: "later" },
  },
  AB_COMMAND,
  WATCH_COMMAND,
  DIAGNOSE_COMMAND,
  COMPARE_COMMAND,
  ...BENCHMARK_COMMANDS,
  TUNING_COMMAND,
  ...PRICE_COMMANDS,
  BREAKEVEN_COMMAND,
  {
    group: "Govern",
    syntax: "proxy",
    summary: "a gateway that keeps OpenAI, Anthropic, Gemini and Bedrock calls inside a budget",
    example: "throttle proxy --backend-url http://localhost:8000 --budget '$5/day'",
    flags: [
      { syntax: "--budget <amount|id>", help: "'$5/day', '$100/month', '$50', or a budget from throttle.yaml" },
      ...GATEWAY_FLAGS,
      {
        syntax: "--host <address>",
        help: "off loopback, it needs TLS and every call needs a key",
        default: "127.0.0.1",
      },
      { syntax: "--port <number>", help: "0 takes any free port", default: "8080" },
      { syntax: "--tls-cert <file>", help: "serve TLS with this PEM certificate and its chain" },
      { syntax: "--tls-key <file>", help: "the certificate's private key" },
      { syntax: "--behind-tls-proxy", help: "TLS ends at a proxy in front of the gateway" },
      { syntax: "--require-key", help: "need a Throttle key even where callers bring the provider's" },
      { syntax: "--lower-caps", help: "lower a caller's output cap to fit, rather than refuse" },
    ],
    action: "proxy",
  },
  {
    group: "Govern",
    syntax: "run <command...>",
    summary: "run a program with a budget of its own, and no real keys",
    example: "throttle run --budget '$2' -- python agent.py",
    flags: [
      { syntax: "--budget <amount|id>", help: "'$2' for this run alone, or a budget from throttle.yaml" },
      ...GATEWAY_FLAGS,
      { syntax: "--api-key-env <name>", help: "the variable that holds --backend-url's key" },
      { syntax: "--run <name>", help: "a name for its receipt, such as a cohort's" },
    ],
    passThrough: true,
    action: "run",
  },
  VAULT_COMMAND,
  ...BUDGET_COMMANDS,
  ...ACCESS_COMMANDS,
  REPORT_COMMAND,
];
