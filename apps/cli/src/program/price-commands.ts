import type { CommandSpec, Flag } from "./command-spec.ts";
import { HISTORY_FLAG } from "./flags.ts";

export const PROVIDER: Flag = { syntax: "--provider <id>", help: "whose list price: openai, bedrock, azure, ..." };

const RATE_FLAGS: readonly Flag[] = Object.entries({
  input: "million input tokens",
  output: "million output tokens",
  "cache-read": "million tokens read from the prompt cache",
  "cache-write-5m": "million tokens written to it",
  "cache-write-1h": "million tokens written to it for an hour",
  reasoning: "million reasoning tokens, if not the output rate",
  "input-audio": "million audio tokens in",
  "input-image": "million image tokens in, if not the input rate",
  "input-video": "million video tokens in, if not the input rate",
  "cache-read-audio": "million cached audio tokens",
  "cache-read-image": "million cached image tokens",
  "output-audio": "million audio tokens out",
  "output-image": "million image tokens out",
  "web-search": "thousand web searches",
  "grounded-prompt": "thousand calls that search, in place of --web-search",
  "file-search": "thousand file searches",
  request: "thousand calls",
}).map(([name, unit]) => ({ syntax: `--${name} <dollars>`, help: `per ${unit}` }));

export const PRICE_COMMANDS: readonly CommandSpec[] = [
  {
    group: "Price",
    syntax: "prices",
    summary: "set and show what each model's tokens cost",
    subcommands: [
      {
        syntax: "list [text]",
        summary: "your prices, and the list prices whose names contain the text",
        example: "throttle prices list sonnet\n  throttle prices list --provider openai",
        flags: [PROVIDER],
        needs: { file: "places" },
        action: "listPrices",
      },
      {
        syntax: "show <model|revision>",
        summary: "one price, and where it came from",
        flags: [PROVIDER, { syntax: "--region <name>", help: "a cloud region, such as eu-west-1" }],
        needs: { file: "places" },
        action: "showPrice",
      },
      {
        syntax: "set <model>",
        summary: "price a model like another, from its latest check, or by hand",
        example: [
          "throttle prices set new-model --like gpt-5",
          "throttle prices set my-model --from-check",
          "throttle prices set paid-model --input 3 --output 15",
        ].join("\n  "),
        flags: [
          { syntax: "--like <model|revision>", help: "copy this price; other flags change the copy" },
          PROVIDER,
          { syntax: "--from-check [id]", help: "the model's latest check, or this one" },
          ...RATE_FLAGS,
          { syntax: "--tier <name=multiplier>", help: "a service tier, as in priority=2", repeatable: true },
          { syntax: "--region <name=multiplier>", help: "a region, as in us=1.1", repeatable: true },
          { syntax: "--long-context <tokens|none>", help: "a call with more input than this takes the long rates" },
          { syntax: "--long-rate <name=dollars>", help: "one of those rates, as in input=6", repeatable: true },
          { syntax: "--max-output <tokens>", help: "the longest answer that the model gives" },
          { syntax: "--context-window <tokens>", help: "the most tokens that it takes" },
          { syntax: "--publisher <name>", help: "who made the model" },
          { syntax: "--family <name>", help: "the family that it belongs to" },
          HISTORY_FLAG,
        ],
        action: "setPrice",
      },
      {
        syntax: "unset <model>",
        summary: "remove a price that was set, so that the list price applies again",
        action: "unsetPrice",
      },
      {
        syntax: "sync [url|file]",
        summary: "take newer list prices from genai-prices (the default) or the AWS Price List",
        example: "throttle prices sync --dry-run\n  throttle prices sync bedrock-offer.json",
        flags: [
          { syntax: "--dry-run", help: "say what would change, and write nothing" },
          { syntax: "--reset", help: "drop every synced price, and go back to the bundled ones" },
          { syntax: "--timeout <seconds>", help: "for the whole download", default: "120" },
        ],
        needs: { file: "places" },
        action: "syncPrices",
      },
    ],
  },
];
