import { existsSync } from "node:fs";
import { homedir } from "node:os";
import { dirname, join, resolve } from "node:path";
import { type Pool, poolsSchema } from "@throttle/broker";
import { loadConfig } from "@throttle/config";
import { defaultPaths } from "@throttle/config/paths";
import { type Price, pricesSchema } from "@throttle/pricing";
import * as z from "zod";
import type { ThrottleOptions } from "./options.ts";

interface Sections {
  defaults: { db?: string; budget?: string };
  budgets: unknown;
  pools: Pool[];
  prices: Price[];
}

export interface Settings extends Pick<Sections, "pools" | "prices"> {
  database: string;
  budget: string | undefined;
  /** Where the command looks for settlements that PostgreSQL would not take. */
  unwritten: string;
}

/** Finds the ledger, the default budget and the prices where the `throttle` command does, so that the two agree. */
export async function settingsFor(options: ThrottleOptions, env: NodeJS.ProcessEnv): Promise<Settings> {
  const paths = defaultPaths(env);
  const named = options.configFile ?? (env.THROTTLE_CONFIG || undefined);
  const path = named ?? paths.configFile;
  const defaults = z.object({ db: z.string().optional(), budget: z.string().optional() });
  const schemas = { defaults, budgets: z.unknown(), pools: poolsSchema, prices: pricesSchema };
  const sections = named !== undefined || existsSync(path) ? (await loadConfig<Sections>(path, schemas)).sections : {};
  const { db } = sections.defaults ?? {};
  const inFile = db && !/^\w+:\/\//.test(db) ? resolve(dirname(path), db.replace(/^~(?=\/)/, homedir())) : db;
  return {
    database: options.database ?? (env.THROTTLE_LEDGER || inFile || paths.ledger),
    budget: options.budget ?? sections.defaults?.budget,
    pools: sections.pools ?? [],
    prices: sections.prices ?? [],
    unwritten: join(dirname(paths.ledger), "unwritten"),
  };
}
