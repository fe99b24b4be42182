import { execFile } from "node:child_process";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";
import { anthropic, chat, responses, type Wire } from "../../../fixtures/wires/index.ts";
import { type Client, MODEL, OUTPUT_CAP, QUESTION, type Refusal, TOOL, TOOL_SCHEMA } from "../client.ts";
import { PYTHON } from "../python-packages.ts";

const SCRIPT = fileURLToPath(new URL("ask.py", import.meta.url));

/** Stands for the package's own `APIStatusError`, the only one that the script catches. */
class StatusError extends Error {
  readonly status: number | undefined;

  constructor({ status, message }: Refusal) {
    super(message);
    this.status = status;
  }
}

function clientOf(name: string, wire: Wire): Client {
  return {
    name: `Python ${name}`,
    wire,
    async ask(streamed, target) {
      const asked = { model: MODEL, question: QUESTION, cap: OUTPUT_CAP, tool: TOOL, schema: TOOL_SCHEMA };
      const job = JSON.stringify({ protocol: wire.name, target, asked: { ...asked, streamed } });
      const { stdout } = await promisify(execFile)(PYTHON, [SCRIPT, job], { env: target ? {} : process.env });
      const { seen, refusal } = JSON.parse(stdout);
      if (refusal) throw new StatusError(refusal);
      return seen;
    },
    refusalIn: (error) => (error instanceof StatusError ? error : undefined),
  };
}

export const CLIENTS: readonly Client[] = [
  clientOf("openai, chat", chat),
  clientOf("openai, responses", responses),
  clientOf("anthropic", anthropic),
];
