import type { CommandSpec } from "./command-spec.ts";
import { HISTORY_FLAG } from "./flags.ts";

const PER_MILLION = "dollars per million";

export const PRICE_COMMANDS: readonly CommandSpec[] = [
  {
    group: "Price",
    syntax: "prices",
    summary: "set and show what each model's tokens cost",
    subcommands: [
      {
        syntax: "set <model>",
        summary: "price a model from its latest check, or by hand",
        example: "throttle prices set my-model --from-check\n  throttle prices set paid-model --input 3 --output 15",
        flags: [
          { syntax: "--from-check [id]", help: "the model's latest check, or this one" },
          { syntax: "--input <dollars>", help: `${PER_MILLION} input tokens` },
          { syntax: "--output <dollars>", help: `${PER_MILLION} output tokens` },
          { syntax: "--cache-read <dollars>", help: `${PER_MILLION} tokens read from the prompt cache` },
          { syntax: "--cache-write-5m <dollars>", help: `${PER_MILLION} tokens written to it` },
          { syntax: "--cache-write-1h <dollars>", help: `${PER_MILLION} tokens written to it for an hour` },
          { syntax: "--max-output <tokens>", help: "the longest answer that the model gives" },
          { syntax: "--context-window <tokens>", help: "the most tokens that it takes" },
          { syntax: "--publisher <name>", help: "who made the model" },
          { syntax: "--family <name>", help: "the family that it belongs to" },
          HISTORY_FLAG,
        ],
        action: "setPrice",
      },
      { syntax: "list", summary: "every price", action: "listPrices" },
      {
        syntax: "show <model|revision>",
        summary: "one price, and where it came from",
        action: "showPrice",
      },
    ],
  },
];
