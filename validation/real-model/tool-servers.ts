// SmolLM2's own chat template leaves tools out of the prompt, so these servers are given one that puts them in.
import { mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { runToEnd } from "../support/processes.ts";
import { MODEL, type ModelServer, program, startLlamaCpp, startOllama, WEIGHTS } from "./servers.ts";

const JINJA_TEMPLATE =
  "{% if tools %}<|im_start|>system\nTools: {{ tools | tojson }}<|im_end|>\n{% endif %}" +
  "{% for message in messages %}<|im_start|>{{ message.role }}\n{{ message.content }}<|im_end|>\n{% endfor %}" +
  "{% if add_generation_prompt %}<|im_start|>assistant\n{% endif %}";
const GO_TEMPLATE =
  "{{ if .Tools }}<|im_start|>system\nTools: {{ json .Tools }}<|im_end|>\n{{ end }}" +
  "{{ range .Messages }}<|im_start|>{{ .Role }}\n{{ .Content }}<|im_end|>\n{{ end }}<|im_start|>assistant\n";

export function startLlamaCppWithTools(): Promise<ModelServer> {
  return startLlamaCpp({ slots: 1, flags: ["--chat-template", JINJA_TEMPLATE] });
}

/** It keeps its model in a folder of its own, so that the installed Ollama goes on listing only one. */
export async function startOllamaWithTools(): Promise<ModelServer> {
  const folder = await mkdtemp(join(tmpdir(), "throttle-ollama-"));
  const server = await startOllama({ models: folder });
  const stop = (): Promise<void> => server.stop().then(() => rm(folder, { recursive: true }));
  try {
    await writeFile(join(folder, "Modelfile"), `FROM ${WEIGHTS}\nTEMPLATE """${GO_TEMPLATE}"""\n`);
    runToEnd([program("ollama"), "create", MODEL], { cwd: folder, env: { ...process.env, OLLAMA_HOST: server.url } });
  } catch (error) {
    await stop();
    throw error;
  }
  return { ...server, stop };
}
