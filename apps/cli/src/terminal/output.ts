import { writeSync } from "node:fs";

/**
 * One of the process's outputs. Setting up Node's stream is much of a short command's time, so the first text goes
 * straight to the descriptor. The rest takes the stream, which never makes a server wait for a slow reader.
 */
class Output {
  #stream: NodeJS.WriteStream | undefined;
  /** Only the stream can write UTF-8 to a Windows console. */
  #direct = process.platform !== "win32";

  constructor(private readonly name: "stdout" | "stderr") {}

  get stream(): NodeJS.WriteStream {
    // A reader that has seen enough, such as `head`, is not an error.
    this.#stream ??= process[this.name].on("error", () => {});
    return this.#stream;
  }

  write(text: string): void {
    const bytes = Buffer.from(text);
    const written = this.#direct && !this.#stream ? this.#writeNow(bytes) : 0;
    this.#direct = false;
    if (written < bytes.length) this.stream.write(bytes.subarray(written));
  }

  #writeNow(bytes: Buffer): number {
    try {
      return writeSync(this.name === "stdout" ? 1 : 2, bytes);
    } catch {
      return 0;
    }
  }
}

export const stdout: Output = new Output("stdout");
export const stderr: Output = new Output("stderr");
