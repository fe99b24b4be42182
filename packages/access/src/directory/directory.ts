import { setTimeout as sleep } from "node:timers/promises";
import { UNBUDGETED } from "@throttle/ledger";
import { type Store, StoreError } from "@throttle/store";
import { hashOf, idOfHash, isKey, KEY_LENGTH } from "../keys/key-text.ts";
import { FORMAT, migrateAccess } from "../schema.ts";
import { PERSON_COLUMNS, type PersonRow, TEAM_COLUMNS, type TeamRow } from "../teams/team-rows.ts";
import { type GatewayBudget, type Holder, type HolderRow, readHolders } from "./holder.ts";
import { KeyMemory } from "./key-memory.ts";
import { REJECTIONS, type Rejection } from "./rejection.ts";

export type Identified = Holder | Rejection;

export interface DirectoryOptions {
  /** It is added to every key's `also`. */
  gateway?: GatewayBudget;
  /** How many keys are remembered. */
  capacity?: number;
  /** The time of day, for expiry. */
  now?: () => number;
  /** Milliseconds on a clock that is never set back, for the age of what is remembered. */
  elapsed?: () => number;
}

const TRUSTED_MS = 600;
const REFRESH_AFTER_MS = 250;
const BATCH = 1_000;
/** After a query that met an unknown key, which bounds what a flood of them asks of the database. */
const REST_MS = 20;
const MOST_WAITING = 200_000;
/** With more changed rows than this, it is quicker to forget everything. */
const MOST_CHANGES = 10_000;

const READ_HEAD = "SELECT version, (SELECT version FROM formats WHERE name = 'access') AS format FROM access_head";
const CHANGED = `WHERE changed > 0 AND changed > ? LIMIT ${MOST_CHANGES}`;

interface Waiter {
  askedAt: number;
  resolve: (identified: Identified) => void;
  reject: (error: unknown) => void;
}

/**
 * Says who holds a key, from memory. It has one query in flight at most, so that no answer can overtake a newer one.
 * It runs no timer while idle and needs no closing.
 *
 * @example
 * const found = directory.identify(key);
 * const holder = found instanceof Promise ? await found : found;
 */
export class Directory {
  readonly #memory: KeyMemory;
  readonly #now: () => number;
  readonly #elapsed: () => number;
  readonly #waiting = new Map<string, Waiter[]>();
  #version: bigint | undefined;
  /** When the last refresh that worked was sent. Memory has every change made before then. */
  #checkedAt = -Infinity;
  #triedAt = -Infinity;
  #working = false;

  /** Makes the tables if need be. */
  static async open(store: Store, options: DirectoryOptions = {}): Promise<Directory> {
    await migrateAccess(store);
    return new Directory(store, options);
  }

  /** For a store that already has the tables. */
  constructor(
    private readonly store: Store,
    { gateway, capacity = 200_000, now = Date.now, elapsed = () => performance.now() }: DirectoryOptions = {},
  ) {
    this.#memory = new KeyMemory(capacity, gateway?.budget === UNBUDGETED ? undefined : gateway);
    this.#now = now;
    this.#elapsed = elapsed;
  }

  /** A promise when the key is new or memory is stale. That rejects with a `StoreError` if the database is away. */
  identify(key: string): Identified | Promise<Identified> {
    if (key.length !== KEY_LENGTH) return REJECTIONS.malformed;
    const hash = hashOf(key);
    const found = this.#memory.find(hash, this.#now);
    if (found === undefined && !isKey(key)) return REJECTIONS.malformed;
    if (found !== undefined && found.kind !== "known") return found;
    const askedAt = this.#elapsed();
    if (found === undefined || askedAt - this.#checkedAt >= TRUSTED_MS) return this.#wait(hash, askedAt);
    if (askedAt - this.#triedAt >= REFRESH_AFTER_MS) void this.#work();
    return found;
  }

  #wait(hash: string, askedAt: number): Promise<Identified> {
    return new Promise((resolve, reject) => {
      if (this.#waiting.size >= MOST_WAITING)
        throw new StoreError("Too many keys are waiting to be checked. Try again.");
      const waiters = this.#waiting.get(hash) ?? [];
      waiters.push({ askedAt, resolve, reject });
      this.#waiting.set(hash, waiters);
      void this.#work();
    });
  }

  async #work(): Promise<void> {
    if (this.#working) return;
    this.#working = true;
    try {
      do {
        if (this.#elapsed() - this.#checkedAt >= REFRESH_AFTER_MS) await this.#refresh();
        // Lets the calls of one burst gather.
        else await Promise.resolve();
        if (await this.#answerBatch()) await sleep(REST_MS);
      } while (this.#waiting.size > 0);
    } catch (error) {
      for (const waiters of this.#waiting.values()) for (const { reject } of waiters) reject(error);
      this.#waiting.clear();
    } finally {
      this.#working = false;
    }
  }

  async #refresh(): Promise<void> {
    const sentAt = this.#elapsed();
    this.#triedAt = sentAt;
    const [head] = await this.store.query<{ version: bigint; format: bigint }>({ sql: READ_HEAD });
    if (head === undefined || head.format > FORMAT) {
      throw new StoreError(`${this.store.location} now keeps its keys in a newer format. Upgrade Throttle.`);
    }
    // A version that has gone back is a database restored from a backup.
    if (this.#version === undefined || head.version < this.#version) this.#memory.forgetAll();
    else if (head.version > this.#version) await this.#catchUp(this.#version);
    this.#version = head.version;
    this.#checkedAt = sentAt;
  }

  async #catchUp(version: bigint): Promise<void> {
    const changed = <Row>(select: string): Promise<Row[]> =>
      this.store.query<Row>({ sql: `${select} ${CHANGED}`, parameters: [version] });
    const keys = await changed<{ hash: string }>("SELECT hash FROM access_keys");
    const teams = await changed<TeamRow>(`SELECT team, ${TEAM_COLUMNS} FROM teams`);
    const people = await changed<PersonRow>(`SELECT team, person, ${PERSON_COLUMNS} FROM people`);
    if ([keys, teams, people].some(({ length }) => length === MOST_CHANGES)) return this.#memory.forgetAll();
    for (const { hash } of keys) this.#memory.forget(hash);
    this.#memory.update(teams, people);
  }

  /** Answers the longest-waiting keys, and says whether any was unknown. */
  async #answerBatch(): Promise<boolean> {
    const missing: string[] = [];
    for (const hash of this.#waiting.keys()) {
      if (this.#memory.has(hash)) this.#answer(hash, this.#checkedAt);
      else if (missing.push(hash) === BATCH) break;
    }
    if (missing.length === 0) return false;
    const sentAt = this.#elapsed();
    const rows = await this.store.query<HolderRow>(readHolders(missing.map(idOfHash)));
    const byHash = new Map(rows.map((row) => [row.hash, row]));
    for (const hash of missing) {
      this.#memory.learn(hash, byHash.get(hash));
      this.#answer(hash, sentAt);
    }
    return byHash.size < missing.length;
  }

  /** A call that came long after a slow query was sent waits for the next, since its key may have been revoked between. */
  #answer(hash: string, readAt: number): void {
    const found = this.#memory.find(hash, this.#now) ?? REJECTIONS.unknown;
    const late: Waiter[] = [];
    for (const waiter of this.#waiting.get(hash) ?? []) {
      if (waiter.askedAt - readAt < TRUSTED_MS) waiter.resolve(found);
      else late.push(waiter);
    }
    if (late.length > 0) this.#waiting.set(hash, late);
    else this.#waiting.delete(hash);
  }
}
