import { AccessError } from "../access-error.ts";
import type { Actor } from "../actor.ts";
import type { AccessServices } from "../services.ts";
import { Directory } from "./directory.ts";

/** For a command, which checks one key once. A server keeps a `Directory`. */
export async function authenticate({ store, now }: AccessServices, key: string): Promise<Actor> {
  const found = await new Directory(store, { now }).identify(key);
  if (found.kind === "known") return found.actor;
  throw new AccessError("forbidden", found.message);
}
