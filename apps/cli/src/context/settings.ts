import type { Pool } from "@throttle/broker";
import { type ConfigFile, loadConfig } from "@throttle/config";
import type { Budget } from "@throttle/ledger";
import type { Price } from "@throttle/pricing";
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
  const [one, several] = [z.string().optional(), z.array(z.string()).optional()];
  const either = z.union([z.string(), z.array(z.string())]).optional();
  const flags = all.map(
    ({ name, repeatable }) => [name, repeatable ? several : lists.has(name) ? either : one] as const,
  );
  const aliases = all.flatMap(({ name, aliases = [] }) =>
    aliases.map((alias) => [alias.slice(2), z.never(`is called ${name} in this file. Rename it`).optional()] as const),
  );
  const defaults = z.strictObject({
    db: one,
    ...Object.fromEntries<z.ZodType<string | string[] | undefined>>([...aliases, ...flags]),
  });
  return loadConfig<Sections>(path, {
    defaults,
    budgets: async () => (await import("@throttle/ledger")).budgetsSchema,
    pools: async () => (await import("@throttle/broker")).poolsSchema,
    prices: async () => (await import("@throttle/pricing")).pricesSchema,
  });
}
