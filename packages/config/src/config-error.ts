/** A file that the user wrote cannot be used. The message names the place, the cause and the cure. */
export class ConfigError extends Error {
  override name = "ConfigError";
}
