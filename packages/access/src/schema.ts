import { type Dialect, type Migrations, migrate, type Store, versionOf } from "@throttle/store";

export const FORMAT = 1;

/** `changed` is the version of `access_head` at a row's last change, which is how a gateway finds what to read again. */
function migrationsFor({ key, clustered }: Dialect): Migrations {
  return [
    [
      "CREATE TABLE access_head (version BIGINT NOT NULL)",
      "INSERT INTO access_head VALUES (0)",
      `CREATE TABLE teams (
        team ${key} PRIMARY KEY,
        default_model TEXT,
        daily_budget BIGINT,
        person_budget BIGINT,
        concurrency BIGINT,
        changed BIGINT NOT NULL
      )`,
      "INSERT INTO teams (team, changed) VALUES ('default', 0), ('server', 0)",
      // `overridden` is one of `OVERRIDE`, and says how `own_budget` bears on the team's `person_budget`.
      `CREATE TABLE people (
        team ${key} NOT NULL,
        person ${key} NOT NULL,
        role TEXT NOT NULL,
        overridden BIGINT NOT NULL,
        own_budget BIGINT,
        changed BIGINT NOT NULL,
        PRIMARY KEY (team, person)
      ) ${clustered}`,
      "CREATE INDEX changed_people ON people (changed) WHERE changed > 0",
      // The override of someone who was removed while it was below the default.
      `CREATE TABLE kept_overrides (
        team ${key} NOT NULL,
        person ${key} NOT NULL,
        own_budget BIGINT NOT NULL,
        PRIMARY KEY (team, person)
      ) ${clustered}`,
      `CREATE TABLE access_keys (
        id ${key} PRIMARY KEY,
        hash TEXT NOT NULL,
        serial BIGINT NOT NULL,
        team ${key} NOT NULL,
        person ${key},
        machine ${key},
        approver BIGINT NOT NULL,
        highest_role TEXT NOT NULL,
        budget ${key},
        allowance TEXT,
        parent ${key},
        inherited TEXT,
        models TEXT,
        lane TEXT,
        created_ms BIGINT NOT NULL,
        created_by TEXT NOT NULL,
        expires_ms BIGINT,
        revoked_ms BIGINT,
        changed BIGINT NOT NULL
      ) ${clustered}`,
      "CREATE UNIQUE INDEX keys_in_order ON access_keys (serial)",
      "CREATE INDEX keys_by_team ON access_keys (team, serial)",
      "CREATE INDEX keys_by_person ON access_keys (team, person, serial)",
      "CREATE INDEX keys_by_parent ON access_keys (parent) WHERE parent IS NOT NULL",
      "CREATE INDEX changed_keys ON access_keys (changed) WHERE changed > 0",
      `CREATE TABLE policy_requests (
        id BIGINT PRIMARY KEY,
        team ${key} NOT NULL,
        change TEXT NOT NULL,
        reason TEXT,
        person ${key},
        filed_by TEXT NOT NULL,
        filed_ms BIGINT NOT NULL,
        state TEXT NOT NULL,
        decided_by TEXT,
        decided_ms BIGINT,
        note TEXT,
        effects TEXT NOT NULL
      )`,
      "CREATE INDEX policy_by_team ON policy_requests (team, id)",
    ],
  ];
}

export function migrateAccess(store: Store): Promise<void> {
  return migrate(store, "access", migrationsFor(store.dialect));
}

export async function hasAccessTables(store: Store): Promise<boolean> {
  return (await versionOf(store, "access", migrationsFor(store.dialect))) > 0;
}
