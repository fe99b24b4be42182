export { ConfigError } from "./config-error.ts";
export { type ConfigFile, loadConfig } from "./load-config.ts";
export { defaultPaths, type Paths } from "./paths.ts";
export { readText } from "./read-text.ts";
