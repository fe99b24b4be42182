import { existsSync } from "node:fs";
import { homedir } from "node:os";
import { dirname, resolve } from "node:path";
import { defaultPaths, type Paths } from "@throttle/config/paths";
import type { Ledger } from "@throttle/ledger";
import { openSqlite, type Store } from "@throttle/store";
import type { Command } from "commander";
import type * as z from "zod";
import type { Terminal } from "../terminal/terminal.ts";
import type { Settings } from "./settings.ts";
import { UsageError } from "./usage-error.ts";

/** What a command runs with. A flag's value is its built-in default, then the file's, the environment's and its own. */
export class Context {
  readonly paths: Paths = defaultPaths(process.env);
  #store: Store | undefined;
  #ledger: Promise<Ledger> | undefined;

  static async of(command: Command, terminal: Terminal): Promise<Context> {
    const named = givenValue(command, "configFile") as string | undefined;
    const path = named || defaultPaths(process.env).configFile;
    // The demo shows the same thing to everyone, whatever their file says.
    const wanted = command.name() !== "demo" && (named || existsSync(path));
    return new Context(
      command,
      terminal,
      wanted ? await (await import("./settings.ts")).loadSettings(path) : undefined,
    );
  }

  private constructor(
    private readonly command: Command,
    readonly terminal: Terminal,
    /** Undefined when there is no throttle.yaml. */
    readonly settings: Settings | undefined,
  ) {}

  get args(): string[] {
    return this.command.args;
  }

  /** Parses the flags that the schema names, in camel case. A fault names the flag, or the line that it came from. */
  flags<Shape extends z.ZodRawShape>(schema: z.ZodObject<Shape>): z.output<z.ZodObject<Shape>> {
    const values = Object.fromEntries(Object.keys(schema.shape).map((key) => [key, this.#value(key)]));
    const { data, error } = schema.safeParse(values);
    if (error === undefined) return data;
    const key = String(error.issues[0]?.path[0]);
    const flag = kebab(key);
    if (values[key] === undefined) {
      const help = this.command.options.find((option) => option.name() === flag)?.description;
      throw new UsageError(`--${flag} is needed: ${help}. Pass it, or set it under "defaults" in throttle.yaml.`);
    }
    const place = this.#fromFile(key) ? `${this.settings?.where(["defaults", flag])}: defaults.${flag}` : `--${flag}`;
    throw new UsageError(`${place} ${error.issues[0]?.message}.`);
  }

  /** Whether the flag was typed, or set in the environment. */
  isGiven(key: string): boolean {
    return givenValue(this.command, key) !== undefined;
  }

  /** A flag's value as an absolute path. One from the file is taken from the file's own folder. */
  path(key: string): string | undefined {
    const value = this.#value(key);
    if (typeof value !== "string" || value === "") return undefined;
    if (/^\w+:\/\//.test(value)) throw new UsageError(`--${kebab(key)} takes a path in this version, not a URL.`);
    const base = this.settings && this.#fromFile(key) ? dirname(this.settings.path) : ".";
    return resolve(base, value.replace(/^~(?=\/)/, homedir()));
  }

  /** Starts the store's thread, so that it is ready when the command's code has loaded. No file is touched yet. */
  startStore(): Store {
    this.#store ??= openSqlite(this.path("db") ?? this.paths.ledger);
    return this.#store;
  }

  /** Opened at first use, and closed when the command ends. */
  ledger(): Promise<Ledger> {
    this.#ledger ??= import("@throttle/ledger").then(({ Ledger }) => Ledger.open(this.startStore()));
    return this.#ledger;
  }

  async close(): Promise<void> {
    const ledger = await this.#ledger?.catch(() => undefined);
    await (ledger ?? this.#store)?.close();
  }

  #value(key: string): unknown {
    return (
      givenValue(this.command, key) ??
      this.settings?.sections.defaults?.[kebab(key)] ??
      this.command.getOptionValue(key)
    );
  }

  #fromFile(key: string): boolean {
    return !this.isGiven(key) && this.settings?.sections.defaults?.[kebab(key)] !== undefined;
  }
}

/** Flags that every command takes may also come before the command's name. */
function givenValue(command: Command, key: string): unknown {
  // Commander keeps `--no-save` as `save: false`.
  if (/^no[A-Z]/.test(key)) return givenValue(command, kebab(key).slice("no-".length)) === false || undefined;
  for (const source of ["cli", "env"]) {
    for (let level: Command | null = command; level; level = level.parent) {
      if (level.getOptionValueSource(key) === source) return level.getOptionValue(key);
    }
  }
  return undefined;
}

export function kebab(key: string): string {
  return key.replace(/[A-Z]|\d+/g, (start) => `-${start.toLowerCase()}`);
}
