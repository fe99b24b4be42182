import { type Pool, poolsSchema } from "@throttle/broker";
import { type ConfigFile, loadConfig } from "@throttle/config";
import { type Budget, budgetsSchema } from "@throttle/ledger";
import { type Price, revisionOf, termsSchema } from "@throttle/pricing";
import * as z from "zod";
import type { CommandSpec } from "../program/command-spec.ts";
import { COMMANDS } from "../program/commands.ts";

export interface Sections {
  defaults: Record<string, string | string[] | undefined>;
  budgets: Budget[];
  pools: Pool[];
  prices: Price[];
}

export type Settings = ConfigFile<Sections>;

const pricesSchema: z.ZodType<Price[]> = z
  .record(z.string(), termsSchema)
  .transform((prices) => Object.entries(prices).map(([model, terms]) => revisionOf(model, terms, { source: "file" })));

/** A key does not belong in a file, and the file cannot choose the format of its own error messages. */
const NOT_FROM_FILE = ["api-key", "json", "expect"];

function defaultsShape(specs: readonly CommandSpec[]): [string, z.ZodType<Sections["defaults"][string]>][] {
  return specs
    .filter(({ needs }) => needs?.file === undefined)
    .flatMap(({ flags = [], subcommands = [] }) => [
      ...defaultsShape(subcommands),
      ...flags.flatMap(({ syntax, repeatable }): ReturnType<typeof defaultsShape> => {
        const name = syntax.replace(/^--| .*/g, "");
        return NOT_FROM_FILE.includes(name) ? [] : [[name, (repeatable ? z.array(z.string()) : z.string()).optional()]];
      }),
    ]);
}

export function loadSettings(path: string): Promise<Settings> {
  const defaults = z.strictObject({ db: z.string().optional(), ...Object.fromEntries(defaultsShape(COMMANDS)) });
  return loadConfig<Sections>(path, { defaults, budgets: budgetsSchema, pools: poolsSchema, prices: pricesSchema });
}
