import { type Pool, poolsSchema } from "@throttle/broker";
import { type ConfigFile, loadConfig } from "@throttle/config";
import { type Budget, budgetsSchema } from "@throttle/ledger";
import { type Price, pricesSchema } from "@throttle/pricing";
import * as z from "zod";
import { defaultableFlags } from "../program/defaultable-flags.ts";

export interface Sections {
  defaults: Record<string, string | string[] | undefined>;
  budgets: Budget[];
  pools: Pool[];
  prices: Price[];
}

export type Settings = ConfigFile<Sections>;

export function loadSettings(path: string): Promise<Settings> {
  const all = defaultableFlags();
  const lists = new Set(all.filter(({ syntax }) => syntax.endsWith("...>")).map(({ name }) => name));
  const flags = all.map(({ name, repeatable }) => {
    const one = lists.has(name) ? z.union([z.string(), z.array(z.string())]) : z.string();
    return [name, (repeatable ? z.array(z.string()) : one).optional()] as const;
  });
  const aliases = all.flatMap(({ name, aliases = [] }) =>
    aliases.map((alias) => [alias.slice(2), z.never(`is called ${name} in this file. Rename it`).optional()] as const),
  );
  const defaults = z.strictObject({
    db: z.string().optional(),
    ...Object.fromEntries<z.ZodType<string | string[] | undefined>>([...aliases, ...flags]),
  });
  return loadConfig<Sections>(path, { defaults, budgets: budgetsSchema, pools: poolsSchema, prices: pricesSchema });
}
