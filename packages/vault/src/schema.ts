import type { Dialect, Migrations } from "@throttle/store";

/** Time is in Unix milliseconds. Append a migration; never edit one. Each must move the head. */
export function migrationsFor({ key }: Dialect): Migrations {
  return [
    [
      "CREATE TABLE vault_head (revision BIGINT NOT NULL, events BIGINT NOT NULL)",
      "INSERT INTO vault_head VALUES (0, 0)",
      "CREATE TABLE vault_master (key_id TEXT NOT NULL, salt TEXT, checksum TEXT NOT NULL, next_id TEXT)",
      `CREATE TABLE vault_secrets (
        name ${key} PRIMARY KEY,
        scope TEXT NOT NULL,
        version BIGINT NOT NULL,
        sealed_key TEXT NOT NULL,
        sealed_value TEXT NOT NULL,
        owner TEXT NOT NULL,
        created_ms BIGINT NOT NULL,
        rotated_ms BIGINT NOT NULL,
        rotate_every_ms BIGINT,
        max_lease_ms BIGINT
      )`,
      `CREATE TABLE vault_grants (
        secret ${key} NOT NULL,
        party ${key} NOT NULL,
        granted_by TEXT NOT NULL,
        granted_ms BIGINT NOT NULL,
        PRIMARY KEY (secret, party)
      )`,
      `CREATE TABLE vault_leases (
        id ${key} PRIMARY KEY,
        secret ${key} NOT NULL,
        scope TEXT NOT NULL,
        holder ${key} NOT NULL,
        holder_key TEXT,
        granted_to TEXT NOT NULL,
        host TEXT NOT NULL,
        pid BIGINT NOT NULL,
        purpose TEXT NOT NULL,
        token_hash ${key} NOT NULL UNIQUE,
        issued_ms BIGINT NOT NULL,
        expires_ms BIGINT NOT NULL,
        delivered_ms BIGINT,
        version BIGINT,
        ended TEXT
      )`,
      "CREATE INDEX vault_leases_by_secret ON vault_leases (secret, issued_ms)",
      `CREATE TABLE vault_audit (
        number BIGINT PRIMARY KEY,
        at_ms BIGINT NOT NULL,
        actor TEXT NOT NULL,
        action TEXT NOT NULL,
        secret ${key},
        scope TEXT,
        version BIGINT,
        detail TEXT NOT NULL
      )`,
      "CREATE INDEX vault_audit_by_secret ON vault_audit (secret, number)",
    ],
  ];
}
