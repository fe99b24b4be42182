import { existsSync } from "node:fs";
import { homedir } from "node:os";
import { join, resolve } from "node:path";

/** Where Hugging Face's libraries keep what they have downloaded. */
export function hubCache(env: NodeJS.ProcessEnv): string {
  const home = env.HF_HOME || join(env.XDG_CACHE_HOME || join(homedir(), ".cache"), "huggingface");
  return resolve((env.HF_HUB_CACHE || env.HUGGINGFACE_HUB_CACHE || join(home, "hub")).replace(/^~(?=\/)/, homedir()));
}

/** A tokenizer as GuideLLM can load it offline, from another working folder. Undefined if it is not on this machine. */
export function findTokenizer(name: string, env: NodeJS.ProcessEnv): string | undefined {
  if (["tokenizer.json", "tokenizer_config.json"].some((file) => existsSync(join(name, file)))) return resolve(name);
  return existsSync(join(hubCache(env), `models--${name.replaceAll("/", "--")}`)) ? name : undefined;
}
