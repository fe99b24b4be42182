import { existsSync } from "node:fs";
import { join } from "node:path";
import { CACHE, freePort, type Service, startService } from "../support/processes.ts";

export const MODEL = "smollm2";
export const WEIGHTS: string = join(CACHE, "smollm2-135m-instruct-q8_0.gguf");
export const OLLAMA_MODELS: string = join(CACHE, "ollama-models");

export interface ModelServer extends Service {
  url: string;
}

/** The copy that `install` fetched, or else the one on PATH. */
export function program(name: string): string {
  const fetched = join(CACHE, name, "bin", name);
  return existsSync(fetched) ? fetched : name;
}

interface Settings {
  port?: number;
  slots?: number;
}

export async function startLlamaCpp({
  port,
  slots = 2,
  flags = [],
}: Settings & { flags?: string[] } = {}): Promise<ModelServer> {
  const url = `http://127.0.0.1:${port ?? (await freePort())}`;
  const model = ["--model", WEIGHTS, "--alias", MODEL, "--parallel", `${slots}`, "--ctx-size", `${4096 * slots}`];
  const server = ["--host", "127.0.0.1", "--port", new URL(url).port, "--metrics", "--jinja", ...flags];
  return { url, ...(await startService([program("llama-server"), ...model, ...server], `${url}/health`)) };
}

export async function startOllama({
  port,
  slots = 1,
  models = OLLAMA_MODELS,
}: Settings & { models?: string } = {}): Promise<ModelServer> {
  const url = `http://127.0.0.1:${port ?? (await freePort())}`;
  // Ollama writes a key pair under HOME.
  const env = {
    HOME: CACHE,
    OLLAMA_HOST: url,
    OLLAMA_MODELS: models,
    OLLAMA_NO_CLOUD: "1",
    OLLAMA_NUM_PARALLEL: `${slots}`,
  };
  return { url, ...(await startService([program("ollama"), "serve"], `${url}/api/version`, env)) };
}
