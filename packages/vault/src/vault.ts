import { migrate, type Store } from "@throttle/store";
import { type AuditEvent, type AuditPage, readAudit } from "./audit.ts";
import { Credentials } from "./leases/credentials.ts";
import { LeaseBook } from "./leases/lease-book.ts";
import type { KeySources } from "./master/key-source.ts";
import { Keyring } from "./master/keyring.ts";
import { MasterRotation } from "./master/rotate-master.ts";
import { migrationsFor } from "./schema.ts";
import { SecretBook } from "./secrets/secret-book.ts";

export interface VaultOptions {
  keys: KeySources;
  now?: () => number;
}

/**
 * Sealed secrets in a database that any number of processes may share.
 *
 * @example
 * const vault = await Vault.open(store, { keys: keySources(process.env, "vault.key") });
 * await vault.secrets.create("operator", { name: "openai", value, scope: "server", grants: ["gateway"] });
 * const credential = await vault.credentials("calls to OpenAI").get("openai");
 */
export class Vault {
  readonly secrets: SecretBook;
  readonly leases: LeaseBook;
  readonly master: MasterRotation;
  readonly #store: Store;
  readonly #now: () => number;

  /** The store stays its caller's to close. The master key is not read, or made, until a value needs it. */
  static async open(store: Store, options: VaultOptions): Promise<Vault> {
    await migrate(store, "vault", migrationsFor(store.dialect));
    return new Vault(store, options);
  }

  private constructor(store: Store, { keys, now = Date.now }: VaultOptions) {
    const keyring = new Keyring(store, keys);
    this.#store = store;
    this.#now = now;
    this.secrets = new SecretBook(store, keyring, now);
    this.leases = new LeaseBook(store, keyring, now);
    this.master = new MasterRotation(store, keyring, now);
  }

  /** A gateway makes one, and closes it when it stops. */
  credentials(purpose = "serve calls at the gateway"): Credentials {
    return new Credentials(this.#store, this.leases, this.#now, purpose);
  }

  audit(filter: AuditPage = {}): Promise<AuditEvent[]> {
    return readAudit(this.#store, filter);
  }
}
