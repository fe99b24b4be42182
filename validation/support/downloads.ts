import { createWriteStream } from "node:fs";
import { join } from "node:path";
import { pipeline } from "node:stream/promises";
import { isInstalled, runToEnd } from "./processes.ts";

const SMOLLM2 = `${process.env.HF_ENDPOINT ?? "https://huggingface.co"}/HuggingFaceTB/SmolLM2-135M-Instruct/resolve/main`;

/** Makes an environment of conda-forge's packages. */
export function installFromCondaForge(prefix: string, specs: readonly string[]): void {
  const manager = ["micromamba", "mamba", "conda"].find(isInstalled);
  if (manager === undefined) throw new Error(`Install micromamba, to have ${specs.join(", ")} fetched.`);
  console.error(`Installing ${specs.join(", ")} from conda-forge...`);
  runToEnd([
    manager,
    "create",
    "--yes",
    "--prefix",
    prefix,
    "--override-channels",
    "--channel",
    "conda-forge",
    ...specs,
  ]);
}

/** Gets files of SmolLM2-135M-Instruct (Apache-2.0, by Hugging Face). */
export async function downloadModelFiles(files: readonly string[], folder: string): Promise<void> {
  for (const file of files) {
    const { ok, status, body } = await fetch(`${SMOLLM2}/${file}`);
    if (!ok || body === null) throw new Error(`Cannot download ${file} (${status}). Check the network, and try again.`);
    await pipeline(body, createWriteStream(join(folder, file)));
  }
}
