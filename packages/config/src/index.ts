export { ConfigError } from "./config-error.ts";
export { type ConfigFile, loadConfig } from "./load-config.ts";
export { readText } from "./read-text.ts";
