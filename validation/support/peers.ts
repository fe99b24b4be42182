import { existsSync, mkdirSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { downloadModelFiles, installFromCondaForge } from "./downloads.ts";
import { CACHE, runToEnd } from "./processes.ts";

/** Another load generator, in a Python environment of its own. */
export interface Peer {
  version: string;
  executable: string;
  isInstalled(): boolean;
  install(): void;
}

/** Written last, so that an install that was cut short is made again. */
const FINISHED = "installed";

function peer(name: string, version: string, { program = name, extras = "", conda = [] as string[] } = {}): Peer {
  const folder = join(CACHE, `${name}-${version}`);
  const isInstalled = (): boolean => existsSync(join(folder, FINISHED));
  const install = (): void => {
    if (isInstalled()) return;
    rmSync(folder, { recursive: true, force: true });
    installFromCondaForge(folder, ["python=3.13", "uv", ...conda]);
    console.error(`Installing ${name} ${version}...`);
    const python = join(folder, "bin/python");
    runToEnd([join(folder, "bin/uv"), "pip", "install", "--quiet", "--python", python, `${name}${extras}==${version}`]);
    writeFileSync(join(folder, FINISHED), "");
  };
  return { version, executable: join(folder, "bin", program), isInstalled, install };
}

/** PyPI's torch brings gigabytes of CUDA libraries, and GuideLLM uses only its data loader. */
export const GUIDELLM: Peer = peer("guidellm", "0.7.3", { extras: "[perf]", conda: ["pytorch=*=cpu_generic*"] });
export const AIPERF: Peer = peer("aiperf", "0.13.0");
export const THROTTLE_PRO: Peer = peer("throttle-pro", "0.6.2", { program: "throttle" });

/** The real model's tokenizer, with which GuideLLM and AIPerf cut their prompts to length. */
export const TOKENIZER: string = join(CACHE, "smollm2-tokenizer");

export function hasTokenizer(): boolean {
  return existsSync(join(TOKENIZER, FINISHED));
}

export async function installTokenizer(): Promise<void> {
  if (hasTokenizer()) return;
  mkdirSync(TOKENIZER, { recursive: true });
  await downloadModelFiles(["config.json", "tokenizer.json", "tokenizer_config.json"], TOKENIZER);
  writeFileSync(join(TOKENIZER, FINISHED), "");
}
