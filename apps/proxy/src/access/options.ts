import type { Labels, Scope } from "@throttle/ledger";
import type { Store } from "@throttle/store";
import type { Credentials } from "@throttle/vault";

export interface AccessOptions {
  /** Every call counts in this budget. Without one, a call with no Throttle key is recorded and never refused. */
  budget?: Scope;
  /** For calls that do not send their own. */
  labels?: Labels;
  /** The ledger's database, where Throttle keys are looked up. Without it, none is known. */
  store?: Store;
  /** Needs a key even on loopback, and even if no pool adds a credential. */
  requireKey?: boolean;
  /** Makes the gateway one run's. Callers must show `key`, and their calls are those of the Throttle key `as`. */
  run?: { key: string; as?: string };
  /** For `key: env:NAME` and `aws:env`. */
  accountKeys?: Readonly<Record<string, string | undefined>>;
  /** For `key: vault:NAME`. It stays its maker's to close. */
  secrets?: Pick<Credentials, "get">;
}
