import type { Store, Transaction } from "@throttle/store";
import { VaultError } from "../vault-error.ts";
import { firstKey } from "./key-file.ts";
import { type KeySources, keysIn } from "./key-source.ts";
import {
  checkMaster,
  damagedMaster,
  type MasterKey,
  type MasterRow,
  masterKeyOf,
  newestKeyIn,
  READ_MASTER,
  writeMaster,
} from "./master-key.ts";

const ANY_SECRET = { sql: "SELECT 1 FROM vault_secrets LIMIT 1" };
const ATTEMPTS = 5;

/** Finds the key that the vault is sealed with. It reads its sources again whenever that key has changed. */
export class Keyring {
  #known: { id: string; key: Promise<MasterKey> } | undefined;

  constructor(
    private readonly store: Store,
    readonly sources: KeySources,
  ) {}

  /** The present key. An empty vault has none. */
  async unlock(): Promise<MasterKey | undefined> {
    const [row] = await this.store.query<MasterRow>(READ_MASTER);
    if (row === undefined) return undefined;
    checkMaster(row);
    if (this.#known?.id !== row.key_id) {
      this.#known = { id: row.key_id, key: this.#find(row) };
      this.#known.key.catch(() => {
        this.#known = undefined;
      });
    }
    return this.#known.key;
  }

  /** Runs `work` under the write lock, with the key that is present then. A key is never fetched under the lock. */
  async transaction<Result>(
    need: "use" | "create",
    work: (transaction: Transaction, wrapping: Buffer, master: MasterKey) => Promise<Result>,
  ): Promise<Result> {
    for (let attempt = 0; attempt < ATTEMPTS; attempt++) {
      const present = await this.unlock();
      const key = present ?? (await this.#first(need));
      if (key === undefined) continue;
      const done = await this.store.transaction(async (transaction) => {
        const [[row]] = await transaction.read<[MasterRow[]]>(READ_MASTER);
        if (row?.key_id !== present?.id) return undefined;
        if (row === undefined) writeMaster(transaction, key);
        return { result: await work(transaction, key.wrapping, key) };
      });
      if (done) return done.result;
    }
    throw new VaultError("conflict", "The master key keeps changing. Try again when its rotation is over.");
  }

  /** Undefined when another process has just begun the vault. */
  async #first(need: "use" | "create"): Promise<MasterKey | undefined> {
    if ((await this.store.query(ANY_SECRET)).length > 0) {
      if ((await this.store.query(READ_MASTER)).length > 0) return undefined;
      throw damagedMaster("missing");
    }
    if (need === "use")
      throw new VaultError("not-found", "The vault is empty. Store a secret with: throttle vault set NAME");
    const { current } = this.sources;
    return (await newestKeyIn(current)) ?? masterKeyOf(await firstKey(current.text), null);
  }

  async #find({ key_id: id, salt }: MasterRow): Promise<MasterKey> {
    const { current, next = current, file } = this.sources;
    const wrong: string[] = [];
    let failure: unknown;
    for (const source of new Set([current, next, file])) {
      const keys = await keysIn(source, salt).catch((error) => {
        failure ??= error;
        return [];
      });
      const found = keys.map((bytes) => masterKeyOf(bytes, salt)).find((key) => key.id === id);
      if (found) return found;
      if (keys.length > 0 || source.kind === "passphrase") wrong.push(source.label);
    }
    if (failure) throw failure;
    const cure =
      salt === null
        ? `Copy the key file from the host that made or rotated it to ${file.label}, or set THROTTLE_VAULT_KEY or THROTTLE_VAULT_KEY_COMMAND.`
        : "It comes from a passphrase: put that in THROTTLE_VAULT_PASSPHRASE.";
    if (wrong.length > 0)
      throw new VaultError(
        "wrong-key",
        `Wrong master key: the vault is sealed with key ${id}, which is not in ${wrong.join(" or ")}. ${cure}`,
      );
    throw new VaultError("no-key", `The vault has secrets, and its master key ${id} is not here. ${cure}`);
  }
}
