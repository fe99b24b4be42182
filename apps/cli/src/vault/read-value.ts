import { createInterface } from "node:readline";
import { isatty } from "node:tty";
import { isSecretName, LARGEST_VALUE_BYTES, NAME_RULE } from "@throttle/vault";
import * as z from "zod";
import type { Context } from "../context/context.ts";
import { UsageError } from "../context/usage-error.ts";
import { stderr } from "../terminal/output.ts";

/** The lines of one paste arrive closer together than this. */
const PASTE_MS = 100;

/** The command's one argument. No message repeats a word that was typed, since it may be the value. */
export function onlyName({ args }: Context): string {
  const [name = ""] = args;
  if (args.length > 1 || name.includes("=")) {
    throw new UsageError(
      "Nothing was stored: this takes one name and the flags in --help, never the value. Type that at the prompt, pipe it in, or use --from-env. If you just typed one, your shell's history has it, so rotate it.",
    );
  }
  if (!isSecretName(name)) throw new UsageError(`A secret's name ${NAME_RULE}.`);
  return name;
}

/** A value of one line loses the line break that `echo` or an editor put after it. Any other is kept as it is. */
export async function readValue(context: Context, name: string): Promise<string> {
  const { fromEnv } = context.flags(z.object({ fromEnv: z.string().optional() }));
  const value = fromEnv === undefined ? await (isatty(0) ? prompt(name) : piped()) : process.env[fromEnv];
  if (typeof value === "string" && value.trim()) return value.replace(/^([^\r\n]*)\r?\n$/, "$1");
  throw new UsageError(
    fromEnv === undefined
      ? "No value was given, so nothing was stored. Type it at the prompt, pipe it in, or use --from-env."
      : "--from-env names a variable that is not set. Export the value in it, and pass its name.",
  );
}

async function piped(): Promise<string> {
  const chunks: Buffer[] = [];
  let bytes = 0;
  for await (const chunk of process.stdin as AsyncIterable<Buffer>) {
    chunks.push(chunk);
    bytes += chunk.length;
    if (bytes > LARGEST_VALUE_BYTES + 2) throw new UsageError("A value is at most 64 KiB.");
  }
  // Unlike toString, this drops the byte order mark that some Windows programs write.
  return new TextDecoder().decode(Buffer.concat(chunks));
}

/** With no output, readline edits the line and shows nothing. It reads all of a paste, or the shell would get the rest. */
function prompt(name: string): Promise<string> {
  const reader = createInterface({ input: process.stdin, terminal: true, historySize: 0 });
  stderr.write(`Value for ${name} (hidden): `);
  const lines: string[] = [];
  let quiet: NodeJS.Timeout | undefined;
  return new Promise((resolve) => {
    const end = (value: string): void => {
      clearTimeout(quiet);
      resolve(value);
      reader.close();
    };
    reader.on("line", (line) => {
      lines.push(line);
      clearTimeout(quiet);
      quiet = setTimeout(() => end([...lines, reader.line].join("\n")), PASTE_MS);
    });
    reader.on("SIGINT", () => end(""));
    reader.on("close", () => {
      stderr.write("\n");
      resolve(lines.join("\n"));
    });
  });
}
