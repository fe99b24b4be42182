import type { Store } from "@throttle/store";
import { MOVE_HEAD, record } from "../audit.ts";
import type { Party } from "../party.ts";
import { rewrap } from "../secrets/envelope.ts";
import type { SecretRow } from "../secrets/secret.ts";
import { VaultError } from "../vault-error.ts";
import { addKey } from "./key-file.ts";
import { type KeySource, keysIn } from "./key-source.ts";
import type { Keyring } from "./keyring.ts";
import { type MasterKey, type MasterRow, masterKeyOf, newestKeyIn, READ_MASTER, writeMaster } from "./master-key.ts";

export interface MasterChange {
  fromId: string;
  toId: string;
  /** Where the new key is: a path, or a variable's name. */
  source: string;
  /** How many secrets are sealed with it. None, when it is only prepared. */
  secrets: number;
}

/**
 * The new key is on disk before any secret depends on it, all secrets move to it in one commit, and the old key is
 * never removed. So wherever this stops, every secret opens.
 */
export class MasterRotation {
  constructor(
    private readonly store: Store,
    private readonly keyring: Keyring,
    private readonly now: () => number,
  ) {}

  /** Where the new key will be. */
  get target(): KeySource {
    return this.keyring.sources.next ?? this.keyring.sources.current;
  }

  /** Hosts whose gateways hold a lease and may have no way to read the new key. A file is read again; a variable is not. */
  async hostsLeftOut(here: string): Promise<string[]> {
    const { current, file } = this.keyring.sources;
    if (await this.#prepared()) return [];
    if (this.target === current && current.kind === "command") return [];
    const rows = await this.store.query<{ host: string }>({
      sql: "SELECT DISTINCT host FROM vault_leases WHERE holder = 'gateway' AND ended IS NULL AND expires_ms > ? ORDER BY host",
      parameters: [this.now()],
    });
    const readHere = this.target.kind === "file" && this.target.text === file.text;
    return rows.map(({ host }) => host).filter((host) => host !== here || !readHere);
  }

  /** Adds the next key to the file without using it, so that other hosts can be given the file first. */
  async prepare(by: Party): Promise<MasterChange> {
    if (this.target.kind !== "file")
      throw new VaultError(
        "invalid",
        `Only a key file is prepared. Start each gateway with ${this.target.label} set, and then rotate.`,
      );
    const next = await this.#next();
    return this.keyring.transaction("use", async (transaction, _, { id }) => {
      transaction.write({ sql: "UPDATE vault_master SET next_id = ?", parameters: [next.id] });
      record(transaction, { atMs: this.now(), actor: by, action: "prepare-master" }, undefined, `key ${next.id}`);
      return { fromId: id, toId: next.id, source: this.target.label, secrets: 0 };
    });
  }

  async rotate(by: Party): Promise<MasterChange> {
    const next = await this.#next();
    return this.keyring.transaction("use", async (transaction, wrapping, { id }) => {
      const [rows] = await transaction.read<[SecretRow[]]>({
        sql: "SELECT name, scope, version, sealed_key FROM vault_secrets",
      });
      for (const { name, scope, version, sealed_key } of rows) {
        transaction.write({
          sql: "UPDATE vault_secrets SET sealed_key = ? WHERE name = ?",
          parameters: [rewrap(wrapping, next.wrapping, { name, scope, version: Number(version) }, sealed_key), name],
        });
      }
      writeMaster(transaction, next);
      transaction.write(MOVE_HEAD);
      record(
        transaction,
        { atMs: this.now(), actor: by, action: "rotate-master" },
        undefined,
        `key ${id} to ${next.id}`,
      );
      return { fromId: id, toId: next.id, source: this.target.label, secrets: rows.length };
    });
  }

  async #next(): Promise<MasterKey> {
    const present = await this.keyring.unlock();
    if (present === undefined)
      throw new VaultError("not-found", "The vault is empty, so it has no master key to rotate.");
    const { target } = this;
    if (target.kind === "file") return (await this.#prepared()) ?? masterKeyOf(await addKey(target.text), null);
    const offered = (await keysIn(target, present.salt)).at(-1);
    const isSame = offered !== undefined && masterKeyOf(offered, null).id === present.id;
    const next = isSame ? undefined : await newestKeyIn(target);
    if (next === undefined) {
      throw new VaultError(
        "invalid",
        `The vault is already sealed with the key from ${target.label}. Put another in THROTTLE_VAULT_NEW_KEY, _NEW_PASSPHRASE, _NEW_KEY_COMMAND or _NEW_KEY_FILE.`,
      );
    }
    return next;
  }

  async #prepared(): Promise<MasterKey | undefined> {
    const [row] = await this.store.query<MasterRow>(READ_MASTER);
    if (this.target.kind !== "file" || !row?.next_id) return undefined;
    return (await keysIn(this.target, null))
      .map((bytes) => masterKeyOf(bytes, null))
      .find(({ id }) => id === row.next_id);
  }
}
