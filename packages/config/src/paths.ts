import { homedir } from "node:os";
import { join, resolve } from "node:path";

export interface Paths {
  configFile: string;
  ledger: string;
  vaultKey: string;
  checks: string;
  results: string;
}

/** Where things are when no flag or variable names them: in `THROTTLE_HOME`, or else in the platform's usual folders. */
export function defaultPaths(env: NodeJS.ProcessEnv, platform: NodeJS.Platform = process.platform): Paths {
  const [config, data] = folders(env, platform);
  return {
    configFile: join(config, "throttle.yaml"),
    ledger: join(data, "ledger.db"),
    vaultKey: join(config, "vault.key"),
    checks: join(data, "checks"),
    results: join(data, "results"),
  };
}

function folders(env: NodeJS.ProcessEnv, platform: NodeJS.Platform): [config: string, data: string] {
  if (env.THROTTLE_HOME) return [resolve(env.THROTTLE_HOME), resolve(env.THROTTLE_HOME)];
  const under = (base: string | undefined, usual: string): string => join(base || join(homedir(), usual), "throttle");
  if (platform === "win32") return [under(env.APPDATA, "AppData/Roaming"), under(env.LOCALAPPDATA, "AppData/Local")];
  if (platform !== "darwin") return [under(env.XDG_CONFIG_HOME, ".config"), under(env.XDG_DATA_HOME, ".local/share")];
  const support = under(undefined, "Library/Application Support");
  return [support, support];
}
