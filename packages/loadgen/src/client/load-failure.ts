/** The server could not be measured. The message names the cause and the cure, and holds no key. */
export class LoadFailure extends Error {
  override name = "LoadFailure";
}
