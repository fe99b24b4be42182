import type { Query, Transaction } from "@throttle/store";
import type { HoldRequest } from "../admission/admission.ts";
import { type Seats, seatOf } from "../admission/seats.ts";

const READ_LEASES = "SELECT owner, expires_ms, newest_request FROM leases WHERE owner <> ?";
/** A process's ids only rise, so its lease bounds what is new, and no call pays for an index. */
const READ_NEW = `SELECT id, owner, team, person, machine FROM calls
  WHERE id >= (SELECT CASE WHEN oldest_request > ? THEN oldest_request ELSE ? END FROM leases WHERE owner = ?)
  AND id <= (SELECT newest_request FROM leases WHERE owner = ?)
  AND team IS NOT NULL AND owner = ? AND line IS NULL AND refusal IS NULL`;
const READ_ENDED = "SELECT request_id FROM lines WHERE request_id IN (?) AND line = 1";

const FIRST_SWEEP_AT = 1_000;

type LeaseRow = { owner: string; expires_ms: bigint; newest_request: string };
type NewRow = Record<"id" | "owner" | "team", string> & Record<"person" | "machine", string | null>;

interface Seat {
  ids: Set<string>;
  /** When all of them were last known to have no line. */
  era: number;
}

interface Seated {
  seat: string;
  owner: string;
  isEnding?: HoldRequest["isEnding"];
}

/** The calls that ask for seats in one commit, and those that it ends. */
export interface Traffic {
  holds: readonly { request: HoldRequest }[];
  endings: readonly { id: string }[];
}

/**
 * What this process has read of the keyed requests that have no line and a live lease. It may still list a call that
 * another process has ended, so it looks for the lines before it lets that refuse anyone.
 */
export class InFlight {
  readonly #calls = new Map<string, Seated>();
  readonly #seats = new Map<string, Seat>();
  /** The newest request that has been read of each other process. */
  readonly #readUpTo = new Map<string, string>();
  /** Rises each time that another process writes. */
  #era = 0;
  /** A lease is extended, and runs out, without moving the head. */
  #trustedUntilMs = -Infinity;
  #sweepAt = FIRST_SWEEP_AT;

  constructor(private readonly owner: string) {}

  add(id: string, seated: Seated): void {
    this.#calls.set(id, seated);
    const ids = this.#seats.get(seated.seat)?.ids;
    if (ids) ids.add(id);
    else this.#seats.set(seated.seat, { ids: new Set<string>().add(id), era: this.#era });
  }

  remove(id: string): void {
    const seated = this.#calls.get(id);
    if (seated === undefined) return;
    // A Map's discarded tables keep their values until a full collection, and this one reaches the whole request.
    seated.isEnding = undefined;
    const { seat } = seated;
    this.#calls.delete(id);
    const ids = this.#seats.get(seat)?.ids;
    if (ids?.size === 1) this.#seats.delete(seat);
    else ids?.delete(id);
  }

  /** Another process has written. */
  distrust(): void {
    this.#trustedUntilMs = -Infinity;
    this.#era++;
  }

  /** The database may have lost rows. */
  forgetOthers(): void {
    this.distrust();
    this.#keepOnly(new Set());
  }

  /** Whether it can rule on these without reading, if the head has not moved. */
  suffices(traffic: Traffic, nowMs: number): boolean {
    return !isLimited(traffic) || (nowMs <= this.#trustedUntilMs && this.#doubtful(traffic).length === 0);
  }

  /** What to read under the lock, for `catchUp`. */
  queries(traffic: Traffic): Query[] {
    if (!isLimited(traffic)) return [];
    return [
      { sql: READ_LEASES, parameters: [this.owner] },
      ...Array.from(this.#readUpTo, (known) => readNew(...known)),
    ];
  }

  async catchUp(read: Transaction["read"], results: unknown[][], traffic: Traffic, nowMs: number): Promise<void> {
    const [leases, ...news] = results as [LeaseRow[]?, ...NewRow[][]];
    if (leases === undefined) return;
    const live = leases.filter(({ expires_ms }) => expires_ms >= nowMs);
    const strangers = live.filter(({ owner }) => !this.#readUpTo.has(owner));
    if (strangers.length > 0)
      news.push(...(await read<NewRow[][]>(...strangers.map(({ owner }) => readNew(owner, "")))));
    for (const row of news.flat()) this.add(row.id, { seat: seatOf(row), owner: row.owner });
    this.#keepOnly(new Set(live.map(({ owner }) => owner)));
    for (const { owner, newest_request } of live) this.#readUpTo.set(owner, newest_request);

    const doubtful = this.#doubtful(traffic);
    const sweeping = this.#calls.size >= this.#sweepAt;
    const ids = sweeping ? [...this.#calls.keys()] : doubtful.flatMap(({ ids }) => [...ids]);
    const [ended = []] =
      ids.length > 0 ? await read<[{ request_id: string }[]]>({ sql: READ_ENDED, parameters: [ids] }) : [];
    for (const seat of doubtful) seat.era = this.#era;
    for (const { request_id } of ended) this.remove(request_id);
    if (sweeping) this.#sweepAt = FIRST_SWEEP_AT + 2 * this.#calls.size;
    this.#trustedUntilMs = Math.min(...leases.map(({ expires_ms }) => Number(expires_ms)));
  }

  /** As they are once these endings are written. */
  seats({ endings }: Traffic): Seats {
    let freed: Map<string, number> | undefined;
    return {
      taken: (seat) => {
        const ids = this.#seats.get(seat)?.ids;
        if (ids === undefined) return 0;
        freed ??= this.#freedBy(endings);
        return ids.size - (freed.get(seat) ?? 0);
      },
      mayBeOver: (seat) =>
        [...(this.#seats.get(seat)?.ids ?? [])].some((id) => {
          const { owner, isEnding } = this.#calls.get(id) as Seated;
          return (owner !== this.owner || isEnding?.()) && !endings.some((ending) => ending.id === id);
        }),
    };
  }

  #freedBy(endings: Traffic["endings"]): Map<string, number> {
    const freed = new Map<string, number>();
    for (const id of new Set(endings.map(({ id }) => id))) {
      const seat = this.#calls.get(id)?.seat;
      if (seat !== undefined) freed.set(seat, (freed.get(seat) ?? 0) + 1);
    }
    return freed;
  }

  /** The seats that could refuse one of these holds on the strength of a call that is over. */
  #doubtful({ holds }: Traffic): Seat[] {
    const doubtful = new Set<Seat>();
    for (const { request } of holds) {
      const { call, maxInFlight } = request;
      if (maxInFlight === undefined || call.caller === undefined) continue;
      const seat = this.#seats.get(seatOf(call.caller));
      if (seat && seat.era < this.#era && seat.ids.size + holds.length > maxInFlight) doubtful.add(seat);
    }
    return [...doubtful];
  }

  #keepOnly(owners: ReadonlySet<string>): void {
    const gone = [...this.#readUpTo.keys()].filter((owner) => !owners.has(owner));
    if (gone.length === 0) return;
    for (const owner of gone) this.#readUpTo.delete(owner);
    for (const [id, { owner }] of this.#calls) if (gone.includes(owner)) this.remove(id);
  }
}

function isLimited({ holds }: Traffic): boolean {
  return holds.some(({ request }) => request.maxInFlight !== undefined);
}

function readNew(owner: string, from: string): Query {
  return { sql: READ_NEW, parameters: [from, from, owner, owner, owner] };
}
