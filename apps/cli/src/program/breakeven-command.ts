import type { CommandSpec } from "./command-spec.ts";
import { HISTORY_FLAG, inGroup } from "./flags.ts";
import { PROVIDER } from "./price-commands.ts";

export const BREAKEVEN_COMMAND: CommandSpec = {
  group: "Price",
  syntax: "breakeven [api-model...]",
  summary: "the monthly volume at which your own GPU costs less than an API",
  example: [
    "throttle breakeven gpt-5.4-mini claude-haiku-4-5",
    "throttle breakeven gpt-5.4-mini --input-tokens 2000 --output-tokens 300 --monthly-tokens 2B",
    "throttle breakeven gpt-5.4-mini --from-ledger",
  ].join("\n  "),
  flags: [
    ...inGroup("Your server (by default, the latest check)", [
      { syntax: "--check <id>", help: "this check" },
      { syntax: "--own-model <name>", help: "this model's price in your catalogue, or its latest check" },
      { syntax: "--own-per-million <dollars>", help: "what a million tokens cost while it is busy" },
      { syntax: "--metric <name>", help: "which tokens that counts: output, input or blended", default: "output" },
      { syntax: "--gpu-hourly-rate <dollars>", help: "what the whole server costs you an hour" },
      { syntax: "--monthly-hours <n>", help: "the hours a month that you pay for", default: "730" },
      { syntax: "--max-utilisation <percent>", help: "how busy it may be, to leave room for peaks", default: "100" },
      HISTORY_FLAG,
    ]),
    ...inGroup("Your traffic (by default, like the check's)", [
      { syntax: "--input-tokens <n>", help: "in one request, with the cached ones" },
      { syntax: "--cached-tokens <n>", help: "how many of those are read from a prompt cache" },
      { syntax: "--output-tokens <n>", help: "in one answer, with any reasoning" },
      { syntax: "--from-ledger", help: "take the mix and the volume from recorded calls" },
      { syntax: "--since <when>", help: "where those start, as in 7d or 2027-01-02 (30d)" },
      { syntax: "--until <when>", help: "where they end (now)" },
      { syntax: "--ledger-model <name>", help: "only this model's calls" },
      { syntax: "--ledger-budget <id>", help: "only this budget's calls" },
      { syntax: "--monthly-tokens <n>", help: "input and output together, as in 500M or 2B: gives both bills" },
    ]),
    ...inGroup("The APIs", [
      PROVIDER,
      { syntax: "--region <name>", help: "a cloud region, such as eu-west-1" },
      { syntax: "--service-tier <name>", help: "a service tier, such as batch or flex" },
    ]),
  ],
  action: "breakeven",
};
