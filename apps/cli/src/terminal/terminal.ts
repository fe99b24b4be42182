import { stripVTControlCharacters } from "node:util";
import { stderr, stdout } from "./output.ts";

/** Results go to stdout, and everything else to stderr. */
export class Terminal {
  #printed = false;

  constructor(readonly json: boolean) {}

  /** Prints the result as one JSON document or as text, and gives the exit code of success. */
  print(document: unknown, render: () => string): number {
    this.#printed = true;
    stdout.write(`${this.json ? toJson(document) : printable(render())}\n`);
    return 0;
  }

  /** One of a stream of results: a line of JSON, or of text. */
  printLine(document: unknown, render: () => string): void {
    this.#printed = true;
    stdout.write(`${this.json ? toJson(document, 0) : printable(render())}\n`);
  }

  /** Text for a person to read on the way. With --json there is none. */
  narrate(text: string): void {
    if (!this.json) stdout.write(`${printable(text)}\n`);
  }

  note(message: string): void {
    stderr.write(`${printable(message)}\n`);
  }

  fail(message: string, exitCode: number): number {
    this.note(`error: ${message}`);
    this.printError(message, exitCode);
    return exitCode;
  }

  /** With --json, a failure is the one document, unless there has been another. */
  printError(message: string, exitCode: number): void {
    if (this.json && !this.#printed) this.print({ error: { message, exitCode } }, () => "");
  }
}

/** What is not known is null, never left out. */
export function toJson(document: unknown, indent = 2): string {
  return JSON.stringify(document, (_, value) => value ?? null, indent);
}

/** Names come from callers and servers, and must not drive the terminal. */
export function printable(text: string): string {
  if (/^[ -~\n]*$/.test(text)) return text;
  return stripVTControlCharacters(text).replace(/[^\P{Cc}\n]|\p{Bidi_Control}/gu, "?");
}
