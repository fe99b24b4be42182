export { ConfigError } from "./config-error.ts";
export { type ConfigFile, loadConfig } from "./load-config.ts";
export { readText, streamText } from "./read-text.ts";
