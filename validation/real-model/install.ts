import { existsSync } from "node:fs";
import { link, mkdir, mkdtemp, rm, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { downloadModelFiles, installFromCondaForge } from "../support/downloads.ts";
import { CACHE, isInstalled, runToEnd } from "../support/processes.ts";
import { MODEL, OLLAMA_MODELS, program, startOllama, WEIGHTS } from "./servers.ts";

const PACKAGES = { "llama-server": "llama.cpp=9222=cpu*", ollama: "ollama=0.24.0=cpu*" };
const FILES = ["config.json", "model.safetensors", "tokenizer.json", "tokenizer_config.json"];

/** Gets llama.cpp, Ollama and SmolLM2-135M-Instruct (Apache-2.0, by Hugging Face), unless they are here already. */
export async function install(): Promise<void> {
  for (const [name, spec] of Object.entries(PACKAGES)) {
    if (!isInstalled(program(name))) installFromCondaForge(join(CACHE, name), [spec]);
  }
  if (existsSync(WEIGHTS)) return;
  await mkdir(OLLAMA_MODELS, { recursive: true });
  const folder = await mkdtemp(join(CACHE, "download-"));
  try {
    console.error("Downloading SmolLM2-135M-Instruct (270 MB)...");
    await downloadModelFiles(FILES, folder);
    await convert(folder);
  } finally {
    await rm(folder, { recursive: true });
  }
}

/** Ollama's importer turns safetensors into GGUF, which llama.cpp serves too. */
async function convert(folder: string): Promise<void> {
  const ollama = await startOllama();
  try {
    await writeFile(join(folder, "Modelfile"), "FROM .\n");
    const options = { cwd: folder, env: { ...process.env, OLLAMA_HOST: ollama.url } };
    runToEnd([program("ollama"), "create", MODEL, "--quantize", "q8_0"], options);
    const blob = /^FROM (.+)$/m.exec(runToEnd([program("ollama"), "show", "--modelfile", MODEL], options))?.[1] ?? "";
    await link(blob, WEIGHTS);
  } finally {
    await ollama.stop();
  }
}
