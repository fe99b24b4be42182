import { exec } from "node:child_process";
import { scrypt } from "node:crypto";
import { resolve } from "node:path";
import { VaultError } from "../vault-error.ts";
import { parseKeys, readKeyFile } from "./key-file.ts";

const COMMAND_TIMEOUT_MS = 30_000;
/** 128 MiB for each guess. A stronger setting is a new format. */
const SCRYPT = { N: 2 ** 17, r: 8, p: 1, maxmem: 256 * 2 ** 20 };
export const SHORTEST_PASSPHRASE = 12;

/** `label` is what messages call it. `text` is the path, the key, the passphrase or the command. */
export interface KeySource {
  kind: "file" | "key" | "passphrase" | "command";
  label: string;
  text: string;
}

export interface KeySources {
  /** Where a new vault's key comes from. */
  current: KeySource;
  /** Where a rotation takes the key. A process that is given it goes through the rotation without a restart. */
  next?: KeySource | undefined;
  /** The key file, which is looked in last. */
  file: KeySource;
}

const VARIABLES = { KEY: "key", PASSPHRASE: "passphrase", KEY_COMMAND: "command", KEY_FILE: "file" } as const;

/** Whether a variable gives a master key, and so must be kept from other programs. */
export function isMasterKeyVariable(name: string): boolean {
  return /^THROTTLE_VAULT_/i.test(name);
}

/** With no THROTTLE_VAULT_ variable, the key is in `keyFile`. */
export function keySources(env: NodeJS.ProcessEnv, keyFile: string): KeySources {
  const named = sourceIn(env, "THROTTLE_VAULT_");
  const file = named?.kind === "file" ? named : fileSource(keyFile);
  return { current: named ?? file, next: sourceIn(env, "THROTTLE_VAULT_NEW_"), file };
}

function fileSource(path: string): KeySource {
  return { kind: "file", label: resolve(path), text: resolve(path) };
}

function sourceIn(env: NodeJS.ProcessEnv, prefix: string): KeySource | undefined {
  const given = Object.entries(VARIABLES).flatMap(([suffix, kind]): KeySource[] => {
    const text = env[prefix + suffix];
    return text ? [{ kind, label: prefix + suffix, text }] : [];
  });
  if (given.length > 1)
    throw new VaultError(
      "invalid",
      `${given.map(({ label }) => label).join(" and ")} rule each other out. Unset all but one.`,
    );
  return given[0]?.kind === "file" ? fileSource(given[0].text) : given[0];
}

/** The keys that a source has now, oldest first. A passphrase has one only with a salt. */
export async function keysIn({ kind, label, text }: KeySource, salt: string | null): Promise<Buffer[]> {
  if (kind === "file") return readKeyFile(text);
  if (kind === "passphrase") return salt === null ? [] : [await stretch(text, salt)];
  const keys = parseKeys(kind === "key" ? text : await outputOf(text, label));
  if (keys.length > 0) return keys;
  throw new VaultError(
    "no-key",
    `${label} must give 32 random bytes in base64 or hex. Make them with: openssl rand -base64 32`,
  );
}

function stretch(passphrase: string, salt: string): Promise<Buffer> {
  return new Promise((done, fail) =>
    scrypt(passphrase.normalize("NFKC"), salt, 32, SCRYPT, (error, key) => (error ? fail(error) : done(key))),
  );
}

/** Neither the command nor what it printed goes into a message, as either may hold a key. */
function outputOf(command: string, label: string): Promise<string> {
  return new Promise((done, fail) => {
    exec(command, { timeout: COMMAND_TIMEOUT_MS, killSignal: "SIGKILL" }, (error, stdout) => {
      if (error === null) return done(stdout);
      const cause = error.killed ? "did not finish in 30 s" : `failed (${error.signal ?? `exit code ${error.code}`})`;
      fail(new VaultError("no-key", `The command in ${label} ${cause}. Run it by hand to see why.`));
    }).stdin?.end();
  });
}
