import { defaultableFlags } from "../program/defaultable-flags.ts";
import type { Context } from "./context.ts";

export interface Setting {
  name: string;
  value: string;
  /** `built-in`, `line 4`, a variable's name or a flag. */
  source: string;
}

/** Where the file and the ledger are, then every flag that has a value without being typed. */
export function settingsInEffect(context: Context): Setting[] {
  const { settings, paths } = context;
  const usual = process.env.THROTTLE_HOME ? "THROTTLE_HOME" : "built-in";
  const inFile = (name: string): string | undefined => {
    const line = settings?.lineOf(["defaults", name]);
    return line === undefined ? undefined : `line ${line}`;
  };
  const given = (key: string, flag: string, variable: string): string | undefined =>
    ({ cli: flag, env: variable, none: undefined })[context.givenBy(key)];
  const values = new Map<string, Setting>();
  const add = (name: string, value: string, source: string): void => void values.set(name, { name, value, source });
  add(
    "config-file",
    settings?.path ?? `${paths.configFile} (does not exist)`,
    given("configFile", "--config-file", "THROTTLE_CONFIG") ?? usual,
  );
  add("db", context.startStore().location, given("db", "--db", "THROTTLE_LEDGER") ?? inFile("db") ?? usual);
  for (const { name, default: preset, env = "" } of defaultableFlags()) {
    const value = process.env[env] || (settings?.sections.defaults?.[name] ?? preset);
    if (value !== undefined && !values.has(name))
      add(name, shown(name, String(value)), process.env[env] ? env : (inFile(name) ?? "built-in"));
  }
  return [...values.values()];
}

/** A URL may carry a credential, and a webhook's whole path is one. */
function shown(name: string, value: string): string {
  if (!/(url|webhook)$/.test(name)) return value;
  const url = URL.parse(value.includes("://") ? value : `http://${value}`);
  return url ? url.origin + (name.endsWith("webhook") ? "/..." : url.pathname) : "(not a URL)";
}
