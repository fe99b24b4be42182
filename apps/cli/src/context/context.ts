import { existsSync } from "node:fs";
import { homedir } from "node:os";
import { dirname, join, resolve } from "node:path";
import { defaultPaths, type Paths } from "@throttle/config/paths";
import type { Ledger, LedgerOptions } from "@throttle/ledger";
import { isPath, openStore, type Store } from "@throttle/store";
import type { Command } from "commander";
import type * as z from "zod";
import type { Terminal } from "../terminal/terminal.ts";
import type { Settings } from "./settings.ts";
import { UsageError } from "./usage-error.ts";

export interface Needs {
  /** `places` takes only where things are from the file's defaults: a default of `--cost` or `--budget` must not act. */
  file?: "none" | "places";
  /** `later` is for a command that may not use the ledger, or chooses how to open it. */
  ledger?: "later" | "read-only";
}

/** What a command runs with. A flag's value is its built-in default, then the file's, the environment's and its own. */
export class Context {
  readonly paths: Paths = defaultPaths(process.env);
  #store: Store | undefined;
  #ledger: Promise<Ledger> | undefined;

  static async of(command: Command, terminal: Terminal, needs: Needs): Promise<Context> {
    const named = givenValue(command, "configFile") as string | undefined;
    const path = named || defaultPaths(process.env).configFile;
    const wanted = needs.file !== "none" && (named || existsSync(path));
    return new Context(
      command,
      terminal,
      needs,
      wanted ? await (await import("./settings.ts")).loadSettings(path) : undefined,
    );
  }

  private constructor(
    private readonly command: Command,
    readonly terminal: Terminal,
    private readonly needs: Needs,
    /** Undefined when there is no throttle.yaml. */
    readonly settings: Settings | undefined,
    private readonly overrides: Readonly<Record<string, unknown>> = {},
  ) {}

  /** For reading flags as if these had been typed too. */
  with(overrides: Record<string, unknown>): Context {
    return new Context(this.command, this.terminal, this.needs, this.settings, overrides);
  }

  get args(): string[] {
    return this.command.args;
  }

  /** Parses the flags that the schema names, in camel case. A fault names the flag, or the line that it came from. */
  flags<Shape extends z.ZodRawShape>(schema: z.ZodObject<Shape>): z.output<z.ZodObject<Shape>> {
    const values = Object.fromEntries(Object.keys(schema.shape).map((key) => [key, this.#value(key)]));
    // Compiling a schema costs more than it saves on one parse.
    const { data, error } = schema.safeParse(values, { jitless: true });
    if (error === undefined) return data;
    const key = String(error.issues[0]?.path[0]);
    const flag = kebab(key);
    if (values[key] === undefined) {
      const help = this.command.options.find((option) => option.name() === flag)?.description;
      throw new UsageError(
        `--${flag} is needed: ${help}. Pass it${this.needs.file ? "" : ', or set it under "defaults" in throttle.yaml'}.`,
      );
    }
    const place = this.#fromFile(key) ? `${this.settings?.where(["defaults", flag])}: defaults.${flag}` : `--${flag}`;
    throw new UsageError(`${place} ${error.issues[0]?.message}.`);
  }

  /** Whether this command has the flag. The file's defaults also hold those of other commands. */
  takes(key: string): boolean {
    return this.command.options.some((option) => option.name() === kebab(key));
  }

  /** Whether the flag was typed, or set in the environment. */
  isGiven(key: string): boolean {
    return (this.overrides[key] ?? givenValue(this.command, key)) !== undefined;
  }

  /** Of flags that rule each other out, the one in force. One that was typed wins over one from the file. */
  oneOf<Key extends string>(...keys: Key[]): Key | undefined {
    const typed = keys.filter((key) => this.isGiven(key));
    const set = typed.length > 0 ? typed : keys.filter((key) => this.#fromFile(key));
    if (set.length < 2) return set[0];
    const where = typed.length > 0 ? "" : ', under "defaults" in throttle.yaml';
    throw new UsageError(
      `${set.map((key) => `--${kebab(key)}`).join(" and ")} rule each other out. Leave one out${where}.`,
    );
  }

  givenBy(key: string): "cli" | "env" | "none" {
    return (["cli", "env"] as const).find((source) => givenValue(this.command, key, [source])) ?? "none";
  }

  /** A flag's value as an absolute path. One from the file is taken from the file's own folder. */
  path(key: string): string | undefined {
    const value = this.#value(key);
    if (typeof value !== "string" || value === "") return undefined;
    if (/^\w+:\/\//.test(value)) throw new UsageError(`--${kebab(key)} takes a path, not a URL.`);
    const base = this.settings && this.#fromFile(key) ? dirname(this.settings.path) : ".";
    return resolve(base, value.replace(/^~(?=\/)/, homedir()));
  }

  /** Starts the store's thread, so that it is ready when the command's code has loaded. No file is touched yet. */
  startStore(readOnly: boolean = this.needs.ledger === "read-only"): Store {
    this.#store ??= openStore(this.#database(), { readOnly });
    return this.#store;
  }

  /** Opened at first use, with that use's options, and closed when the command ends. */
  ledger(options: LedgerOptions = {}): Promise<Ledger> {
    this.#ledger ??= import("@throttle/ledger").then(({ Ledger, spoolFolderFor }) => {
      const { readOnly = this.needs.ledger === "read-only" } = options;
      const store = this.startStore(readOnly);
      const spoolFolder = spoolFolderFor(store, join(dirname(this.paths.ledger), "unwritten"));
      return Ledger.open(store, { ...options, readOnly, spoolFolder });
    });
    return this.#ledger;
  }

  async close(): Promise<void> {
    const ledger = await this.#ledger?.catch(() => undefined);
    await (ledger ?? this.#store)?.close();
  }

  #database(): string {
    const named = String(this.#value("db") ?? "");
    return isPath(named) ? (this.path("db") ?? this.paths.ledger) : named;
  }

  #value(key: string): unknown {
    return (
      this.overrides[key] ?? givenValue(this.command, key) ?? this.#default(key) ?? this.command.getOptionValue(key)
    );
  }

  #default(key: string): unknown {
    const isPlace = ["db", "server", "serverCa"].includes(key);
    return this.needs.file === "places" && !isPlace ? undefined : this.settings?.sections.defaults?.[kebab(key)];
  }

  #fromFile(key: string): boolean {
    return !this.isGiven(key) && this.#default(key) !== undefined;
  }
}

/** Flags that every command takes may also come before the command's name. */
function givenValue(command: Command, key: string, sources: readonly string[] = ["cli", "env"]): unknown {
  // Commander keeps `--no-save` as `save: false`.
  const positive = key.replace(/^no([A-Z])/, (_, first: string) => first.toLowerCase());
  if (positive !== key) return givenValue(command, positive) === false || undefined;
  for (const source of sources) {
    for (let level: Command | null = command; level; level = level.parent) {
      if (level.getOptionValueSource(key) === source) return level.getOptionValue(key);
    }
  }
  return undefined;
}

export function kebab(key: string): string {
  return key.replace(/[A-Z]|(?<=\D\D)\d+/g, (start) => `-${start.toLowerCase()}`);
}
